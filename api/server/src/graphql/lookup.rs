//! Finding cards from a name, or from another card.

use std::sync::Arc;
use std::time::Instant;

use async_graphql::{Context, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Entry, View};
use cardwright_app::play::find_partners;
use cardwright_search::{Related, Results, search, suggest};

use super::call::Call;
use super::cards::Card;
use super::rows::Rows;
use super::scalars::Json;

/// A search for partners may take the work of this many simulations.
const SIMULATIONS_PER_SEARCH: u64 = 2;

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

    /// The cards whose abilities are most like this card's, best first. Only the abilities that are known are compared;
    /// `Card.behaviourNote` says when those are not all.
    async fn similar_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key or name.")] card: String,
        #[graphql(desc = "Only cards that match this search, such as `id:bg f:commander`.")] query: Option<String>,
        #[graphql(desc = "How many cards at most, from 0 to 200; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<RelatedCard>> {
        let call = Call::of(context);
        let (entry, among, size) = related(call, &*call.view(&game)?, &card, query.as_deref(), first)?;
        Ok(among.similar_to(&entry, size).into_iter().map(|similar| RelatedCard::new(similar, None)).collect())
    }

    /// Cards whose trigger this card sets off, or that set off its own, best first. Each is proved by playing the two,
    /// within a budget, so there may be others. A card that is not playable has none; `Card.behaviourNote` says so.
    async fn partner_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key or name.")] card: String,
        #[graphql(desc = "Only cards that match this search, such as `id:bg f:commander`.")] query: Option<String>,
        #[graphql(desc = "How many cards at most, from 0 to 200; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<RelatedCard>> {
        let (call, began) = (Call::of(context), Instant::now());
        let view = call.view(&game)?;
        let (entry, among, size) = related(call, &view, &card, query.as_deref(), first)?;
        let go_on = || began.elapsed() < call.limits.time() / 2 && call.in_time().is_ok();
        let work = SIMULATIONS_PER_SEARCH * call.limits.max_work as u64;
        let found = find_partners(&view, &entry, &among, size, work, go_on)?.into_iter();
        Ok(found.map(|(partner, scenario)| RelatedCard::new(partner, Some(Json::of(scenario)))).collect())
    }
}

/// The card, the results among which its relations are looked for, and how many are wanted.
fn related(
    call: &Call,
    view: &View,
    card: &str,
    query: Option<&str>,
    first: Option<i32>,
) -> Result<(Arc<Entry>, Results<Entry>, usize)> {
    let (size, entry) = (call.page_size(first)?, view.require(card)?.clone());
    Ok((entry, search([view.index()], &call.query(query.unwrap_or_default())?)?, size))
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
    /// Of a partner: an input of `simulate` in which the trigger is set off.
    scenario: Option<Json>,
}

impl RelatedCard {
    fn new(Related { card, score, reason }: Related<Entry>, scenario: Option<Json>) -> Self {
        Self { card: Card(card), score, reason, scenario }
    }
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
