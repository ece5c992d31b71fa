//! What every format's reader is given, and what it gives back.

use std::collections::HashMap;
use std::io::{self, Read};

use cardwright_lang::{Document, Finding, GameSource, source};
use indexmap::IndexMap;

use crate::sheet::Sheet;

pub const MAX_TEXT_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// The game that the cards are for, where it is known before the file is read.
    pub game: Option<&'a GameSource>,
    /// Makes a bad row a warning, so that the other rows can be stored. A truncated or corrupt file is still an error.
    pub skip_bad_rows: bool,
    /// The file's name or path, for formats that say things only there.
    pub file: Option<&'a str>,
    /// The most that is held, once decompressed, of a format that is not streamed; [`MAX_TEXT_BYTES`] if absent.
    pub max_text_bytes: Option<u64>,
    /// Whether a sheet's rows are whole cards, rather than changes to the fields that it has columns for.
    pub replace: bool,
    /// Whether an Azur Lane card whose entries do not do what its text says runs by the text.
    pub prefer_text: bool,
}

/// What a file held. Nothing of it may be stored if any finding is an error.
#[derive(Debug, Default)]
pub struct Reading {
    pub document: Document,
    pub findings: Vec<Finding>,
    /// The file's text, unless it was streamed.
    pub text: Option<String>,
    /// Present if its cards are rows, each of which changes only some fields of a stored card.
    pub sheet: Option<Sheet>,
    /// In a workbook, the name of its sheet.
    pub tab: Option<String>,
    /// A sheet's fields, each with its column, counted from 1.
    pub(crate) columns: IndexMap<String, u32>,
    /// The line of each streamed card, by its path.
    pub(crate) lines: HashMap<String, u32>,
}

impl Reading {
    /// Of a file that could not be read at all.
    pub fn failed(finding: Finding) -> Self {
        Self { findings: vec![finding], ..Self::default() }
    }

    /// Gives lines to later findings about the document, such as the compiler's, whose paths start at a card's.
    pub fn locate(&self, findings: &mut [Finding]) {
        if let Some(text) = &self.text {
            return source::locate(text, findings);
        }
        for finding in findings.iter_mut().filter(|finding| finding.line.is_none()) {
            let path = finding.path.as_deref().unwrap_or_default();
            finding.line = path.match_indices(']').find_map(|(end, _)| self.lines.get(&path[..=end])).copied();
        }
        let Some(tab) = &self.tab else { return };
        for finding in findings.iter_mut().filter(|finding| finding.sheet.is_none()) {
            finding.sheet = Some(tab.as_str().into());
            let within = finding.path.as_deref().filter(|_| finding.line.is_some()).and_then(|it| it.split_once(']'));
            finding.column = finding.column.or_else(|| self.column_of(within?.1));
        }
    }

    /// The column that holds what is at a path within a card, such as `.abilities[0].when`; or else the one that names the card.
    fn column_of(&self, path: &str) -> Option<u32> {
        let path = path.strip_prefix(".printings[0].").or(path.strip_prefix('.')).unwrap_or(path);
        let holds = |field: &str| {
            let field = field.strip_prefix("stats.").or(field.strip_prefix("tags.")).unwrap_or(field);
            path.strip_prefix(field).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        let own = self.columns.iter().find(|(field, _)| holds(field)).map(|(_, column)| column);
        own.or(self.columns.get("name")).or(self.columns.get("key")).copied()
    }
}

pub(crate) fn whole_text(input: &mut dyn Read, options: &Options<'_>) -> Result<String, Box<Finding>> {
    Ok(source::decode(&whole_file(input, options.max_text_bytes.unwrap_or(MAX_TEXT_BYTES))?)?.into_owned())
}

pub(crate) fn whole_file(input: &mut dyn Read, most: u64) -> Result<Vec<u8>, Box<Finding>> {
    let mut bytes = Vec::new();
    input.take(most.saturating_add(1)).read_to_end(&mut bytes).map_err(|error| unreadable(&error, &bytes))?;
    if bytes.len() as u64 > most {
        let message = format!("the file holds over {most} bytes of text; split it");
        return Err(Box::new(Finding::error("too-large", message)));
    }
    Ok(bytes)
}

pub(crate) fn unreadable(error: &io::Error, read: &[u8]) -> Box<Finding> {
    let breaks = read.iter().filter(|&&byte| byte == b'\n').count();
    io_finding(error, u32::try_from(breaks + 1).unwrap_or(u32::MAX))
}

pub(crate) fn io_finding(error: &io::Error, line: u32) -> Box<Finding> {
    let finding = match error.kind() {
        io::ErrorKind::UnexpectedEof => Finding::error("truncated", "the compressed file ends early; fetch it again"),
        _ => Finding::error("unreadable", format!("the file cannot be read: {error}")),
    };
    Box::new(Finding { line: Some(line), ..finding })
}
