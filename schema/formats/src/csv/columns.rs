//! Which field of a card each column of a sheet fills.

use std::collections::HashMap;

use cardwright_lang::{Finding, GameSource};

use super::cell::continued;
use super::table::{Table, at_line};

const TEXT_COLUMNS: [&str; 6] = ["key", "name", "cost", "type_line", "text", "notes"];
pub(super) const LIST_COLUMNS: [&str; 2] = ["types", "subtypes"];
/// These hold YAML or JSON, as a native file would.
pub(super) const NESTED_COLUMNS: [&str; 5] = ["keywords", "abilities", "faces", "printings", "details"];
pub(super) const PRINTING_COLUMNS: [&str; 5] = ["set", "set_name", "number", "rarity", "image"];
const OWN_COLUMNS: [&[&str]; 5] =
    [&["game", "token", "draft"], &TEXT_COLUMNS, &LIST_COLUMNS, &NESTED_COLUMNS, &PRINTING_COLUMNS];

pub(super) struct Column {
    /// Such as `stats.power`.
    pub field: String,
    /// The place of the field's first column, and which piece of its text this one holds.
    pub order: (usize, usize),
}

/// One for each of the table's columns; `None` where it has no name, or an unknown one.
pub(super) fn read(table: &Table, game: Option<&GameSource>, findings: &mut Vec<Finding>) -> Vec<Option<Column>> {
    let mut report = |finding| findings.push(*at_line(finding, table.header_line));
    let (mut columns, mut places) = (Vec::new(), HashMap::new());
    for (place, name) in table.columns.iter().enumerate() {
        let is_present = |(first, _): &(&str, usize)| table.columns.iter().any(|column| column == first);
        let (first, piece) = continued(name).filter(is_present).unwrap_or((name, 0));
        let Some(field) = field_of(first, game) else {
            if !name.is_empty() {
                report(unknown(name, game));
            }
            columns.push(None);
            continue;
        };
        if let Some(earlier) = places.insert((field.clone(), piece), place) {
            report(Finding::error("syntax", format!("`{}` and `{name}` are the same column", table.columns[earlier])));
        }
        if matches!(field.to_lowercase().as_str(), "details.note" | "details.notes") {
            let message = format!("anyone can read `{name}`; to keep it for editors, call the column `notes`");
            report(Finding::warning("public-notes", message));
        }
        let first = table.columns.iter().position(|column| column == first).unwrap_or(place);
        columns.push(Some(Column { field, order: (first, piece) }));
    }
    columns
}

fn unknown(name: &str, game: Option<&GameSource>) -> Finding {
    let own = OWN_COLUMNS.iter().flat_map(|names| names.iter().copied());
    let known = own.chain(["stats", "tags"].into_iter().flat_map(|section| declared(game, section)));
    let mut finding = Finding::unknown("unknown-field", "column", name, known);
    finding.message += &match game {
        Some(_) => format!("; call it `notes` to keep it for editors, or `details.{name}` to show it to everyone"),
        None => format!("; say which game the file is for, or call it `stats.{name}` or `tags.{name}`"),
    };
    finding
}

fn declared<'g>(game: Option<&'g GameSource>, section: &str) -> impl Iterator<Item = &'g str> + use<'g> {
    let names = game.and_then(|game| game.rules.get(section)?.as_object());
    names.into_iter().flat_map(|names| names.keys().map(String::as_str))
}

/// The field of a native card that a column fills, such as `stats.power`.
pub(super) fn field_of(column: &str, game: Option<&GameSource>) -> Option<String> {
    let is_grouped = column.split_once('.').is_some_and(|(group, _)| matches!(group, "stats" | "tags" | "details"));
    if is_grouped || OWN_COLUMNS.iter().any(|names| names.contains(&column)) {
        return Some(column.to_owned());
    }
    let in_section = |section| {
        Some(format!("{section}.{}", declared(game, section).find(|name| name.eq_ignore_ascii_case(column))?))
    };
    let plural = || {
        let mut plurals = LIST_COLUMNS.into_iter().chain(["notes"]);
        plurals.find(|name| name.strip_suffix('s') == Some(column)).map(str::to_owned)
    };
    in_section("stats").or_else(|| in_section("tags")).or_else(plural)
}
