//! How many cards run.

use async_graphql::{Context, Object};
use cardwright_app::coverage;
use cardwright_app::error::Result;

use super::call::Call;
use super::mirror::{Mirror, mirror};
use super::simulation::ScenarioInput;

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
        views.iter().map(|view| call.in_time().map(|()| Coverage::of(coverage::of(view, &scenarios, gaps)))).collect()
    }
}

mirror! {
    /// How many of one game's cards run. Tokens are left out.
    Coverage of coverage::Coverage {
        /// The game's key.
        game: String,
        /// All of its cards.
        total: CoverageCounts,
        /// Each set in which a card has a printing, by code.
        sets: Vec<SetCoverage>,
        /// The reasons why cards do not run, from the one that blocks the most.
        gaps: Vec<GapCoverage>,
    }

    /// Counts of cards.
    CoverageCounts of coverage::CoverageCounts {
        /// Those that are stored.
        stored: usize,
        /// Those that the engine runs in full.
        playable: usize,
        /// Those of the playable cards that got abilities from their text, by the game's grammar.
        read: usize,
        /// Those of the read cards with some abilities that the grammar holds written by hand.
        by_hand: usize,
        /// Those that have an `id` in one of the given scenarios that has an `expect`.
        covered: usize,
    }

    /// The cards of one set.
    SetCoverage of coverage::SetCoverage {
        /// The set's code.
        set: String,
        /// Its cards.
        counts: CoverageCounts,
    }

    /// One reason why cards do not run.
    GapCoverage of coverage::GapCoverage {
        /// What is missing.
        reason: String,
        /// How many cards have this gap.
        cards: usize,
        /// How many of them have no other.
        only_gap_of: usize,
        /// The name of one of them.
        example: String,
    }
}
