//! Whether a rewrite does what the original does.

use async_graphql::{Context, Enum, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_lint::compare::{self, Settings, USUAL_BOARDS};

use super::call::Call;
use super::scalars::Json;

const MOST_BOARDS: usize = 1000;

#[derive(Default)]
pub struct ComparisonQuery;

#[Object]
impl ComparisonQuery {
    /// Runs two effects on seeded, generated boards, through the choices on each, and compares the outcomes that each
    /// can reach. If the request's time runs out, the answer covers the boards done by then.
    async fn compare_effects(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "A card's key or name, a whole card, a list of steps, or `{targets, do}`.")] original: Json,
        #[graphql(desc = "The same. Steps beside a card stand in for that card's own.")] rewrite: Json,
        #[graphql(desc = "How many boards to try, from 1 to 1,000; 100 if absent.")] boards: Option<i32>,
        #[graphql(desc = "Another seed gives other boards.")] seed: Option<i32>,
    ) -> Result<EffectComparison> {
        let call = Call::of(context);
        let boards = boards.map_or(Some(USUAL_BOARDS), |boards| boards.try_into().ok());
        let boards = boards.filter(|boards| (1..=MOST_BOARDS).contains(boards));
        let boards = boards.ok_or_else(|| Error::invalid(format!("`boards` must be from 1 to {MOST_BOARDS}")))?;
        let settings = Settings { boards, seed: seed.unwrap_or(0) as u64, has_time: &|| call.in_time().is_ok() };
        let compare::Comparison {
            verdict,
            summary,
            printed,
            untested,
            boards,
            partly_explored,
            undecided,
            counterexample,
            ..
        } = call.view(&game)?.compare(&[original.0, rewrite.0], settings)?;
        let counterexample = counterexample.map(|found| Counterexample {
            reached_by: found.reached_by,
            differences: found.differences,
            original: Json::of(found.original),
            rewrite: Json::of(found.rewrite),
        });
        let verdict = verdict.into();
        Ok(EffectComparison { verdict, summary, printed, untested, boards, partly_explored, undecided, counterexample })
    }
}

/// What running both showed. It never says that they are equal.
#[derive(SimpleObject)]
struct EffectComparison {
    /// The answer.
    verdict: ComparisonVerdict,
    /// Such as "no difference in 100 boards".
    summary: String,
    /// The costs, stats and other printed traits that differ, in words.
    printed: Vec<String>,
    /// What differs and was put to the test on no board, in words.
    untested: Vec<String>,
    /// The boards on which both reached the same outcomes.
    boards: usize,
    /// Those of them whose choices were too many, or endless, to be followed to the end.
    partly_explored: usize,
    /// Further boards, on which the search gave out before it could tell.
    undecided: usize,
    /// Null unless a board showed a difference.
    counterexample: Option<Counterexample>,
}

/// The three answers of a comparison.
#[derive(Enum, Clone, Copy, PartialEq, Eq)]
#[graphql(remote = "compare::Verdict")]
enum ComparisonVerdict {
    /// Every part that differs was put to the test, and both reached the same outcomes.
    NoDifference,
    /// There is a counterexample, or what is printed differs.
    Different,
    /// No board could be used, or none put some part that differs to the test.
    Inconclusive,
}

/// A small board on which one side reaches an outcome that the other cannot.
#[derive(SimpleObject)]
struct Counterexample {
    /// `original` or `rewrite`.
    reached_by: &'static str,
    /// How that outcome differs from the nearest that the other side reaches.
    differences: Vec<String>,
    /// A scenario for `simulate`, with the original.
    original: Json,
    /// The same board, with the rewrite.
    rewrite: Json,
}
