//! Which zone is the hand, and where each kind of card stays in play. Both are found by playing cards, since the order
//! in which a game declares its zones means nothing.

use cardwright_engine::{Action, Scenario, legal_actions, simulate_with};
use cardwright_lang::ir::{FIRST_ZONE, Types, bits};
use cardwright_lang::rules::Visibility;
use cardwright_lang::{Card, Catalog, Face};

use super::bench::{SUBJECT, autopilot, object};

/// The zone from which a plain card can be played. Of several, one that only its owner sees.
pub fn hand(catalog: &Catalog, table: &Scenario) -> String {
    let rules = &catalog.game().rules;
    let mut zones = Vec::from_iter(&rules.zones[FIRST_ZONE.index()..]);
    zones.sort_by_key(|zone| (zone.visibility != Visibility::Owner, zone.name != "hand", &zone.name));
    let types = || (1..rules.types.len()).map(|bit| 1 << bit);
    let played_from =
        zones.iter().find(|zone| types().any(|types| playing(catalog, table, types, &zone.name).is_some()));
    played_from.or(zones.first()).map(|zone| zone.name.clone()).unwrap_or_default()
}

/// The zone in play that a plain card of these types is played to, or in which the sandbox has such a card.
pub fn home(catalog: &Catalog, table: &Scenario, hand: &str, types: Types) -> Option<String> {
    let rules = &catalog.game().rules;
    let is_in_play = |name: &String| rules.in_play.iter().any(|zone| rules.zones[zone].name == *name);
    let played =
        playing(catalog, table, types, hand).and_then(|board| simulate_with(catalog, &board, autopilot()).ok());
    let played = played.and_then(|result| result.state.objects.into_iter().find(|object| object.id == SUBJECT));
    let like = table
        .state
        .objects
        .iter()
        .filter(|object| catalog.find(&object.card).is_ok_and(|card| card.sides[0].traits.types == types));
    played
        .map(|object| object.zone.to_string())
        .into_iter()
        .chain(like.map(|object| object.zone.clone()))
        .find(is_in_play)
}

fn playing(catalog: &Catalog, table: &Scenario, types: Types, zone: &str) -> Option<Scenario> {
    let types = bits(types).map(|bit| catalog.game().rules.types[bit].clone()).collect();
    let face = Face { name: "Plain".into(), cost: Some("0".into()), types, ..Face::default() };
    let card = Card { key: "plain-card".into(), name: face.name.clone(), faces: vec![face], ..Card::default() };
    let mut board = table.clone();
    board.state.objects.retain(|object| catalog.find(&object.card).is_ok());
    board.state.objects.push(object(SUBJECT, &card.key, &table.state.players.first()?.id, zone));
    board.cards.push(card.to_value());
    let mut legal = legal_actions(catalog, &board, autopilot()).ok()?.into_iter();
    let play =
        legal.find(|legal| legal.object.as_deref() == Some(SUBJECT) && matches!(legal.action, Action::Play(_)))?;
    board.actions.push(play.action);
    Some(board)
}
