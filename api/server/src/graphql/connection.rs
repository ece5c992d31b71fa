//! Pages of cards.

use async_graphql::{ComplexObject, SimpleObject};

use super::cards::Card;
use super::matches::{CardMatch, SearchSummary, Searched};
use super::paging::PageInfo;
use super::rows::Rows;

/// What comes before the key in the cursor of a list that is in the order of keys.
pub const KEY_CURSOR: &str = "key:";

/// A page of cards.
#[derive(SimpleObject)]
#[graphql(complex)]
pub struct CardConnection {
    /// How many cards there are on all pages. With `unique:prints` or `unique:art`, a card comes once for each.
    pub total_count: usize,
    /// The cards on this page.
    pub nodes: Rows<Card>,
    /// Where this page ends.
    pub page_info: PageInfo,
    #[graphql(skip)]
    pub searched: Option<Searched>,
}

#[ComplexObject]
impl CardConnection {
    /// The same cards, each with its cursor, as Relay takes them.
    async fn edges(&self) -> Vec<CardEdge> {
        let cursor = |at: usize, card: &Card| match &self.searched {
            Some(Searched { results, hits }) => results.cursor(&hits[at]),
            None => key_cursor(card),
        };
        self.nodes
            .0
            .iter()
            .enumerate()
            .map(|(at, card)| CardEdge { cursor: cursor(at, card), node: Card(card.0.clone()) })
            .collect()
    }

    /// The search as a whole; null if these cards are not from a search.
    async fn search(&self) -> Option<SearchSummary<'_>> {
        self.searched.as_ref().map(|searched| SearchSummary(&searched.results))
    }

    /// The cards on this page, each with where it matched; none if they are not from a search.
    async fn matches(&self) -> Vec<CardMatch<'_>> {
        self.searched
            .iter()
            .flat_map(|Searched { results, hits }| hits.iter().map(move |hit| CardMatch { results, hit }))
            .collect()
    }
}

/// A card's place in a list.
#[derive(SimpleObject)]
struct CardEdge {
    /// Pass it as `after` to get the cards that follow this one.
    cursor: String,
    /// The card.
    node: Card,
}

pub fn key_cursor(card: &Card) -> String {
    format!("{KEY_CURSOR}{}", card.0.summary.key())
}
