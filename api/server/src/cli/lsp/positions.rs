//! Between the protocol's addresses and ours: lines and UTF-16 columns, and file URIs.

use std::path::{Path, PathBuf};

use lsp_types::{Position, Range, Uri};
use url::Url;

pub struct Lines<'t> {
    text: &'t str,
    starts: Vec<usize>,
}

impl<'t> Lines<'t> {
    /// A line ends with `\n`, `\r\n` or `\r`.
    pub fn of(text: &'t str) -> Self {
        let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Self { text, starts: [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect() }
    }

    /// A place past the end of its line, or of the text, is that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let mut units = 0;
        let end = self.text[start..].find(|c: char| {
            units += c.len_utf16();
            c == '\n' || c == '\r' || units > position.character as usize
        });
        end.map_or(self.text.len(), |end| start + end)
    }

    fn position(&self, offset: usize) -> Position {
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        let before = &self.text[self.starts[line]..offset];
        let units = if before.is_ascii() { before.len() } else { before.encode_utf16().count() };
        Position::new(line as u32, units as u32)
    }

    pub fn range(&self, bytes: &std::ops::Range<usize>) -> Range {
        Range::new(self.position(bytes.start), self.position(bytes.end))
    }
}

/// A buffer that was never saved is alone in a folder that does not exist. Other schemes, such as old revisions, have none.
pub fn path_of(uri: &Uri) -> Option<PathBuf> {
    let url = Url::parse(uri.as_str()).ok()?;
    match url.scheme() {
        "file" => url.to_file_path().ok(),
        "untitled" => Some(Path::new(url.as_str()).join("untitled")),
        _ => None,
    }
}

pub fn uri_of(path: &Path) -> Option<Uri> {
    let url = Url::from_file_path(path).ok()?;
    // A browser's URL may hold these, and a URI may not.
    let escaped = |c: char| if "[]|^".contains(c) { format!("%{:02X}", u32::from(c)) } else { c.to_string() };
    url.as_str().chars().map(escaped).collect::<String>().parse().ok()
}
