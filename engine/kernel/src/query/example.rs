//! Ready-made scenarios on a game's sandbox board.

use cardwright_lang::ir::{Ability, FIRST_ZONE, Zones};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::Visibility;
use cardwright_lang::{Catalog, Finding};
use serde_json::json;

use super::play_out;
use crate::game::simulate;
use crate::options::Options;
use crate::outcome::Status;
use crate::scenario::{ObjectSetup, Scenario};

/// How many seeded games are searched for one in which an ability runs, and how long each is.
const TRIES: i64 = 24;
const TURNS: i32 = 3;
const SUBJECT: &str = "card";

/// The game's `sandbox` board, or an empty table if it has none. A card, given by key or name, goes into the first
/// player's hand with the id `card`.
///
/// # Errors
/// If there is no such card, or the game's sandbox is not a valid `state`.
pub fn sandbox(catalog: &Catalog, card: Option<&str>) -> Result<Scenario, Box<Finding>> {
    let game = catalog.game();
    let empty = || json!({"players": (1..=game.rules.players.0).map(|seat| json!({"id": format!("p{seat}")})).collect::<Vec<_>>()});
    let state = game.source().rules.get("sandbox").cloned().unwrap_or_else(empty);
    let mut scenario = Scenario::from_value(&json!({"game": game.key(), "state": state}))?;
    if let Some(card) = card {
        let zones = &game.rules.zones[FIRST_ZONE.index()..];
        let hand = zones.iter().find(|zone| zone.visibility == Visibility::Owner).or(zones.last());
        let (owner, zone) =
            (scenario.state.players.first().map(|player| player.id.clone()), hand.map(|zone| zone.name.clone()));
        let (card, id) = (catalog.find(card)?.key.clone(), Some(SUBJECT.to_owned()));
        scenario.state.objects.push(ObjectSetup {
            id,
            card,
            owner: owner.unwrap_or_default(),
            zone: zone.unwrap_or_default(),
            ..ObjectSetup::default()
        });
    }
    Ok(scenario)
}

/// A short scenario in which one of a card's keywords or abilities, numbered in that order, does something. It is
/// found by seeded play on the sandbox; if none is found, it is one in which the card is at least used.
///
/// # Errors
/// As [`sandbox`].
pub fn example(catalog: &Catalog, card: &str, ability: usize) -> Result<Option<Scenario>, Box<Finding>> {
    let (start, face) = (sandbox(catalog, Some(card))?, &catalog.find(card)?.faces[0]);
    let text = face.outlines.get(ability).map(|outline| outline.text.as_str());
    let mut starts = vec![start.clone()];
    // What works from somewhere else, or belongs to a card that is never played, starts there.
    let wanted = face.abilities.iter().filter(|own| Some(own.text.as_str()) == text);
    starts.extend(wanted.filter_map(|own| elsewhere(catalog, &start, own)));
    let mut fallback = None;
    for seed in 0..TRIES {
        let start = Scenario { seed, ..starts[seed as usize % starts.len()].clone() };
        let Ok(game) = play_out(catalog, &start, &[], start.state.turn.unwrap_or(5) + TURNS - 1, Options::default())
        else {
            continue;
        };
        let Ok(result) = simulate(catalog, &game.scenario) else { continue };
        let mut own = result
            .trace
            .iter()
            .filter(|entry| entry.source.as_deref() == Some(SUBJECT) && entry.kind != TraceKind::ConditionFailed);
        let until =
            |index: usize| result.trace[..=index].iter().filter(|entry| entry.kind == TraceKind::Action).count();
        let first_use = own.clone().next().map(|entry| until(entry.index));
        match own.find(|entry| text.is_some() && entry.ability.as_deref() == text) {
            Some(entry) => return Ok(trimmed(catalog, game.scenario, until(entry.index))),
            None if fallback.is_none() => {
                fallback = first_use.and_then(|actions| trimmed(catalog, game.scenario, actions))
            }
            None => {}
        }
    }
    Ok(fallback)
}

/// The same start with the card in the first zone in which the ability works, in place of whatever shares its types there.
fn elsewhere(catalog: &Catalog, start: &Scenario, ability: &Ability) -> Option<Scenario> {
    let rules = &catalog.game().rules;
    let zones = ability.kind.patterns().first().and_then(|pattern| pattern.zones).unwrap_or(ability.zones);
    let zone = (zones & Zones::DECLARED & rules.all_zones).iter().next()?;
    let mut start = start.clone();
    let subject = start.state.objects.pop()?;
    let types = |object: &ObjectSetup| catalog.find(&object.card).ok().map(|card| card.faces[0].traits.types);
    let shares_types = |other: &ObjectSetup| types(other).zip(types(&subject)).is_some_and(|(a, b)| a & b != 0);
    let name = &rules.zones[zone].name;
    let like = start.state.objects.iter_mut().find(|other| {
        other.zone == *name && other.owner == subject.owner && other.copies.is_none() && shares_types(other)
    })?;
    *like = ObjectSetup { zone: name.clone(), position: like.position, ..subject };
    Some(start)
}

/// The first so many actions, with only the answers that they use.
fn trimmed(catalog: &Catalog, mut scenario: Scenario, actions: usize) -> Option<Scenario> {
    scenario.actions.truncate(actions);
    let result = simulate(catalog, &scenario).ok().filter(|result| result.status == Status::Completed)?;
    scenario.choices.truncate(scenario.choices.len() - result.unused_choices.len());
    Some(scenario)
}
