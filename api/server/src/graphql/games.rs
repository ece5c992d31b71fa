//! The games that are served.

use std::sync::Arc;

use async_graphql::{Context, Object, SimpleObject};
use cardwright_app::error::Result;
use cardwright_app::library::View;

use super::call::Call;
use super::scalars::Json;

#[derive(Default)]
pub struct GameQuery;

#[Object]
impl GameQuery {
    /// Every game, in the order of their keys.
    async fn games(&self, context: &Context<'_>) -> Result<Vec<Game>> {
        Ok(Call::of(context).views(None)?.into_iter().map(Game).collect())
    }
}

pub struct Game(pub Arc<View>);

/// A card game: its rules, its vocabulary and its cards.
#[Object]
impl Game {
    /// What every `game` argument takes, such as `mtg`.
    async fn key(&self) -> &str {
        self.0.key()
    }

    /// Its name for people.
    async fn name(&self) -> &str {
        self.0.game.source().name()
    }

    /// How many cards it has, tokens included.
    async fn card_count(&self) -> usize {
        self.0.card_count()
    }

    /// Its zones, stats, phases, board and other rules, as its file writes them.
    async fn rules(&self) -> Json {
        Json::of(&self.0.game.source().rules)
    }

    /// What its cards can be for: the values of `role:` in a search.
    async fn roles(&self) -> Vec<CardRole> {
        let role = |role: cardwright_search::Role<'_>| CardRole {
            name: role.name.to_owned(),
            description: role.description.map(str::to_owned),
            query: role.query.to_owned(),
        };
        self.0.index().roles().into_iter().map(role).collect()
    }

    /// The revision that last changed its rules, for `expectedRevisions`.
    async fn rules_revision(&self, context: &Context<'_>) -> Option<i64> {
        let call = Call::of(context);
        call.snapshot().game(&call.caller, self.0.key()).ok().map(|loaded| loaded.game.rules_revision)
    }
}

/// A search that a game has saved under a name.
#[derive(SimpleObject)]
struct CardRole {
    /// What `role:` takes.
    name: String,
    /// What such a card is for.
    description: Option<String>,
    /// The search that finds its cards.
    query: String,
}
