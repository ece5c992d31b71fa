//! A board on which a card does one thing in the old version and another in the new.
//!
//! A comparison takes two cards of one game. So it is given the new game with copies of the old definitions added, and
//! the old card calls those. What it finds is only a candidate: a board is reported once it has been played on the two
//! real versions, and has ended differently.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use cardwright_engine::{Options, Scenario, TraceLevel, example, play_out, sandbox, simulate_with};
use cardwright_lang::renaming::{Renamed, Renaming};
use cardwright_lang::tree::{Definition, Span};
use cardwright_lang::{Card, Catalog, DefinitionKind, Face, Game, GameSource};
use cardwright_lint::compare::{Comparison, Settings, Side, compare};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Trials;
use super::cards::CardChange;
use super::values::differences;
use super::vocabulary::Vocabularies;
use crate::library::{Entry, View, same_behaviour};

const BOARDS_FOR_A_CARD: usize = 40;
/// How often each version is asked for another board on which the card does anything at all.
const SEEDS: u64 = 3;
const MOST_EXAMPLES: usize = 4;
/// How many random games are played on the sandbox, and how many turns follow the first in each.
const GAMES: i64 = 12;
const FURTHER_TURNS: i32 = 4;
/// Ends the name of the copy of an old definition.
const OLD: &str = "_as_it_used_to_be";
/// Of an object's fields, those that are not compared.
const UNSEEN: [&str; 4] = ["id", "card", "name", "place"];

pub(super) const NOT_REACHED: &str = "not tried, since boards were sought for as many cards as was asked";

#[derive(Serialize)]
pub struct Board {
    /// How the two runs end differently, in words.
    pub differences: Vec<String>,
    /// A scenario for the old version. If it has its own copy of the card, that is free to play.
    pub before: Value,
    /// The same board, for the new.
    pub after: Value,
}

/// Gives each card whose behaviour changed a board, or the reason that it has none.
pub(super) fn seek(
    views: [&View; 2],
    vocabularies: &Vocabularies<'_>,
    cards: &mut [CardChange],
    boards_left: &mut usize,
    trials: &Trials<'_>,
) {
    let mut wanted = Vec::new();
    let changed_keys: BTreeSet<String> = cards.iter().map(|change| change.key.clone()).collect();
    let mut changed = Vec::from_iter(cards.iter_mut().filter(|change| change.behaviour && trials.boards > 0));
    // First those that changed themselves, and last those that only make a card that did.
    changed.sort_by_key(|change| change.through.iter().map(|cause| cause.starts_with("card ")).min());
    for change in changed {
        let [Some(old), Some(new)] = views.map(|view| view.get(&change.key)) else { continue };
        if !old.compiled.playable || !new.compiled.playable {
            change.no_board = Some("not tried, since it has a gap".into());
        } else if *boards_left == 0 {
            change.no_board = Some(NOT_REACHED.into());
        } else {
            *boards_left -= 1;
            wanted.push((change, [&**old, &**new]));
        }
    }
    let bridge = Bridge::new(views, vocabularies, wanted.iter().map(|(_, [old, _])| *old));
    for (change, entries) in wanted {
        match (Search { views, trials, changed_keys: &changed_keys }).board(bridge.as_ref(), entries) {
            Ok(board) => change.board = Some(board),
            Err(reason) => change.no_board = Some(reason),
        }
    }
}

/// One game in which both versions of a card run.
struct Bridge<'v> {
    catalog: Catalog,
    old: &'v Game,
    renamings: Vec<Renaming>,
    /// What each changed keyword does in each version. In the bridge it is a mere word, which both cards have.
    keywords: HashMap<String, [Vec<Value>; 2]>,
}

impl<'v> Bridge<'v> {
    fn new<'e>(
        [old, new]: [&'v View; 2],
        vocabularies: &Vocabularies<'_>,
        cards: impl Iterator<Item = &'e Entry>,
    ) -> Option<Self> {
        let stale = stale_definitions(&old.game, vocabularies, cards);
        let (keywords, others): (Vec<_>, Vec<_>) =
            stale.into_iter().partition(|each| each.kind == DefinitionKind::Keyword);
        let copy = |each: &&Definition| Renaming {
            of: Renamed::Definition(each.kind),
            from: each.name.clone(),
            to: format!("{}{OLD}", each.name),
        };
        let renamings: Vec<_> = others.iter().map(copy).chain(vocabularies.renamings.iter().cloned()).collect();
        let (mut game, mut inlined) = (new.game.clone(), HashMap::new());
        if !keywords.is_empty() || !others.is_empty() {
            let (before, mut source) = (old.game.renamed(&renamings), new.game.source().clone());
            for keyword in keywords.into_iter().filter(|keyword| keyword.params.is_empty()) {
                let both = [&mut before.clone(), &mut source].map(|source| take_abilities(source, &keyword.name));
                inlined.insert(keyword.name.clone(), both);
            }
            source.definitions.extend(before.definitions.into_iter().filter(|each| each.name.ends_with(OLD)));
            game = Arc::new(Game::compile(&source).ok()?);
        }
        // The rules are the new ones, so the new cards need not be compiled again.
        let catalog = Catalog::of(game, new.catalog().cards().to_vec());
        Some(Self { catalog, old: &old.game, renamings, keywords: inlined })
    }

    fn cards(&self, [old, new]: [&Card; 2]) -> [Card; 2] {
        let mut cards = [self.old.renamed_card(old, &self.renamings), new.clone()];
        for (side, card) in cards.iter_mut().enumerate() {
            for Face { keywords, abilities, .. } in &mut card.faces {
                let names = keywords.iter().map(|each| self.catalog.game().parse_keyword(each, &Span::ROOT).tree.name);
                abilities
                    .extend(names.filter_map(|name| self.keywords.get(&*name)).flat_map(|both| both[side].clone()));
            }
        }
        cards
    }
}

/// The old definitions of these cards that changed, or are built from one that did.
fn stale_definitions<'g, 'e>(
    old: &'g Game,
    vocabularies: &Vocabularies<'_>,
    cards: impl Iterator<Item = &'e Entry>,
) -> Vec<&'g Definition> {
    let used: BTreeSet<_> =
        cards.flat_map(Entry::definitions).filter(|each| !each.built_in).map(|each| each.id).collect();
    let used = used.into_iter().map(|id| old.definitions.by_id(id));
    let (mut stale, rest): (Vec<_>, Vec<_>) = used.partition(|each| vocabularies.is_changed(each.kind, &each.name));
    let rest = rest.into_iter().filter(|_| !stale.is_empty());
    let mut rest: Vec<_> = rest.map(|each| (each, old.named_by_definition(each))).collect();
    let is_among = |stale: &[&Definition], part: &Definition| stale.iter().any(|each| each.id == part.id);
    while let Some(at) = rest.iter().position(|(_, parts)| parts.iter().any(|part| is_among(&stale, part))) {
        stale.push(rest.swap_remove(at).0);
    }
    stale
}

fn take_abilities(source: &mut GameSource, keyword: &str) -> Vec<Value> {
    let own = source.definitions.iter_mut().find(|each| each.kind == DefinitionKind::Keyword && each.name == keyword);
    match own.and_then(|own| own.body.as_object_mut()?.shift_remove("abilities")) {
        Some(Value::Array(abilities)) => abilities,
        one => one.into_iter().collect(),
    }
}

struct Search<'a> {
    views: [&'a View; 2],
    trials: &'a Trials<'a>,
    changed_keys: &'a BTreeSet<String>,
}

impl Search<'_> {
    fn board(&self, bridge: Option<&Bridge<'_>>, entries: [&Entry; 2]) -> Result<Board, String> {
        let [old, new] = entries.map(Entry::run);
        let (mut alike, mut others) = (0, 0);
        if let Some(bridge) = bridge
            && let cards = bridge.cards([&old, &new])
            && !same_behaviour(&cards[0], &cards[1])
            && let Some(comparison) = self.compare(&bridge.catalog, cards, 0)
        {
            // A board on which the changed part never ran says nothing.
            alike = if comparison.ran_alike { comparison.boards } else { 0 };
            let found = comparison.counterexample;
            if let Some(board) = found.and_then(|found| self.replay([found.original, found.rewrite], [&old, &new])) {
                return Ok(board);
            }
        }
        // The bridge has only the new rules and the new tokens. Any board on which the card does something may show those.
        for (seed, side) in (0..SEEDS).flat_map(|seed| [(seed, 1), (seed, 0)]) {
            let card = Card::clone([&old, &new][side]);
            let found = self.compare(self.views[side].catalog(), [card.clone(), idle(card)], seed);
            let Some(found) = found.and_then(|comparison| comparison.counterexample) else { continue };
            match self.replay([found.original.clone(), found.original], [&old, &new]) {
                Some(board) => return Ok(board),
                None => others += 1,
            }
        }
        // Seeded play reaches what takes more than one move to set off.
        let abilities = (0..entries[1].faces[0].outlines.len()).take(MOST_EXAMPLES);
        for ability in abilities.take_while(|_| (self.trials.has_time)()) {
            let Ok(Some(scenario)) = example(self.views[1].catalog(), &new.key, ability) else { continue };
            match self.replay([scenario.clone(), scenario], [&old, &new]) {
                Some(board) => return Ok(board),
                None => others += 1,
            }
        }
        if let Some(board) = self.play_on([&old, &new]) {
            return Ok(board);
        }
        Err(match alike {
            _ if !(self.trials.has_time)() => "none was found before the time ran out".into(),
            0 if others == 0 => "none was found that puts the change to the test".into(),
            0 => format!("none of {others} showed a difference, but they may not have put the change to the test"),
            _ => format!("none of {} showed a difference", alike + others),
        })
    }

    /// A token that the card makes, or a keyword that it gives, may act only turns later.
    fn play_on(&self, cards: [&Card; 2]) -> Option<Board> {
        let catalog = self.views[1].catalog();
        let start = sandbox(catalog, Some(&cards[1].key)).ok()?;
        // In a long game, there is no telling this card's change from another's.
        let mut others = start.state.objects.iter().rev().skip(1).filter_map(|other| catalog.find(&other.card).ok());
        if others.any(|other| other.key != cards[1].key && self.changed_keys.contains(&other.key)) {
            return None;
        }
        (0..GAMES).take_while(|_| (self.trials.has_time)()).find_map(|seed| {
            let mut start = start.clone();
            start.seed = seed;
            let last_turn = start.state.turn.unwrap_or(5).saturating_add(FURTHER_TURNS);
            let game = play_out(catalog, &start, &[], last_turn, self.trials.options).ok()?;
            game.used.iter().find(|(_, key)| *key == cards[1].key)?;
            let until = |actions: usize| {
                let mut scenario = game.scenario.clone();
                scenario.actions.truncate(actions);
                self.replay([scenario.clone(), scenario], cards)
            };
            let whole = until(game.scenario.actions.len())?;
            let mut shorter = (1..game.scenario.actions.len()).take_while(|_| (self.trials.has_time)());
            shorter.find_map(until).or(Some(whole))
        })
    }

    fn compare(&self, catalog: &Catalog, cards: [Card; 2], seed: u64) -> Option<Comparison> {
        let settings = Settings { boards: BOARDS_FOR_A_CARD, seed, has_time: self.trials.has_time };
        (settings.has_time)().then(|| compare(catalog, cards.map(|card| Side::Card(card.into())), settings).ok())?
    }

    /// Plays each scenario on its own version, with its own version of the card.
    ///
    /// Other cards on the board may have changed too, so what also differs while this one does nothing is left out.
    fn replay(&self, scenarios: [Scenario; 2], cards: [&Card; 2]) -> Option<Board> {
        let [before, after] = [0, 1].map(|side| {
            let mut scenario = scenarios[side].clone();
            scenario.name = Some(format!("{}, {}", cards[1].name, ["before", "after"][side]));
            for written in &mut scenario.cards {
                *written = as_in_its_version(written, cards[side])?;
            }
            Some(scenario)
        });
        let scenarios = [before?, after?];
        let mut differences = self.differences(&scenarios).filter(|lines| !lines.is_empty())?;
        let mut controls = scenarios.clone();
        for (control, card) in controls.iter_mut().zip(cards) {
            // A comparison puts the card that it played first.
            let played = control.cards.drain(..control.cards.len().min(1)).find_map(|own| Card::from_value(&own).0);
            control.cards.insert(0, idle(played.unwrap_or_else(|| card.clone())).to_value());
        }
        let anyway = self.differences(&controls).unwrap_or_default();
        differences.retain(|line| !anyway.contains(line));
        let [before, after] = scenarios.map(|scenario| json!(scenario));
        (!differences.is_empty()).then_some(Board { differences, before, after })
    }

    fn differences(&self, scenarios: &[Scenario; 2]) -> Option<Vec<String>> {
        let [old, new] =
            [0, 1].map(|side| Ending::of(self.views[side].catalog(), &scenarios[side], self.trials.options));
        Some(old?.differences(&new?))
    }
}

fn idle(mut card: Card) -> Card {
    card.faces.iter_mut().for_each(|face| (face.keywords, face.abilities, face.text) = Default::default());
    card
}

/// The card that a comparison played, or else the card that it made to carry some of its steps.
fn as_in_its_version(played: &Value, real: &Card) -> Option<Value> {
    let mut card = Card::from_value(played).0?;
    if card.key != real.key {
        return serde_json::from_str(&played.to_string().replace(OLD, "")).ok();
    }
    for (face, real) in card.faces.iter_mut().zip(&real.faces) {
        *face = Face { name: face.name.clone(), cost: face.cost.take(), text: None, ..real.clone() };
    }
    Some(card.to_value())
}

/// The run itself, and each player and object by its id, each with its facts.
struct Ending(Map<String, Value>);

impl Ending {
    fn of(catalog: &Catalog, scenario: &Scenario, mut options: Options) -> Option<Self> {
        options.trace = TraceLevel::Off;
        let result = simulate_with(catalog, scenario, options).ok()?;
        let state = &result.state;
        let run = json!({"status": result.status, "winner": result.winner, "turn": state.turn, "phase": state.phase});
        let players = state.players.iter().map(|player| (player.id.to_string(), json!(player)));
        let objects = state.objects.iter().map(|object| (object.id.to_string(), json!(object)));
        Some(Self([("the run".to_owned(), run)].into_iter().chain(players).chain(objects).collect()))
    }

    fn differences(&self, new: &Self) -> Vec<String> {
        let (mut lines, old) = (Vec::new(), &self.0);
        let plain = |value: Option<&Value>| match value {
            Some(Value::String(text)) => text.clone(),
            None | Some(Value::Null) => "none".into(),
            Some(other) => other.to_string(),
        };
        for id in old.keys().chain(new.0.keys().filter(|&id| !old.contains_key(id))) {
            let (before, after) = (old.get(id), new.0.get(id));
            let facts = after.or(before).unwrap_or(&Value::Null);
            let who = facts["name"].as_str().map_or_else(|| id.clone(), |name| format!("{name} ({id})"));
            if before.is_none() || after.is_none() {
                let when = if before.is_none() { "after" } else { "before" };
                lines.push(format!("{who}: in {} only {when} the change", plain(facts.get("zone"))));
                continue;
            }
            for each in differences(before, after).iter().filter(|each| !UNSEEN.contains(&&each.path[2..])) {
                let fact = each.path[2..].trim_start_matches("resources.").trim_start_matches("stats.");
                lines.push(format!("{who}: {fact} {} → {}", plain(each.before.as_ref()), plain(each.after.as_ref())));
            }
        }
        lines
    }
}
