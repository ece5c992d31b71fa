//! What every paged list shares.

use async_graphql::SimpleObject;
use cardwright_app::error::Error;

/// Where a page starts and ends.
#[derive(SimpleObject)]
pub struct PageInfo {
    /// Whether anything follows this page.
    has_next_page: bool,
    /// Pass it as `after` to get what follows.
    end_cursor: Option<String>,
    /// Whether this page was asked for with `after`.
    has_previous_page: bool,
    /// The cursor of its first item.
    start_cursor: Option<String>,
}

impl PageInfo {
    pub fn of<T>(items: &[T], is_later: bool, has_next_page: bool, cursor: impl Fn(&T) -> String) -> Self {
        let [start_cursor, end_cursor] = [items.first(), items.last()].map(|item| item.map(&cursor));
        Self { has_next_page, end_cursor, has_previous_page: is_later, start_cursor }
    }

    /// Cuts `items`, of which one more than `size` were fetched, down to a page.
    pub fn cut<T>(items: &mut Vec<T>, size: usize, is_later: bool, cursor: impl Fn(&T) -> String) -> Self {
        let has_next_page = items.len() > size;
        items.truncate(size);
        Self::of(items, is_later, has_next_page, cursor)
    }
}

pub fn bad_cursor() -> Error {
    Error::invalid("`after` is not an `endCursor` of this list")
}
