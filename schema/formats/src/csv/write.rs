//! Writing cards so that a spreadsheet shows them as they are, and reading the file gives them back.

use cardwright_lang::{Card, Editorial, GameSource, source};
use indexmap::IndexMap;
use serde_json::Value;

use super::cell::{Cell, heading};
use super::columns::{LIST_COLUMNS, PRINTING_COLUMNS, field_of};
use super::table::{Table, column_name, guarded, list};

/// What is short comes first, where it can be seen.
const LONG_COLUMNS: [&str; 7] = ["text", "notes", "keywords", "abilities", "faces", "printings", "details"];

/// Each column's text, in as many pieces as it takes.
type Cells = IndexMap<String, Vec<String>>;

/// Starts with a byte order mark, without which Excel misreads everything but ASCII.
pub fn write<'c>(game: &GameSource, cards: impl IntoIterator<Item = (&'c Card, Editorial)>) -> String {
    let rows: Vec<Cells> =
        cards.into_iter().map(|(card, editorial)| cells(game, editorial.added_to(card.to_value()))).collect();
    let mut widths: IndexMap<&str, usize> = ["game", "key", "name"].map(|column| (column, 1)).into();
    for row in &rows {
        // A new column goes before the one that follows it in this row, so that stats and tags keep their order.
        let mut next = widths.len();
        for (column, pieces) in row.iter().rev() {
            if !widths.contains_key(column.as_str()) {
                widths.shift_insert(next, column, 1);
            }
            next = widths.get_index_of(column.as_str()).unwrap_or(next);
            widths[next] = widths[next].max(pieces.len());
        }
    }
    widths.sort_by_key(|column, _| LONG_COLUMNS.iter().position(|name| name == column));
    let columns = || widths.iter().flat_map(|(&column, &width)| (0..width).map(move |piece| (column, piece)));
    let mut writer = ::csv::WriterBuilder::new().terminator(::csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    // Writing rows of one length to memory cannot fail.
    let _ = writer.write_record(columns().map(|(column, piece)| guarded(&heading(column, piece)).into_owned()));
    for row in &rows {
        let cell = |(column, piece): (&str, usize)| Some(guarded(row.get(column)?.get(piece)?).into_owned());
        let _ = writer.write_record(columns().map(|column| cell(column).unwrap_or_default()));
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

fn cells(game: &GameSource, card: Value) -> Cells {
    let mut cells = Cells::from([("game".to_owned(), vec![game.key.clone()])]);
    let mut put = |column: &str, cell: Cell<'_>| drop(cells.insert(column.to_owned(), cell.written()));
    for (field, value) in card.as_object().into_iter().flatten() {
        match (field.as_str(), value) {
            ("stats" | "tags", Value::Object(group)) => {
                for (name, value) in group {
                    let grouped = format!("{field}.{name}");
                    let is_clear = field_of(&column_name(name), Some(game)).as_ref() == Some(&grouped);
                    let cell = if field == "tags" { words(value) } else { stat(value) };
                    put(if is_clear { name } else { &grouped }, cell);
                }
            }
            ("printings", Value::Array(all)) if all.len() == 1 && all[0].get("details").is_none() => {
                let given = PRINTING_COLUMNS.into_iter().filter_map(|name| Some((name, all[0].get(name)?)));
                given.for_each(|(name, value)| put(name, plain(value)));
            }
            ("cost", Value::String(cost)) => {
                let is_exact = Table::number(cost).is_some_and(|number| number.to_string() != *cost);
                put(field, Cell { text: cost.into(), is_exact });
            }
            (name, _) if LIST_COLUMNS.contains(&name) => put(name, words(value)),
            (name, _) => put(name, plain(value)),
        }
    }
    cells
}

fn plain(value: &Value) -> Cell<'_> {
    let text = value.as_str().map_or_else(|| source::escaped(&value.to_string()).into(), Into::into);
    Cell { text, is_exact: false }
}

fn stat(value: &Value) -> Cell<'_> {
    Cell { is_exact: value.as_str().and_then(Table::number).is_some(), ..plain(value) }
}

/// Words with commas between them, or JSON where that would not read back the same.
fn words(value: &Value) -> Cell<'_> {
    let words: Vec<&str> = value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let joined = words.join(", ");
    if list(&joined).eq(words.iter().copied()) && !joined.starts_with('[') && !words.is_empty() {
        Cell { text: joined.into(), is_exact: false }
    } else {
        plain(value)
    }
}
