//! How many cards run.

use async_graphql::{Context, Object};

use super::call::Call;
use super::simulation::ScenarioInput;
use crate::coverage::{self, Coverage};
use crate::error::Result;

#[derive(Default)]
pub struct CoverageQuery;

#[Object]
impl CoverageQuery {
    /// For each game, how many cards are stored, playable and covered by a scenario, and what blocks the rest.
    async fn coverage(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Only this game.")] game: Option<String>,
        #[graphql(desc = "The scenarios whose cards count as covered. They are not run.")] scenarios: Option<
            Vec<ScenarioInput>,
        >,
        #[graphql(desc = "How many gaps to list for each game.")] gaps: Option<i32>,
    ) -> Result<Vec<Coverage>> {
        let call = Call::of(context);
        let scenarios = scenarios.into_iter().flatten().map(ScenarioInput::read).collect::<Result<Vec<_>>>()?;
        let (scenarios, gaps) = (scenarios.iter().collect::<Vec<_>>(), call.page_size(gaps)?);
        let views = call.views(game.as_deref())?;
        views.iter().map(|view| call.in_time().map(|()| coverage::of(view, &scenarios, gaps))).collect()
    }
}
