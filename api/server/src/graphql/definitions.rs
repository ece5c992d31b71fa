//! A game's vocabulary, and the cards that use each word of it.

use std::sync::Arc;

use async_graphql::{Context, Enum, Object};
use cardwright_app::error::Result;
use cardwright_app::library::{Entry, View};
use cardwright_lang as lang;

use super::call::Call;
use super::cards::Card;
use super::connection::{CardConnection, KEY_CURSOR};
use super::paging::bad_cursor;
use super::scalars::Json;

/// The kinds of thing that a game can name.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "lang::DefinitionKind")]
pub enum DefinitionKind {
    /// Something that an ability does.
    Effect,
    /// Something that sets an ability off.
    Trigger,
    /// Something that must hold.
    Condition,
    /// A name for abilities that many cards share.
    Keyword,
    /// A word of the expression language, such as `enemy`.
    Term,
    /// How long a change lasts.
    Duration,
    /// A part of the grammar by which cards' text is read.
    Grammar,
}

#[derive(Default)]
pub struct DefinitionQuery;

#[Object]
impl DefinitionQuery {
    /// A game's effects, built-in steps included, by name.
    async fn effects(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
    ) -> Result<Vec<Definition>> {
        of_kind(context, &game, Some(DefinitionKind::Effect))
    }

    /// A game's triggers, by name.
    async fn triggers(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
    ) -> Result<Vec<Definition>> {
        of_kind(context, &game, Some(DefinitionKind::Trigger))
    }

    /// A game's conditions, by name.
    async fn conditions(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
    ) -> Result<Vec<Definition>> {
        of_kind(context, &game, Some(DefinitionKind::Condition))
    }

    /// A game's vocabulary, by kind and then by name. Its grammar is listed only if that is the `kind`.
    async fn definitions(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Only those of this kind.")] kind: Option<DefinitionKind>,
    ) -> Result<Vec<Definition>> {
        of_kind(context, &game, kind)
    }

    /// One definition; null if there is none.
    async fn definition(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Its kind.")] kind: DefinitionKind,
        #[graphql(desc = "Its name.")] name: String,
    ) -> Result<Option<Definition>> {
        Ok(of_kind(context, &game, Some(kind))?.into_iter().find(|definition| definition.name == name))
    }
}

pub fn of_kind(context: &Context<'_>, game: &str, kind: Option<DefinitionKind>) -> Result<Vec<Definition>> {
    let call = Call::of(context);
    let (view, stored) = (call.view(game)?, call.snapshot().game(&call.caller, game)?.game.clone());
    // No card names a part of the grammar, so those are listed only when they are asked for.
    let grammar = view.game.source().definitions.iter().filter(|_| kind == Some(DefinitionKind::Grammar));
    let grammar = grammar.filter(|each| each.kind == lang::DefinitionKind::Grammar).map(|each| lang::Term {
        kind: each.kind,
        name: &each.name,
        description: each.description(),
        built_in: false,
    });
    let words = view.game.vocabulary().filter(|word| kind.is_none_or(|kind| kind == word.kind.into())).chain(grammar);
    let mut definitions: Vec<_> = words
        .map(|word| Definition {
            view: view.clone(),
            kind: word.kind,
            name: word.name.into(),
            description: word.description.into(),
            revision: stored.revisions.get(&(word.kind, word.name.into())).copied().filter(|_| !word.built_in),
            draft: !word.built_in && stored.is_draft(word.kind, word.name),
        })
        .collect();
    definitions.sort_by_cached_key(|definition| (definition.kind, definition.name.to_lowercase()));
    Ok(definitions)
}

pub struct Definition {
    view: Arc<View>,
    pub kind: lang::DefinitionKind,
    pub name: String,
    description: String,
    revision: Option<i64>,
    draft: bool,
}

impl Definition {
    fn users(&self, direct: Option<bool>) -> &[Arc<Entry>] {
        let users = if direct == Some(true) { View::users } else { View::dependents };
        users(&self.view, self.kind, &self.name)
    }

    fn stored(&self) -> Option<&lang::Definition> {
        self.view.game.source().definitions.iter().find(|each| (each.kind, &each.name) == (self.kind, &self.name))
    }
}

/// A named part of a game's vocabulary.
#[Object]
impl Definition {
    /// What cards call it.
    async fn name(&self) -> &str {
        &self.name
    }

    /// Its kind.
    async fn kind(&self) -> DefinitionKind {
        self.kind.into()
    }

    /// What it means.
    async fn description(&self) -> &str {
        &self.description
    }

    /// Whether it is an effect with no body, which can be searched and audited but not run.
    async fn opaque(&self) -> bool {
        self.stored().is_some_and(lang::Definition::is_opaque)
    }

    /// What the game's file has under its name; null if it is built into the language.
    async fn source(&self) -> Option<Json> {
        self.stored().map(|definition| Json(definition.body.clone()))
    }

    /// Only editors see a draft.
    async fn draft(&self) -> bool {
        self.draft
    }

    /// The revision that last changed it; null if it is built into the language.
    async fn revision(&self) -> Option<i64> {
        self.revision
    }

    /// How many cards are built from it, by themselves or through other definitions.
    async fn card_count(&self, #[graphql(desc = "As in `cards`.")] direct: Option<bool>) -> usize {
        self.users(direct).len()
    }

    /// Those cards, in the order of their keys.
    async fn cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The page's size; 20 if absent.")] first: Option<i32>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
        #[graphql(desc = "Only those whose abilities name it themselves, apart from costs. No term has any.")]
        direct: Option<bool>,
    ) -> Result<CardConnection> {
        let (size, users) = (Call::of(context).page_size(first)?, self.users(direct));
        let after =
            after.as_deref().map(|cursor| cursor.strip_prefix(KEY_CURSOR).ok_or_else(bad_cursor)).transpose()?;
        let start = after.map_or(0, |key| users.partition_point(|entry| entry.summary.key() <= key));
        Ok(CardConnection {
            total_count: users.len(),
            nodes: users[start..].iter().take(size).cloned().map(Card).collect(),
            is_later: after.is_some(),
            has_next_page: users.len() - start > size,
            searched: None,
        })
    }
}
