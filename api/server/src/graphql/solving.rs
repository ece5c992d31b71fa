//! Looking ahead: a line that reaches a goal, and the best moves.

use async_graphql::{Context, Enum, Object};
use cardwright_app::error::Result;
use cardwright_engine as engine;

use super::call::Call;
use super::outcome::Gap;
use super::scalars::Json;
use super::simulation::ScenarioInput;

#[derive(Default)]
pub struct SolvingMutation;

#[Object]
impl SolvingMutation {
    /// The shortest line within the turn by which a player makes the scenario's `expect` hold, whatever the others do.
    /// If none is sure to, the likeliest. Stores nothing and needs no key.
    async fn solve(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Where the line starts, and in `expect` its goal.")] input: ScenarioInput,
        #[graphql(desc = "The player's id; the active player if absent.")] player: Option<String>,
        #[graphql(desc = "The work to spend, at most ten times that of a simulation.")] budget: Option<u64>,
    ) -> Result<Solution> {
        let (call, scenario) = (Call::of(context), input.read()?);
        let (budget, view) =
            (call.limits.search_budget("budget", budget, engine::SOLVE_BUDGET)?, call.view(&scenario.game)?);
        Ok(Solution(engine::solve(view.catalog(), &scenario, player.as_deref(), budget, call.engine_options())?))
    }

    /// The moves at the end of a scenario, best first, by a search that uses only what their player has seen. Stores
    /// nothing and needs no key.
    async fn best_moves(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "What leads to the position.")] input: ScenarioInput,
        #[graphql(desc = "The player's id; if absent, the first who can do more than pass.")] player: Option<String>,
        #[graphql(desc = "The work to spend, at most ten times that of a simulation.")] budget: Option<u64>,
        #[graphql(desc = "How many; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<RatedMove>> {
        let (call, scenario) = (Call::of(context), input.read()?);
        let (budget, count) =
            (call.limits.search_budget("budget", budget, engine::BEST_MOVES_BUDGET)?, call.page_size(first)?);
        let view = call.view(&scenario.game)?;
        let moves = engine::best_moves(view.catalog(), &scenario, player.as_deref(), budget, call.engine_options())?;
        Ok(moves.into_iter().take(count).map(RatedMove).collect())
    }
}

/// How a search for a line ended.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "engine::SolveStatus")]
pub enum SolveStatus {
    /// There is a line. See its `probability`.
    Found,
    /// Every line was tried, and the others or the rules defeat each.
    Impossible,
    /// No line was found, and there were more than could be tried.
    BudgetSpent,
}

pub struct Solution(engine::Solution);

/// What `solve` found.
#[Object]
impl Solution {
    /// How the search ended.
    async fn status(&self) -> SolveStatus {
        self.0.status.into()
    }

    /// The line in words, against the answers that hold out longest.
    async fn line(&self) -> Vec<LineMove<'_>> {
        self.0.line.iter().map(LineMove).collect()
    }

    /// How many actions the player takes in it. Passing on to a later step is one.
    async fn length(&self) -> usize {
        self.0.length
    }

    /// The scenario with the line added, and with chance falling the player's way. For a line that was found, it is
    /// null only if that takes more luck than the seeds that were tried have.
    async fn scenario(&self) -> Option<Json> {
        self.0.scenario.as_ref().map(Json::of)
    }

    /// That the line succeeds against the best answers; null if there is none.
    async fn probability(&self) -> Option<f64> {
        self.0.probability
    }

    /// False if the probability rests on samples, as after a shuffle.
    async fn exact(&self) -> bool {
        self.0.exact
    }

    /// Whether it is proved that no line is likelier, and that none as likely is shorter.
    async fn optimal(&self) -> bool {
        self.0.optimal
    }

    /// Text on the cards present that the engine does not run. The answer takes no account of it.
    async fn gaps(&self) -> Vec<Gap<'_>> {
        self.0.gaps.iter().map(Gap).collect()
    }

    /// How many different positions were met.
    async fn positions(&self) -> usize {
        self.0.positions
    }

    /// How much of the budget was spent.
    async fn work(&self) -> u64 {
        self.0.work
    }
}

pub struct LineMove<'a>(&'a engine::LineMove);

/// One move of a line.
#[Object]
impl LineMove<'_> {
    /// Who makes it.
    async fn player(&self) -> &str {
        &self.0.player
    }

    /// It in words.
    async fn text(&self) -> &str {
        &self.0.text
    }
}

pub struct RatedMove(pub engine::RatedMove);

/// A move, and how good it is for its player.
#[Object]
impl RatedMove {
    /// Who would make it.
    async fn player(&self) -> &str {
        &self.0.player
    }

    /// `{"act": ACTION}`, `"pass"`, `{"answer": CHOICE}`, or for a decision of several objects `{"pick": ID}` or `"done"`.
    #[graphql(name = "move")]
    async fn written(&self) -> Json {
        Json::of(&self.0.r#move)
    }

    /// It in words.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// From -1, a loss in every deal that was tried, to 1, a win in each. Between them it is no probability.
    async fn value(&self) -> f64 {
        self.0.value
    }

    /// False if the budget did not reach it, so that its value takes no later move into account.
    async fn searched(&self) -> bool {
        self.0.searched
    }
}
