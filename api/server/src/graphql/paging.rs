//! What every paged list shares.

use async_graphql::SimpleObject;
use cardwright_app::error::Error;

/// Where a page ends.
#[derive(SimpleObject)]
pub struct PageInfo {
    /// Whether anything follows this page.
    pub has_next_page: bool,
    /// Pass it as `after` to get what follows.
    pub end_cursor: Option<String>,
}

impl PageInfo {
    /// Cuts `items`, of which one more than `size` were fetched, down to a page.
    pub fn cut<T>(items: &mut Vec<T>, size: usize, cursor: impl FnOnce(&T) -> String) -> Self {
        let has_next_page = items.len() > size;
        items.truncate(size);
        Self { has_next_page, end_cursor: items.last().map(cursor) }
    }
}

pub fn bad_cursor() -> Error {
    Error::invalid("`after` is not an `endCursor` of this list")
}
