//! Text that a cell could not hold as it is: a reader trims a cell, and Excel cuts a long one short.

use std::borrow::Cow;

use serde_json::Value;

/// What follows this in a cell is a JSON string, and stands for exactly its text.
const EXACT: &str = "json:";
/// Excel holds 32,767 UTF-16 units. The rest is room for the marks around them.
const MOST_UNITS: usize = 32_750;

#[derive(Default)]
pub(super) struct Cell<'t> {
    pub text: Cow<'t, str>,
    /// It is text, even if it is empty or looks like a number.
    pub is_exact: bool,
}

impl<'t> Cell<'t> {
    pub fn read(written: &'t str) -> Self {
        match written.strip_prefix(EXACT).and_then(|json| serde_json::from_str::<String>(json).ok()) {
            Some(text) => Self { text: text.into(), is_exact: true },
            None => Self { text: written.into(), is_exact: false },
        }
    }

    /// Adds what stands in a column such as `text (2)`.
    pub fn append(&mut self, more: &Self) {
        self.text.to_mut().push_str(&more.text);
        self.is_exact |= more.is_exact;
    }

    /// What to write in its column and, if it is too long for one, in those that go on from it.
    pub fn written(&self) -> Vec<String> {
        let text = &*self.text;
        let is_altered = text.is_empty()
            || text.trim() != text
            || text.starts_with(EXACT)
            || text.contains(|c: char| c.is_control() && c != '\n');
        if !self.is_exact && !is_altered && text.encode_utf16().count() <= MOST_UNITS {
            return vec![text.to_owned()];
        }
        let (mut pieces, mut start, mut units) = (Vec::new(), 0, 0);
        for (at, c) in text.char_indices() {
            let escaped = match c {
                '"' | '\\' => 2,
                _ if c.is_control() => 6,
                _ => c.len_utf16(),
            };
            if units + escaped > MOST_UNITS {
                pieces.push(&text[start..at]);
                (start, units) = (at, 0);
            }
            units += escaped;
        }
        pieces.push(&text[start..]);
        pieces.into_iter().map(|piece| format!("{EXACT}{}", Value::from(piece))).collect()
    }
}

/// The heading of a column's `piece`, counted from 0.
pub(super) fn heading(column: &str, piece: usize) -> String {
    if piece == 0 { column.to_owned() } else { format!("{column} ({})", piece + 1) }
}

/// The column that this heading goes on from, and which piece of it this is.
pub(super) fn continued(heading: &str) -> Option<(&str, usize)> {
    let (column, number) = heading.strip_suffix(')')?.rsplit_once('(')?;
    let piece = number.parse::<usize>().ok().filter(|&number| number > 1)? - 1;
    Some((column.strip_suffix([' ', '_'])?, piece))
}
