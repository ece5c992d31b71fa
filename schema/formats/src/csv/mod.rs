//! Cards in a spreadsheet: one row each, with a column for each field, stat and tag.

mod table;
mod write;

use std::io::BufRead;

use cardwright_lang::{Card, Finding, GameSource, Placed, Severity, source};
use serde_json::{Map, Value};

use crate::source::{Options, Reading, whole_text};
use table::at_line;
pub use table::{Row, Table, list};
pub use write::write;

const TEXT_COLUMNS: [&str; 5] = ["key", "name", "cost", "type_line", "text"];
const LIST_COLUMNS: [&str; 2] = ["types", "subtypes"];
/// These hold YAML or JSON, as a native file would.
const NESTED_COLUMNS: [&str; 5] = ["keywords", "abilities", "faces", "printings", "details"];
const PRINTING_COLUMNS: [&str; 5] = ["set", "set_name", "number", "rarity", "image"];
const OWN_COLUMNS: [&[&str]; 5] =
    [&["game", "token"], &TEXT_COLUMNS, &LIST_COLUMNS, &NESTED_COLUMNS, &PRINTING_COLUMNS];

/// Turns a path into a card, such as `$[3].stats.power`, into the file's own: `$[3].power`.
pub fn source_path(path: &str) -> String {
    path.replacen("].stats.", "].", 1).replacen("].tags.", "].", 1)
}

pub(crate) fn read(input: &mut dyn BufRead, options: &Options<'_>) -> Reading {
    let mut reading = Reading::default();
    let table = whole_text(input, options).and_then(|text| Table::read(&text));
    let table = match table.and_then(|table| table.require("name").map(|()| table)) {
        Ok(table) => table,
        Err(finding) => return Reading { findings: vec![*finding], ..reading },
    };
    let columns: Vec<Option<String>> = table.columns.iter().map(|name| field_of(name, options.game)).collect();
    for (name, _) in table.columns.iter().zip(&columns).filter(|(name, field)| field.is_none() && !name.is_empty()) {
        let own = OWN_COLUMNS.iter().flat_map(|names| names.iter().copied());
        let known = own.chain(["stats", "tags"].into_iter().flat_map(|section| declared(options.game, section)));
        let mut finding = Finding::unknown("unknown-field", "column", name, known);
        finding.message += &match options.game {
            Some(_) => format!("; to keep it as a note, call it `details.{name}`"),
            None => format!("; say which game the file is for, or call it `stats.{name}` or `tags.{name}`"),
        };
        reading.findings.push(*at_line(finding, table.header_line));
    }
    for (place, field) in columns.iter().enumerate().filter(|(_, field)| field.is_some()) {
        if let Some(earlier) = columns[..place].iter().position(|earlier| earlier == field) {
            let message = format!("`{}` and `{}` are the same column", table.columns[earlier], table.columns[place]);
            reading.findings.push(*at_line(Finding::error("syntax", message), table.header_line));
        }
    }
    let mut keys = std::collections::HashSet::new();
    for (index, row) in table.rows.iter().enumerate() {
        let (path, mut findings) = (format!("$[{index}]"), Vec::new());
        let card = card(row, &table, &columns, &mut findings);
        if let Some(game) = table.cell(row, "game") {
            let first = reading.document.game.get_or_insert_with(|| game.to_owned());
            if !first.eq_ignore_ascii_case(game)
                || options.game.is_some_and(|named| !named.key.eq_ignore_ascii_case(game))
            {
                findings.push(Finding::error("wrong-game", format!("this row is for the game `{game}`")).at("$.game"));
            }
        }
        if let Some(card) = card.as_ref().filter(|card| findings.is_empty() && !keys.insert(card.key.clone())) {
            let message = format!("an earlier card has the key `{}`; give one of them its own `key`", card.key);
            findings.push(Finding::error("duplicate-key", message).on_card(&card.key));
        }
        let is_skipped = options.skip_bad_rows && !findings.is_empty();
        let severity = if is_skipped { Severity::Warning } else { Severity::Error };
        let placed = findings.into_iter().map(|finding| Finding { severity, ..finding.within(&path) });
        reading.findings.extend(
            placed.map(|finding| Finding {
                path: finding.path.as_deref().map(source_path),
                ..*at_line(finding, row.line)
            }),
        );
        reading.lines.insert(path.clone(), row.line);
        reading.document.cards.extend(card.filter(|_| !is_skipped).map(|value| Placed { path, value }));
    }
    reading
}

/// The game that the rows name, so that its stats and tags are known when the file is read.
pub(crate) fn game_named(head: &str) -> Option<String> {
    // The head may end inside a quoted cell.
    let table = Table::read(head).or_else(|_| Table::read(&format!("{head}\""))).ok()?;
    table.rows.iter().find_map(|row| table.cell(row, "game")).map(str::to_lowercase)
}

fn declared<'g>(game: Option<&'g GameSource>, section: &str) -> impl Iterator<Item = &'g str> + use<'g> {
    let names = game.and_then(|game| game.rules.get(section)?.as_object());
    names.into_iter().flat_map(|names| names.keys().map(String::as_str))
}

/// The field of a native card that a column fills, such as `stats.power`.
fn field_of(column: &str, game: Option<&GameSource>) -> Option<String> {
    let is_grouped = column.split_once('.').is_some_and(|(group, _)| matches!(group, "stats" | "tags" | "details"));
    if is_grouped || OWN_COLUMNS.iter().any(|names| names.contains(&column)) {
        return Some(column.to_owned());
    }
    let in_section = |section| {
        Some(format!("{section}.{}", declared(game, section).find(|name| name.eq_ignore_ascii_case(column))?))
    };
    let plural =
        || LIST_COLUMNS.iter().find(|name| name.strip_suffix('s') == Some(column)).map(|&name| name.to_owned());
    in_section("stats").or_else(|| in_section("tags")).or_else(plural)
}

fn card(row: &Row, table: &Table, columns: &[Option<String>], findings: &mut Vec<Finding>) -> Option<Card> {
    let (mut card, mut printing) = (Value::Object(Map::new()), Map::new());
    for (place, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        if table.columns.get(place).is_none_or(String::is_empty) {
            let message = format!("cell {} has no column; put quotes around text that holds the separator", place + 1);
            findings.push(Finding::error("syntax", message));
            return None;
        }
        let Some(field) = columns[place].as_deref().filter(|&field| field != "game") else { continue };
        match (value_of(field, cell), field.split_once('.')) {
            (Err(finding), _) => findings.push(finding.at(format!("$.{field}"))),
            (Ok(value), _) if PRINTING_COLUMNS.contains(&field) => drop(printing.insert(field.to_owned(), value)),
            (Ok(value), Some((group, name))) if card[group].is_object() || card[group].is_null() => {
                card[group][name] = value
            }
            (Ok(_), Some((group, _))) => {
                findings.push(Finding::error("wrong-type", "expected a map").at(format!("$.{group}")))
            }
            (Ok(value), None) => card[field] = merged(card[field].take(), value),
        }
    }
    if !printing.is_empty() {
        let others = match card["printings"].take() {
            Value::Null => Vec::new(),
            Value::Array(others) => others,
            other => vec![other],
        };
        card["printings"] = [Value::Object(printing)].into_iter().chain(others).collect();
    }
    let (card, mistakes) = Card::from_value(&card);
    findings.extend(mistakes);
    card
}

/// A `details` column beside `details.NAME` columns adds to them.
fn merged(earlier: Value, value: Value) -> Value {
    match (earlier, value) {
        (Value::Object(earlier), Value::Object(more)) => earlier.into_iter().chain(more).collect(),
        (_, value) => value,
    }
}

fn value_of(field: &str, cell: &str) -> Result<Value, Box<Finding>> {
    let is_list = LIST_COLUMNS.contains(&field) || field.starts_with("tags.");
    let number = || Table::number(cell).map_or_else(|| cell.into(), Value::from);
    match field {
        "token" => Table::flag(cell)
            .map(Value::from)
            .ok_or_else(|| Box::new(Finding::error("wrong-type", format!("expected true or false, found `{cell}`")))),
        "cost" => Ok(number()),
        "keywords" if !cell.starts_with(['[', '-']) => source::parse(&format!("[{}]", cell.replace([';', '\n'], ","))),
        _ if NESTED_COLUMNS.contains(&field) || (is_list && cell.starts_with('[')) => source::parse(cell),
        _ if is_list => Ok(list(cell).collect()),
        _ if field.starts_with("stats.") => Ok(number()),
        _ => Ok(cell.into()),
    }
}
