//! How likely each outcome of a scenario is.

use cardwright_lang::{Catalog, Finding};
use indexmap::IndexMap;
use serde::Serialize;

use crate::game::{Game, Setup};
use crate::options::{Options, TraceLevel};
use crate::outcome::expect::Expect;
use crate::outcome::{GameObject, Simulation, Status};
use crate::scenario::Scenario;
use crate::state::{Dice, Roll};

/// The distinct outcomes of a scenario, likeliest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Odds {
    /// Every random branch was run, so the probabilities are exact.
    pub exact: bool,
    /// How many branches or seeds the probabilities rest on.
    pub runs: usize,
    /// The work budget ended the sampling early.
    pub cut_short: bool,
    pub outcomes: Vec<Outcome>,
    /// The probability that the scenario's `expect` holds, if it has one.
    pub expected: Option<f64>,
}

/// Results that differ only in generated ids and the order of piles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    pub probability: f64,
    /// A 95% interval, where the probability was sampled.
    pub interval: Option<(f64, f64)>,
    /// A seed that gives it. `None` only if it is exact and too rare for the seeds that were tried.
    pub seed: Option<i64>,
    pub status: Status,
    pub winner: Option<String>,
    /// What is true in it and not in every outcome.
    pub facts: Vec<String>,
}

/// The 95% Wilson interval of a proportion.
pub fn wilson_interval(hits: usize, trials: usize) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let count = trials.max(1) as f64;
    let (share, spread) = (hits as f64 / count, Z * Z / count);
    let margin = (share * (1.0 - share) * spread + spread * spread / 4.0).sqrt();
    let bound = |margin: f64| ((share + spread / 2.0 + margin) / (1.0 + spread)).clamp(0.0, 1.0);
    (bound(-margin), bound(margin))
}

/// Runs every random branch if there are at most `runs` of them, and otherwise `runs` seeds from the scenario's own.
/// [`Options::max_work`] is for all the runs together.
///
/// # Errors
/// If the scenario cannot be loaded, or its `expect` cannot be read.
pub fn odds(catalog: &Catalog, scenario: &Scenario, runs: usize, options: Options) -> Result<Odds, Box<Finding>> {
    let setup = Setup::new(catalog, scenario)?;
    let trace = if scenario.expect.is_some() { TraceLevel::Bare } else { TraceLevel::Off };
    let mut tally = Tally {
        expect: scenario.expect.as_ref().map(|_| scenario.expectation(catalog)).transpose()?,
        start: Game::load(&setup, Options { trace, ..options })?,
        options,
        spent: 0,
        outcomes: IndexMap::new(),
        expected: 0.0,
    };
    let branches = tally.every_branch(runs);
    if branches.is_none() {
        (tally.outcomes, tally.expected) = Default::default();
    }
    let mut sampled = 0;
    let lacks_seeds = |tally: &Tally| tally.outcomes.values().any(|outcome| outcome.seed.is_none());
    while sampled == 0
        || (!tally.is_spent()
            && if branches.is_some() { lacks_seeds(&tally) && sampled < 10 * runs } else { sampled < runs })
    {
        let seed = scenario.seed.wrapping_add(sampled as i64);
        let (result, _) = tally.run(seed, None);
        tally.count(&result, if branches.is_some() { 0.0 } else { 1.0 }).seed.get_or_insert(seed);
        sampled += 1;
    }
    let total = if branches.is_some() { 1.0 } else { sampled as f64 };
    let mut common: Vec<&String> = tally.outcomes.keys().next().into_iter().flatten().collect();
    common.retain(|fact| tally.outcomes.keys().all(|facts| facts.binary_search(fact).is_ok()));
    let outcomes = tally.outcomes.iter().map(|(facts, outcome)| Outcome {
        probability: outcome.probability / total,
        interval: branches.is_none().then(|| wilson_interval(outcome.probability as usize, sampled)),
        facts: facts.iter().filter(|fact| common.binary_search(fact).is_err()).cloned().collect(),
        ..outcome.clone()
    });
    let mut outcomes: Vec<Outcome> = outcomes.collect();
    outcomes.sort_by(|a, b| b.probability.total_cmp(&a.probability));
    let expected = scenario.expect.as_ref().map(|_| tally.expected / total);
    Ok(Odds {
        exact: branches.is_some(),
        runs: branches.unwrap_or(sampled),
        cut_short: branches.is_none() && sampled < runs,
        outcomes,
        expected,
    })
}

struct Tally<'a> {
    /// The board before any action, from which each run forks.
    start: Game<'a>,
    expect: Option<Expect>,
    options: Options,
    spent: u64,
    outcomes: IndexMap<Vec<String>, Outcome>,
    expected: f64,
}

impl Tally<'_> {
    fn is_spent(&self) -> bool {
        self.spent >= self.options.max_work
    }

    fn run(&mut self, seed: i64, branch: Option<&[Roll]>) -> (Simulation, Vec<Roll>) {
        /// What copying and reporting an object costs, in units of work.
        const PER_OBJECT: u64 = 100;
        cardwright_interrupt::point();
        let mut game = self.start.clone();
        game.machine.state.dice = Dice::new(seed.cast_unsigned(), Dice::GAME);
        game.machine.state.dice.branch = branch.map(<[Roll]>::to_vec);
        let result = game.simulate();
        self.spent += result.work + PER_OBJECT * game.machine.state.object_count() as u64;
        (result, game.machine.state.dice.branch.unwrap_or_default())
    }

    /// `None` if there are more than `most` branches.
    fn every_branch(&mut self, most: usize) -> Option<usize> {
        let mut forced = Vec::new();
        for branch in 1..=most {
            let (result, mut rolls) = self.run(0, Some(&forced));
            let probability: f64 = rolls.iter().map(|roll| 1.0 / roll.sides as f64).product();
            if probability * (most as f64) < 0.5 || 2 * self.spent >= self.options.max_work {
                break;
            }
            self.count(&result, probability);
            if !Roll::next_branch(&mut rolls) {
                return Some(branch);
            }
            forced = rolls;
        }
        None
    }

    fn count(&mut self, result: &Simulation, weight: f64) -> &mut Outcome {
        if self.expect.as_ref().is_some_and(|expect| expect.mismatches(result).is_empty()) {
            self.expected += weight;
        }
        let (status, winner) = (result.status, result.winner.clone());
        let outcome = self.outcomes.entry(facts(result)).or_insert(Outcome {
            probability: 0.0,
            interval: None,
            seed: None,
            status,
            winner,
            facts: Vec::new(),
        });
        outcome.probability += weight;
        outcome
    }
}

/// A result as sorted sentences.
fn facts(result: &Simulation) -> Vec<String> {
    let mut objects: IndexMap<String, usize> = IndexMap::new();
    for object in result.state.objects.iter().filter(|object| !object.ceased || !object.id.starts_with('#')) {
        *objects.entry(describe(object)).or_default() += 1;
    }
    let mut facts: Vec<String> =
        objects.into_iter().map(|(fact, count)| if count == 1 { fact } else { format!("{count} × {fact}") }).collect();
    for player in &result.state.players {
        facts.extend(player.resources.iter().map(|(name, amount)| format!("{} has {amount} {name}", player.id)));
        facts.extend(player.lost.then(|| format!("{} has lost", player.id)));
    }
    facts.push(format!("the run is {}", result.status.name()));
    facts.push(format!("it is the {} phase of turn {}", result.state.phase, result.state.turn));
    facts.sort();
    facts
}

fn describe(object: &GameObject) -> String {
    let name = match &object.id {
        _ if object.hidden => "a hidden card".to_owned(),
        id if id.starts_with('#') => object.name.to_string(),
        id => format!("{} ({id})", object.name),
    };
    let numbers = object.stats.iter().chain(object.counters.iter()).map(|(name, value)| format!("{name} {value}"));
    let marks = [
        (object.damage > 0).then(|| format!("damage {}", object.damage)),
        object.tapped.then(|| "tapped".to_owned()),
        object.attached_to.as_ref().map(|host| format!("on {host}")),
    ];
    let details: Vec<String> =
        numbers.chain(marks.into_iter().flatten()).chain(object.keywords.iter().map(ToString::to_string)).collect();
    let place = object.position.map(|position| format!(" at {position}")).unwrap_or_default();
    format!(
        "{name} of {} is in {}{place}{}{}",
        object.controller,
        object.zone,
        if details.is_empty() { "" } else { ": " },
        details.join(", ")
    )
}
