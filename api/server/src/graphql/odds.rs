//! How likely a scenario's outcomes are.

use async_graphql::{Context, Object};
use cardwright_app::error::{Error, Result};
use cardwright_engine as engine;

use super::call::Call;
use super::outcome::Status;
use super::simulation::ScenarioInput;

const MOST_RUNS: usize = 100_000;

#[derive(Default)]
pub struct OddsMutation;

#[Object]
impl OddsMutation {
    /// A scenario's distinct outcomes: exact if it has few random branches, and otherwise sampled over seeds.
    /// Stores nothing and needs no key.
    async fn odds(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "What to run.")] input: ScenarioInput,
        #[graphql(desc = "The most branches to run, or else how many seeds; 1,000 if absent.")] runs: Option<usize>,
    ) -> Result<Odds> {
        let (call, scenario, runs) = (Call::of(context), input.read()?, runs.unwrap_or(1_000));
        if !(1..=MOST_RUNS).contains(&runs) {
            return Err(Error::invalid(format!("`runs` must be from 1 to {MOST_RUNS}, not {runs}")));
        }
        let mut options = call.engine_options();
        options.max_work = call.shared_work();
        Ok(Odds(engine::odds(call.view(&scenario.game)?.catalog(), &scenario, runs, options)?))
    }
}

pub struct Odds(engine::Odds);

/// The outcomes of a scenario.
#[Object(name = "ScenarioOdds")]
impl Odds {
    /// Whether every random branch was run, so that the probabilities are exact.
    async fn exact(&self) -> bool {
        self.0.exact
    }

    /// How many branches or seeds the probabilities rest on.
    async fn runs(&self) -> usize {
        self.0.runs
    }

    /// Whether the limit on work ended the sampling early.
    async fn cut_short(&self) -> bool {
        self.0.cut_short
    }

    /// The probability that the scenario's `expect` holds; null if it has none.
    async fn expected(&self) -> Option<f64> {
        self.0.expected
    }

    /// How many distinct outcomes there are.
    async fn outcome_count(&self) -> usize {
        self.0.outcomes.len()
    }

    /// Likeliest first.
    async fn outcomes(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "How many; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<Outcome<'_>>> {
        Ok(self.0.outcomes.iter().take(Call::of(context).page_size(first)?).map(Outcome).collect())
    }
}

pub struct Outcome<'a>(&'a engine::Outcome);

/// Results that differ only in generated ids and the order of piles.
#[Object]
impl Outcome<'_> {
    /// From 0 to 1.
    async fn probability(&self) -> f64 {
        self.0.probability
    }

    /// The lower end of its 95% Wilson interval; null if it is exact.
    async fn low(&self) -> Option<f64> {
        self.0.interval.map(|(low, _)| low)
    }

    /// The upper end.
    async fn high(&self) -> Option<f64> {
        self.0.interval.map(|(_, high)| high)
    }

    /// A seed that gives it; null only if it is exact and too rare for the seeds that were tried.
    async fn seed(&self) -> Option<i64> {
        self.0.seed
    }

    /// How those runs end.
    async fn status(&self) -> Status {
        self.0.status.into()
    }

    /// The winner's id.
    async fn winner(&self) -> Option<&str> {
        self.0.winner.as_deref()
    }

    /// What is true in it and not in every outcome.
    async fn facts(&self) -> &[String] {
        &self.0.facts
    }
}
