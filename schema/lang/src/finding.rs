//! What is wrong with a file, and where.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::names::nearest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Severity {
    Error,
    Warning,
    Info,
}

/// One problem, with a stable code and its place in the author's own file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub code: &'static str,
    pub severity: Severity,
    pub message: String,
    /// The key of the card concerned.
    pub card: Option<String>,
    pub file: Option<String>,
    /// The tab of a workbook. Its row is then the `line`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Box<str>>,
    /// Such as `$.cards[3].abilities[0].when`.
    pub path: Option<String>,
    pub line: Option<u32>,
    pub column: Option<u32>,
    /// What to write instead.
    pub suggestion: Option<String>,
}

impl Finding {
    pub fn new(severity: Severity, code: &'static str, message: impl Into<String>) -> Self {
        // Any loop that reports on a file has a finding for each mistake.
        cardwright_interrupt::point();
        let message = message.into();
        Self {
            code,
            severity,
            message,
            card: None,
            file: None,
            sheet: None,
            path: None,
            line: None,
            column: None,
            suggestion: None,
        }
    }

    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message)
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message)
    }

    /// `name` is not a known `what`; suggests the nearest of `known`.
    pub fn unknown<'a>(code: &'static str, what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let mut finding = Self::error(code, format!("unknown {what} `{name}`"));
        finding.suggestion = nearest(name, known).map(str::to_owned);
        finding
    }

    #[must_use]
    pub fn at(mut self, path: impl Into<String>) -> Self {
        self.path = Some(path.into());
        self
    }

    #[must_use]
    pub fn on_card(mut self, key: impl Into<String>) -> Self {
        self.card = Some(key.into());
        self
    }

    /// Moves a finding whose path starts at some part of a file to the file's root; `part` is that part's path.
    #[must_use]
    pub fn within(mut self, part: &str) -> Self {
        let rest = self.path.as_deref().map_or("", |path| path.strip_prefix('$').unwrap_or(path));
        self.path = Some(format!("{part}{rest}"));
        self
    }

    /// Whether it is about the part at this path, or something inside it.
    pub fn is_under(&self, part: &str) -> bool {
        let rest = self.path.as_deref().and_then(|path| path.strip_prefix(part));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    }

    /// In a workbook, such as `C7`.
    pub fn cell(&self) -> Option<String> {
        self.sheet.as_ref()?;
        Some(format!("{}{}", column_letters(self.column?), self.line?))
    }

    /// In a workbook: its tab, and its cell or row.
    pub fn place_in_workbook(&self) -> Option<String> {
        let sheet = self.sheet.as_ref()?;
        let within = self.cell().map(|cell| format!(", cell {cell}")).or(self.line.map(|row| format!(", row {row}")));
        Some(format!("sheet `{sheet}`{}", within.unwrap_or_default()))
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// What a spreadsheet calls a column, counted from 1.
pub fn column_letters(column: u32) -> String {
    let Some(before) = column.checked_sub(1) else { return String::new() };
    format!("{}{}", column_letters(before / 26), char::from(b'A' + (before % 26) as u8))
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line.filter(|_| self.sheet.is_none())) {
            (Some(file), Some(line)) => write!(out, "{file}:{line}: ")?,
            (Some(file), None) => write!(out, "{file}: ")?,
            (None, Some(line)) => write!(out, "line {line}: ")?,
            (None, None) => {}
        }
        for place in [&self.place_in_workbook(), &self.path].into_iter().flatten() {
            write!(out, "{place}: ")?;
        }
        write!(out, "{}", self.message)?;
        match &self.suggestion {
            Some(suggestion) => write!(out, " (did you mean `{suggestion}`?)"),
            None => Ok(()),
        }
    }
}
