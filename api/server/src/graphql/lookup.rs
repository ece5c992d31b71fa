//! Finding cards from a name, or from another card.

use std::sync::Arc;

use async_graphql::{Context, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Entry, View};
use cardwright_search::{Related, Results, search, suggest};

use super::call::Call;
use super::cards::Card;
use super::rows::Rows;

#[derive(Default)]
pub struct LookupQuery;

#[Object]
impl LookupQuery {
    /// Forgiving look-up of a misspelled or partial name, down to one letter, best first.
    async fn suggest_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Only this game's cards.")] game: Option<String>,
        #[graphql(desc = "What was typed.")] text: String,
        #[graphql(desc = "How many cards at most, from 0 to 200; 20 if absent.")] first: Option<i32>,
    ) -> Result<Rows<Card>> {
        let call = Call::of(context);
        let (views, size) = (call.views(game.as_deref())?, call.page_size(first)?);
        let found = suggest(views.iter().map(|view| view.index()), &text, size);
        Ok(found.into_iter().map(|(_, entry)| Card(entry.clone())).collect())
    }

    /// Many cards at once, each by its name or key: one answer for each, in order.
    async fn look_up_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Names or keys; as many as a page may hold.")] names: Vec<String>,
    ) -> Result<Vec<CardLookup>> {
        let call = Call::of(context);
        let (view, most) = (call.view(&game)?, call.limits.max_page);
        if names.len() > most {
            return Err(Error::limit(format!("look up {most} cards at most in a request, not {}", names.len())));
        }
        Ok(names.into_iter().map(|name| CardLookup::new(&view, name)).collect())
    }

    /// The cards whose abilities are most like this card's, best first. A card with no known ability has none.
    async fn similar_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key or name.")] card: String,
        #[graphql(desc = "Only cards that match this search, such as `id:bg f:commander`.")] query: Option<String>,
        #[graphql(desc = "How many cards at most, from 0 to 200; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<RelatedCard>> {
        related(Call::of(context), &game, &card, query.as_deref(), first, Results::similar_to)
    }

    /// The cards that listen for what this card does, or do what it listens for, best first.
    async fn partner_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key or name.")] card: String,
        #[graphql(desc = "Only cards that match this search, such as `id:bg f:commander`.")] query: Option<String>,
        #[graphql(desc = "How many cards at most, from 0 to 200; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<RelatedCard>> {
        related(Call::of(context), &game, &card, query.as_deref(), first, Results::partners_of)
    }
}

type Relation = fn(&Results<Entry>, &Entry, usize) -> Vec<Related<Entry>>;

fn related(
    call: &Call,
    game: &str,
    card: &str,
    query: Option<&str>,
    first: Option<i32>,
    relation: Relation,
) -> Result<Vec<RelatedCard>> {
    let (view, size) = (call.view(game)?, call.page_size(first)?);
    let entry = view.require(card)?;
    let among = search([view.index()], &call.query(query.unwrap_or_default())?)?;
    let found = relation(&among, entry, size).into_iter();
    Ok(found.map(|Related { card, score, reason }| RelatedCard { card: Card(card), score, reason }).collect())
}

/// A card that has to do with another.
#[derive(SimpleObject)]
struct RelatedCard {
    /// The card.
    card: Card,
    /// Higher is closer. Scores compare within one answer only.
    score: f64,
    /// What the two have to do with each other, in words.
    reason: String,
}

struct CardLookup {
    view: Arc<View>,
    name: String,
    found: Vec<Arc<Entry>>,
}

impl CardLookup {
    fn new(view: &Arc<View>, name: String) -> Self {
        let found = view.get(&name).map_or_else(|| view.index().named(&name), |entry| vec![entry]);
        Self { found: found.into_iter().cloned().collect(), view: view.clone(), name }
    }
}

/// What one name or key turned out to be.
#[Object]
impl CardLookup {
    /// As it was given.
    async fn name(&self) -> &str {
        &self.name
    }

    /// Null if no card has the name, or if several do.
    async fn card(&self) -> Option<Card> {
        if let [only] = &self.found[..] { Some(Card(only.clone())) } else { None }
    }

    /// When `card` is null: the cards that share the name, or else the few with the nearest names.
    async fn candidates(&self) -> Vec<Card> {
        const NEAREST: usize = 3;
        match self.found.len() {
            0 => suggest([self.view.index()], &self.name, NEAREST)
                .into_iter()
                .map(|(_, entry)| Card(entry.clone()))
                .collect(),
            1 => Vec::new(),
            _ => self.found.iter().cloned().map(Card).collect(),
        }
    }
}
