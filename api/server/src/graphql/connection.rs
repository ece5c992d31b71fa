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
    #[graphql(skip)]
    pub is_later: bool,
    #[graphql(skip)]
    pub has_next_page: bool,
    #[graphql(skip)]
    pub searched: Option<Searched>,
}

impl CardConnection {
    fn cursor(&self, at: usize) -> String {
        match &self.searched {
            Some(Searched { results, hits }) => results.cursor(&hits[at]),
            None => format!("{KEY_CURSOR}{}", self.nodes.0[at].0.summary.key()),
        }
    }
}

#[ComplexObject]
impl CardConnection {
    /// Where this page ends.
    async fn page_info(&self) -> PageInfo {
        let places = Vec::from_iter(0..self.nodes.0.len());
        PageInfo::of(&places, self.is_later, self.has_next_page, |&at| self.cursor(at))
    }

    /// The same cards, each with its cursor, as Relay takes them.
    async fn edges(&self) -> Vec<CardEdge> {
        let edge = |(at, card): (usize, &Card)| CardEdge { cursor: self.cursor(at), node: Card(card.0.clone()) };
        self.nodes.0.iter().enumerate().map(edge).collect()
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
