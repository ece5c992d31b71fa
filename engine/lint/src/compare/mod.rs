//! Comparing two effects by running both on generated boards, through every choice on each.

mod bench;
mod boards;
mod explore;
mod extras;
mod hints;
mod items;
mod needs;
mod outcome;
mod parts;
mod side;
mod spelling;
mod staging;
mod text;
mod zones;

use std::collections::HashSet;
use std::sync::Arc;

use cardwright_engine::{Answer, Scenario};
use cardwright_lang::{Card, Catalog, Finding, Listing};
use serde::Serialize;
use serde_json::Value;

pub(crate) use bench::Bench;
use boards::Dealer;
use explore::{Effort, Explorer, Reached};
use hints::Said;
use items::Item;
use needs::Needs;
use outcome::{Lens, Outcome};
use parts::{Part, Parts, Probe};
pub use side::Side;
pub(crate) use text::TEXT_DIFFERS;
pub use text::{Readings, TextCheck};

pub const USUAL_BOARDS: usize = 100;
/// Not every board lets the card be used, so more are dealt than are asked for.
const DEALS_PER_BOARD: usize = 8;
/// A side that uses chance is run on fresh seeds until this many in a row have shown nothing new.
const QUIET_SEEDS: usize = 48;
const MOST_SEEDS: i64 = 160;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub boards: usize,
    pub seed: u64,
    /// Asked between runs; once it says no, the answer covers the boards done so far.
    pub has_time: &'a dyn Fn() -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Verdict {
    /// Never "equal": every part that differs was put to the test, and nothing was found.
    NoDifference,
    Different,
    Inconclusive,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub verdict: Verdict,
    pub summary: String,
    /// The costs, stats and other printed traits that differ, which need no board.
    pub printed: Vec<String>,
    /// What differs and was put to the test on no board.
    pub untested: Vec<String>,
    /// Both agreed on some boards, and every step that differs ran there, if only to change nothing.
    #[serde(skip)]
    pub ran_alike: bool,
    /// The boards on which both reached the same outcomes.
    pub boards: usize,
    /// Those of them whose choices were too many, or endless, to be followed to the end.
    pub partly_explored: usize,
    /// Further boards, on which the search gave out before it could tell.
    pub undecided: usize,
    pub counterexample: Option<Counterexample>,
}

/// One board, with the answers by which one side reaches an outcome that the other cannot.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Counterexample {
    /// `original` or `rewrite`.
    pub reached_by: &'static str,
    /// How that outcome differs from the nearest that the other side reaches.
    pub differences: Vec<String>,
    pub original: Scenario,
    pub rewrite: Scenario,
}

const NAMES: [&str; 2] = ["original", "rewrite"];

/// Paths in a finding start with `$.original` or `$.rewrite`.
pub fn compare(catalog: &Catalog, sides: [Side; 2], settings: Settings<'_>) -> Result<Comparison, Box<Finding>> {
    let bench = Bench::new(catalog)?;
    let cards = side::cards(&bench, sides)?;
    let whole = compare_cards(&bench, cards.clone(), settings)?;
    if whole.boards + whole.undecided > 0 || whole.counterexample.is_some() {
        return Ok(whole);
    }
    // A card that only answers another's move, such as a counter, is never the first to act on a board.
    let steps = side::differing_steps(catalog.game(), &cards).and_then(|sides| side::cards(&bench, sides).ok());
    let alone = steps.and_then(|cards| compare_cards(&bench, cards, settings).ok());
    let alone = alone.filter(|alone| alone.boards > 0 || alone.counterexample.is_some());
    Ok(alone.map_or(whole, |alone| Comparison {
        summary: format!("{}, with the steps run by themselves, since no board let the card be used", alone.summary),
        ..alone
    }))
}

fn compare_cards(bench: &Bench<'_>, mut cards: [Card; 2], settings: Settings<'_>) -> Result<Comparison, Box<Finding>> {
    for (card, side) in cards.iter().zip(NAMES) {
        if !bench.catalog.game().has_grammar()
            && bench.catalog.game().compile_written(card).0.faces.iter().any(|face| face.has_text_without_behaviour())
        {
            return Err(Box::new(cannot_run("no keyword or ability does what its text says").at(format!("$.{side}"))));
        }
    }
    let printed = parts::printed_differences(&cards);
    cards.iter_mut().for_each(side::bare);
    let cards = &cards;
    let catalog = bench.catalog;
    let catalogs = [with_card(catalog, &cards[0], NAMES[0])?, with_card(catalog, &cards[1], NAMES[1])?];
    let said = Said::by(catalog.game(), cards);
    let mut dealer = Dealer::new(bench, &catalogs, &cards[0], &said, settings.seed)?;
    let explorer = |catalog| Explorer { catalog, said: &said, has_time: settings.has_time, lens: &Lens::Everything };
    let explorers = catalogs.each_ref().map(explorer);
    let (mut boards, mut partly_explored, mut undecided, mut counterexample) = (0, 0, 0, None);
    let mut parts = Parts::of(catalog.game(), cards, settings.has_time);
    let needs = Needs::of(catalog.game(), cards);
    let (causes, mut rounds) = (extras::causes(catalog.game(), &needs), [0, 0]);
    for deal in 0..settings.boards.saturating_mul(DEALS_PER_BOARD) {
        if boards + undecided >= settings.boards || !(settings.has_time)() {
            break;
        }
        // Every other board is built for what differs, and most are once a part has long gone untested.
        let is_overdue = !parts.untested.is_empty() && boards * 4 >= settings.boards;
        let is_staged = deal % 2 == 1 || is_overdue && deal % 8 > 0;
        let round = rounds[usize::from(is_staged)];
        rounds[usize::from(is_staged)] += 1;
        let board = if is_staged { dealer.stage(round, &needs, &causes) } else { dealer.deal(round) };
        let Some(board) = board else { continue };
        match judge(&explorers, &board) {
            Judgement::Alike(reached) => {
                boards += 1;
                partly_explored += usize::from(reached.iter().any(|side| !side.is_complete));
                parts.test(|part, probe, card| {
                    shows(&explorers[part.side], &board, &reached[part.side], part, probe, card)
                });
            }
            Judgement::Undecided => undecided += 1,
            Judgement::Unusable => {}
            Judgement::Differs(witness) => {
                let (board, witness) = shrink(&explorers, board, *witness);
                counterexample = Some(witness.written_out(&board, cards));
                break;
            }
        }
    }
    let ran_alike = counterexample.is_none() && boards > 0 && printed.is_empty() && parts.have_all_run();
    let untested = if counterexample.is_some() { Vec::new() } else { parts.in_words() };
    let counted = format!("{boards} board{}", if boards == 1 { "" } else { "s" });
    let (verdict, summary) = match &counterexample {
        Some(found) => {
            let summary = format!("they differ: the {} reaches an outcome that the other cannot", found.reached_by);
            (Verdict::Different, summary)
        }
        None if !printed.is_empty() => {
            (Verdict::Different, format!("they differ in what is printed; played for free, they agreed on {counted}"))
        }
        None if boards == 0 => {
            (Verdict::Inconclusive, "inconclusive: no board let either be used and followed to the end".to_owned())
        }
        None if untested.is_empty() => (Verdict::NoDifference, format!("no difference in {counted}")),
        None => (Verdict::Inconclusive, format!("inconclusive: {counted} left a part that differs untested")),
    };
    Ok(Comparison {
        verdict,
        summary,
        printed,
        untested,
        ran_alike,
        boards,
        partly_explored,
        undecided,
        counterexample,
    })
}

/// Whether the board goes otherwise than `usual` with `card`, which is one side as a probe changes it.
fn shows(explorer: &Explorer<'_>, board: &Scenario, usual: &Reached, part: &Part, probe: Probe, card: Value) -> bool {
    let mut board = board.clone();
    board.cards.push(card);
    let seen =
        |reached: &Reached| -> HashSet<Outcome> {
            let outcomes = reached.outcomes.keys();
            outcomes
                .map(|outcome| {
                    if matches!(part.item.node, Item::Keyword(_)) {
                        outcome.without_keywords()
                    } else {
                        outcome.clone()
                    }
                })
                .collect()
        };
    explorer.reach(&board, Effort::Quick).is_some_and(|probed| match probe {
        Probe::Mark => probed.met_mark,
        // A search that ran out of time has fewer outcomes for that reason alone.
        _ => (explorer.has_time)() && seen(&probed) != seen(usual),
    })
}

fn cannot_run(reason: &str) -> Finding {
    Finding::error("gap", format!("it cannot be run, so it cannot be compared: {reason}"))
}

/// The catalog with this card in place of any of its key.
fn with_card(catalog: &Catalog, card: &Card, side: &str) -> Result<Catalog, Box<Finding>> {
    let (compiled, findings) = catalog.game().compile_card(card);
    let gap = compiled.faces.iter().flat_map(|face| &face.outlines).find_map(|outline| outline.gap.as_ref());
    let gap = gap.map(|gap| cannot_run(gap));
    if let Some(mistake) = findings.into_iter().chain(catalog.dangling(&compiled)).find(Finding::is_error).or(gap) {
        return Err(Box::new(mistake.within(&format!("$.{side}"))));
    }
    let others = catalog.cards().iter().filter(|other| other.key != card.key).cloned();
    Ok(Catalog::of(catalog.game().clone(), others.chain([Arc::new(Listing::of(Arc::new(compiled)))]).collect()))
}

enum Judgement {
    Alike(Box<[Reached; 2]>),
    Differs(Box<Witness>),
    Undecided,
    /// The board cannot be laid out, or neither side can take its first action.
    Unusable,
}

struct Witness {
    side: usize,
    /// For each side: the outcome that only `side` reaches, and the other's nearest.
    runs: [(Outcome, Vec<Answer>); 2],
}

fn judge(explorers: &[Explorer<'_>; 2], board: &Scenario) -> Judgement {
    let [Some(first), Some(second)] = [0, 1].map(|side| explorers[side].reach(board, Effort::Quick)) else {
        return Judgement::Unusable;
    };
    let reached = [first, second];
    if reached.iter().all(|side| side.outcomes.keys().all(Outcome::is_refusal)) {
        return Judgement::Unusable;
    }
    let only = |side: usize| {
        reached[side]
            .outcomes
            .iter()
            .filter(|(outcome, _)| !reached[1 - side].outcomes.contains_key(*outcome))
            .collect::<Vec<_>>()
    };
    let mut is_undecided = false;
    for side in [0, 1] {
        let candidates = only(side);
        if candidates.is_empty() {
            continue;
        }
        // An outcome is out of reach only if everything that the other side can do has been seen.
        let Some((theirs, uses_chance)) = everything(&explorers[1 - side], board) else {
            is_undecided = true;
            continue;
        };
        let is_reached = |outcome: &Outcome| match uses_chance {
            true => theirs.outcomes.keys().any(|other| other.facts == outcome.facts),
            false => theirs.outcomes.contains_key(outcome),
        };
        let Some((outcome, choices)) = candidates.into_iter().find(|(outcome, _)| !is_reached(outcome)) else {
            continue;
        };
        let nearest = reached[1 - side].outcomes.iter().min_by_key(|(other, _)| outcome.differences(other).len());
        let Some((other, their_choices)) = nearest else { continue };
        let mut runs = [(outcome.clone(), choices.clone()), (other.clone(), their_choices.clone())];
        runs.rotate_left(side);
        return Judgement::Differs(Box::new(Witness { side, runs }));
    }
    if is_undecided { Judgement::Undecided } else { Judgement::Alike(Box::new(reached)) }
}

/// All that a side reaches by any choices and any luck, and whether luck plays a part. `None` if that is too much.
fn everything(explorer: &Explorer<'_>, board: &Scenario) -> Option<(Reached, bool)> {
    let mut all = explorer.reach(board, Effort::Thorough).filter(|reached| reached.is_complete)?;
    let (mut board, mut quiet, mut uses_chance) = (board.clone(), 0, false);
    for _ in 0..MOST_SEEDS {
        board.seed = board.seed.wrapping_add(1);
        let more = explorer.reach(&board, Effort::Quick).filter(|reached| reached.is_complete)?;
        quiet += 1;
        for (outcome, choices) in more.outcomes {
            uses_chance |= !all.outcomes.contains_key(&outcome);
            if all.outcomes.keys().all(|known| known.facts != outcome.facts) {
                all.outcomes.insert(outcome, choices);
                quiet = 0;
            }
        }
        if quiet == QUIET_SEEDS {
            return Some((all, uses_chance));
        }
    }
    None
}

/// Takes away whatever the difference does not need.
fn shrink(explorers: &[Explorer<'_>; 2], board: Scenario, witness: Witness) -> (Scenario, Witness) {
    let witness_of = |board: &Scenario| match judge(explorers, board) {
        Judgement::Differs(found) => Some(*found),
        _ => None,
    };
    // Ruling out luck takes many runs, so that is first done only for the smallest board that seems to differ.
    let seems_to_differ = |board: &Scenario| {
        let [Some(first), Some(second)] = explorers.each_ref().map(|side| side.reach(board, Effort::Quick)) else {
            return None;
        };
        (first.outcomes.keys().collect::<HashSet<_>>() != second.outcomes.keys().collect()).then_some(())
    };
    let (guess, ()) = smallest(board.clone(), (), explorers[0].has_time, seems_to_differ);
    match witness_of(&guess) {
        Some(found) => (guess, found),
        None => smallest(board, witness, explorers[0].has_time, witness_of),
    }
}

/// The smallest board that still passes the test, and what the test gave for it.
fn smallest<T>(
    mut board: Scenario,
    mut proof: T,
    has_time: &dyn Fn() -> bool,
    test: impl Fn(&Scenario) -> Option<T>,
) -> (Scenario, T) {
    let mut tried = 0;
    while let Some(smaller) = boards::smaller(&board).into_iter().nth(tried).filter(|_| has_time()) {
        match test(&smaller) {
            Some(found) => (board, proof) = (smaller, found),
            None => tried += 1,
        }
    }
    (board, proof)
}

impl Witness {
    fn written_out(self, board: &Scenario, cards: &[Card; 2]) -> Counterexample {
        let [original, rewrite] = [0, 1].map(|side| {
            let mut scenario = board.clone();
            scenario.name = Some(NAMES[side].to_owned());
            scenario.cards.insert(0, cards[side].to_value());
            scenario.choices.clone_from(&self.runs[side].1);
            scenario
        });
        let differences = self.runs[0].0.differences(&self.runs[1].0);
        Counterexample { reached_by: NAMES[self.side], differences, original, rewrite }
    }
}
