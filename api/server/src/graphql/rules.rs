//! Looking up a game's rules, and boards to try them on.

use async_graphql::{Context, Enum, Object};
use cardwright_app::error::Result;
use cardwright_app::play;
use cardwright_engine as engine;

use super::call::Call;
use super::definitions::{Definition, of_kind};
use super::scalars::Json;

#[derive(Default)]
pub struct RulesQuery;

#[Object]
impl RulesQuery {
    /// A game's keywords, triggers, effects, conditions, phases and other rules with these words in their name or meaning.
    async fn search_rules(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The words; with none, everything matches.")] text: String,
        #[graphql(desc = "How many, best first; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<Rule>> {
        let call = Call::of(context);
        Ok(play::look_up(&call.view(&game)?, &text)?.into_iter().take(call.page_size(first)?).map(Rule).collect())
    }

    /// A `Scenario` with a board on which the game's cards can be tried.
    async fn sandbox(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "A card's key or name, to put in the first player's hand with the id `card`.")] card: Option<
            String,
        >,
    ) -> Result<Json> {
        Ok(Json::of(engine::sandbox(Call::of(context).view(&game)?.catalog(), card.as_deref())?))
    }
}

pub struct Rule(play::Rule);

/// A named part of a game's rules.
#[Object]
impl Rule {
    /// Its kind.
    async fn kind(&self) -> RuleKind {
        self.0.kind.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// What it means.
    async fn description(&self) -> &str {
        &self.0.description
    }

    /// Its definition, as the game's file writes it; null for a step that the language supplies.
    async fn source(&self) -> Option<Json> {
        self.0.source.clone().map(Json)
    }

    /// The way to the cards that use it; null for a phase, action or zone.
    async fn definition(&self, context: &Context<'_>) -> Option<Definition> {
        let all = of_kind(context, self.0.view.key(), Some(self.0.definition_kind()?.into())).ok()?;
        all.into_iter().find(|definition| definition.name == self.0.name)
    }

    /// A `Scenario` that shows it, found by seeded play with a card that uses it; null if none was found in time.
    async fn example(&self, context: &Context<'_>) -> Option<Json> {
        Call::of(context).in_time().ok().and_then(|()| self.0.example()).map(Json::of)
    }
}

/// The kinds of thing that can be looked up.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "play::RuleKind")]
enum RuleKind {
    /// A name for abilities that many cards share, or a status.
    Keyword,
    /// Something that sets an ability off.
    Trigger,
    /// Something that an ability does.
    Effect,
    /// Something that must hold.
    Condition,
    /// How long a change lasts.
    Duration,
    /// A word of the expression language.
    Term,
    /// A part of the turn.
    Phase,
    /// Something that a player can do.
    Action,
    /// A place where cards can be.
    Zone,
}
