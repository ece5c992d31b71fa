//! Writing cards so that a spreadsheet shows them as they are, and reading the file gives them back.

use cardwright_lang::{Card, GameSource};
use indexmap::IndexMap;
use serde_json::Value;

use super::table::{guarded, list};
use super::{LIST_COLUMNS, OWN_COLUMNS, PRINTING_COLUMNS, field_of};

/// Starts with a byte order mark, without which Excel misreads everything but ASCII.
pub fn write<'c>(game: &GameSource, cards: impl IntoIterator<Item = &'c Card>) -> String {
    let rows: Vec<IndexMap<String, String>> = cards.into_iter().map(|card| cells(game, card)).collect();
    let mut columns: Vec<&str> = ["game", "key", "name"].into();
    for column in rows.iter().flat_map(IndexMap::keys) {
        columns.extend(Some(column.as_str()).filter(|column| !columns.contains(column)));
    }
    // What is short comes first, where it can be seen.
    let long = ["text", "keywords", "abilities", "faces", "printings", "details"];
    columns.sort_by_key(|column| long.iter().position(|name| name == column));
    let mut writer = ::csv::WriterBuilder::new().terminator(::csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    // Writing rows of one length to memory cannot fail.
    let _ = writer.write_record(columns.iter().map(|column| guarded(column).into_owned()));
    for row in &rows {
        let _ = writer.write_record(
            columns.iter().map(|&column| row.get(column).map_or_else(String::new, |cell| guarded(cell).into_owned())),
        );
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn cells(game: &GameSource, card: &Card) -> IndexMap<String, String> {
    let mut cells = IndexMap::from([("game".to_owned(), game.key.clone())]);
    let Value::Object(fields) = card.to_value() else { return cells };
    for (field, value) in fields {
        match (field.as_str(), &value) {
            ("stats" | "tags", Value::Object(group)) => {
                for (name, value) in group {
                    let grouped = format!("{field}.{name}");
                    let is_clear = !OWN_COLUMNS.iter().any(|names| names.contains(&name.as_str()))
                        && field_of(name, Some(game)).as_ref() == Some(&grouped);
                    cells.insert(
                        if is_clear { name.clone() } else { grouped },
                        if field == "tags" { words(value) } else { plain(value) },
                    );
                }
            }
            ("printings", Value::Array(all)) if all.len() == 1 && all[0].get("details").is_none() => {
                cells.extend(
                    PRINTING_COLUMNS.iter().filter_map(|&name| Some((name.to_owned(), plain(all[0].get(name)?)))),
                );
            }
            (name, _) if LIST_COLUMNS.contains(&name) => drop(cells.insert(field, words(&value))),
            _ => drop(cells.insert(field, plain(&value))),
        }
    }
    cells
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Words with commas between them, or JSON where that would not read back the same.
fn words(value: &Value) -> String {
    let words: Vec<&str> = value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let joined = words.join(", ");
    if list(&joined).eq(words.iter().copied()) && !joined.starts_with('[') && !words.is_empty() {
        joined
    } else {
        value.to_string()
    }
}
