//! Searching.

use async_graphql::{Context, Object};
use cardwright_app::error::Result;
use cardwright_search::{Query, search};

use super::call::Call;
use super::cards::Card;
use super::connection::CardConnection;
use super::filters::CardFilter;
use super::matches::Searched;

#[derive(Default)]
pub struct SearchQuery;

#[Object]
impl SearchQuery {
    /// The cards that match a query, such as `t:minion cost<=2 when:dies`. An empty query matches every card.
    async fn search_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Only this game's cards.")] game: Option<String>,
        #[graphql(default, desc = "In the search syntax.")] query: String,
        #[graphql(desc = "Typed conditions that must hold as well.")] filter: Option<CardFilter>,
        #[graphql(desc = "The page's size, from 0 to 200; 20 if absent.")] first: Option<i32>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<CardConnection> {
        let call = Call::of(context);
        let (views, size) = (call.views(game.as_deref())?, call.page_size(first)?);
        let parsed = Query::all([call.query(&query)?].into_iter().chain(filter.map(|filter| filter.query())));
        let results = search(views.iter().map(|view| view.index()), &parsed)?;
        let page = results.page(size, after.as_deref())?;
        Ok(CardConnection {
            total_count: results.total_count(),
            is_later: after.is_some(),
            has_next_page: page.has_next_page,
            nodes: page.hits.iter().map(|hit| Card(hit.card.clone())).collect(),
            searched: Some(Searched { results, hits: page.hits }),
        })
    }
}
