//! How many cards run.

use async_graphql::{Context, Object};
use cardwright_app::error::Result;
use cardwright_app::{coverage, size};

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
        let with_size = context.look_ahead().field("size").exists();
        views
            .iter()
            .map(|view| call.in_time().map(|()| Coverage::of(coverage::of(view, &scenarios, gaps, with_size))))
            .collect()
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
        /// The parts of the game's definition. Counting them reads the text of every card again.
        size: Option<GameSize>,
    }

    /// The parts of a game's definition.
    GameSize of size::GameSize {
        /// The rules of its grammar, without the words of its lists. One serves the cards of whose reading it is a part.
        grammar_rules: PartCounts,
        /// Its own vocabulary. A definition serves the cards that use it at any depth, or all if the game's rules do.
        definitions: PartCounts,
        /// The language's primitives, which serve cards as definitions do.
        primitives: PartCounts,
    }

    /// The parts of one kind.
    PartCounts of size::PartCounts {
        /// How many there are.
        total: usize,
        /// How many serve fewer than three playable cards.
        rare: usize,
        /// How many of those serve none.
        unused: usize,
        /// Each that is rare.
        rare_parts: Vec<RarePart>,
    }

    /// A part that serves fewer than three playable cards.
    RarePart of size::RarePart {
        /// A rule's entry and pattern, a definition's kind and name, or a primitive's name.
        name: String,
        /// The names of those cards.
        cards: Vec<String>,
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
