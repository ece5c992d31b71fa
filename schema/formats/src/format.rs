//! The formats that can be read. A new one is a variant and a row in [`Format::spec`].

use std::fmt;
use std::io::BufRead;
use std::str::FromStr;

use cardwright_lang::{Document, Finding};

use crate::magic::{mtgjson, scryfall};
use crate::reading::{Options, Reading};
use crate::{argentum, azurlane, csv, workbook};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Scryfall,
    Mtgjson,
    Argentum,
    Azurlane,
    Csv,
    Workbook,
    Native,
}

/// What a format's cards bring to the stored cards that they meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// An author's own words, which stand as written.
    Authored,
    /// What is printed on cards, and nothing of how they run.
    Printed,
    /// Behaviour translated from another engine's files, perhaps with gaps.
    Translated,
}

pub(crate) enum Reader {
    /// Takes the whole decoded text. Findings with a path and no line are then placed in it, as YAML or JSON.
    Text(fn(&str, &Options<'_>) -> (Document, Vec<Finding>)),
    /// Takes bytes as they come, for files too large to hold.
    Stream(fn(&mut dyn BufRead, &Options<'_>) -> Reading),
    /// It is unpacked when it is opened, and each of its sheets is read as a file of its own.
    Workbook,
}

pub(crate) struct Spec {
    pub name: &'static str,
    pub game: Option<&'static str>,
    pub role: Role,
    /// Whether a file that starts with this text is of the format.
    pub recognises: fn(&str) -> bool,
    pub reader: Reader,
}

impl Format {
    /// In the order in which detection tries them; the last takes whatever is left.
    pub const ALL: &[Self] =
        &[Self::Argentum, Self::Scryfall, Self::Mtgjson, Self::Azurlane, Self::Workbook, Self::Csv, Self::Native];

    pub(crate) fn spec(self) -> Spec {
        match self {
            Self::Scryfall => Spec {
                name: "scryfall",
                game: Some("mtg"),
                role: Role::Printed,
                recognises: scryfall::recognises,
                reader: Reader::Stream(scryfall::read),
            },
            Self::Mtgjson => Spec {
                name: "mtgjson",
                game: Some("mtg"),
                role: Role::Printed,
                recognises: mtgjson::recognises,
                reader: Reader::Stream(mtgjson::read),
            },
            Self::Argentum => Spec {
                name: "argentum",
                game: Some("mtg"),
                role: Role::Translated,
                recognises: argentum::recognises,
                reader: Reader::Text(argentum::read),
            },
            Self::Azurlane => Spec {
                name: "azurlane",
                game: Some("azurlane"),
                role: Role::Translated,
                recognises: azurlane::recognises,
                reader: Reader::Text(azurlane::read),
            },
            Self::Csv => Spec {
                name: "csv",
                game: None,
                role: Role::Authored,
                recognises: csv::Table::recognises,
                reader: Reader::Stream(csv::read),
            },
            Self::Workbook => Spec {
                name: "workbook",
                game: None,
                role: Role::Authored,
                recognises: |head| workbook::is_encoded(head.as_bytes()),
                reader: Reader::Workbook,
            },
            Self::Native => Spec {
                name: "native",
                game: None,
                role: Role::Authored,
                recognises: |_| true,
                reader: Reader::Text(|text, _| Document::read(text)),
            },
        }
    }

    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The game that its files are for, unless the user says otherwise.
    pub fn default_game(self) -> Option<&'static str> {
        self.spec().game
    }

    /// Its cards are an author's own words, so their mistakes are errors rather than gaps.
    pub fn is_authored(self) -> bool {
        self.spec().role == Role::Authored
    }

    pub(crate) fn is_sheet(self) -> bool {
        matches!(self, Self::Csv | Self::Workbook)
    }

    /// Its cards say only what is printed, and nothing of how they run.
    pub fn is_printed(self) -> bool {
        self.spec().role == Role::Printed
    }

    /// Moves a finding whose path starts at a card to the file's own field names. `card` is that card's path.
    pub fn place(self, finding: Finding, card: &str) -> Finding {
        let rename = match self {
            Self::Native => return finding.within(card),
            Self::Azurlane => azurlane::source_path,
            Self::Csv | Self::Workbook => csv::source_path,
            // The language's paths would name fields that the file does not have.
            _ => return finding.at(card),
        };
        let finding = finding.within(card);
        Finding { path: finding.path.as_deref().map(rename), ..finding }
    }

    /// The format of a file that starts with `head`.
    pub fn detect(head: &str) -> Self {
        let head = cardwright_lang::source::without_bom(head).trim_start();
        Self::ALL.iter().copied().find(|format| (format.spec().recognises)(head)).unwrap_or(Self::Native)
    }
}

impl FromStr for Format {
    type Err = Box<Finding>;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = || Self::ALL.iter().map(|format| format.name());
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let mut finding = Finding::unknown("unknown-format", "format", name, known());
            finding.message += &format!("; the formats are {}", known().collect::<Vec<_>>().join(", "));
            Box::new(finding)
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}
