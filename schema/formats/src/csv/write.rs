//! Writing cards so that a spreadsheet shows them as they are, and reading the file gives them back.

use cardwright_lang::{Card, Editorial, GameSource, source};
use indexmap::IndexMap;
use serde_json::{Map, Value};

use super::cell::{Cell, continued, heading};
use super::headings::{Headings, LIST_COLUMNS, PRINTING_COLUMNS, PRIVATE};
use super::table::{Table, guarded, list};
use super::values::says_none;

/// What is short comes first, where it can be seen. Each of these is a field, or a group of them.
const LONG_COLUMNS: [&str; 9] =
    ["text", "translations", "notes", "private", "keywords", "abilities", "faces", "printings", "details"];

/// Each field's text, in as many pieces as it takes.
type Cells = IndexMap<String, Vec<String>>;

/// Cards as a table, for any kind of file.
pub(crate) struct Grid {
    pub columns: Vec<Column>,
    rows: Vec<Cells>,
}

pub(crate) struct Column {
    pub heading: String,
    pub field: String,
    piece: usize,
}

/// Starts with a byte order mark, without which Excel misreads everything but ASCII.
pub fn write<'c>(game: &GameSource, cards: impl IntoIterator<Item = (&'c Card, Editorial)>) -> String {
    let Grid { columns, rows } = Grid::of(game, cards);
    let mut writer = ::csv::WriterBuilder::new().terminator(::csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    // Writing rows of one length to memory cannot fail.
    let _ = writer.write_record(columns.iter().map(|column| guarded(&column.heading).into_owned()));
    for row in &rows {
        cardwright_interrupt::point();
        let _ = writer.write_record(columns.iter().map(|column| guarded(column.cell(row)).into_owned()));
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

impl Grid {
    pub fn of<'c>(game: &GameSource, cards: impl IntoIterator<Item = (&'c Card, Editorial)>) -> Self {
        let (headings, mut rows) = (Headings::new(Some(game)), Vec::new());
        let mut widths: IndexMap<String, usize> = ["game", "key", "name"].map(|field| (field.to_owned(), 1)).into();
        for (card, editorial) in cards {
            cardwright_interrupt::point();
            let row = cells(&game.key, &headings, editorial.added_to(card.to_value()));
            // A new column goes before the one that follows it in this row, so that stats and tags keep their order.
            let mut next = widths.len();
            for (field, pieces) in row.iter().rev() {
                if !widths.contains_key(field) {
                    widths.shift_insert(next, field.clone(), 1);
                }
                next = widths.get_index_of(field).unwrap_or(next);
                widths[next] = widths[next].max(pieces.len());
            }
            rows.push(row);
        }
        widths.sort_by_key(|field, _| LONG_COLUMNS.iter().position(|name| field.split('.').next() == Some(name)));
        let mut columns = Vec::new();
        for (field, &width) in &widths {
            let first = match field.strip_prefix(PRIVATE) {
                Some(_) if width > 1 => field.clone(),
                Some(name) if stays_private(name, &headings, &widths) => name.to_owned(),
                _ => headings.for_field(field),
            };
            columns.extend((0..width).map(|piece| Column {
                heading: heading(&first, piece),
                field: field.clone(),
                piece,
            }));
        }
        Self { columns, rows }
    }

    /// From the top down.
    pub fn cells<'g>(&'g self, column: &'g Column) -> impl Iterator<Item = &'g str> {
        self.rows.iter().map(|row| column.cell(row))
    }
}

impl Column {
    fn cell<'r>(&self, row: &'r Cells) -> &'r str {
        row.get(&self.field).and_then(|pieces| pieces.get(self.piece)).map_or("", String::as_str)
    }
}

/// Whether a column of this heading is read as a private one, in a sheet that has these fields.
fn stays_private(name: &str, headings: &Headings<'_>, fields: &IndexMap<String, usize>) -> bool {
    let goes_on = continued(name).is_some_and(|(first, _)| headings.meaning(first).is_some());
    let meaning = headings.meaning(name);
    let gives_way = |field: &String| {
        fields.contains_key(field) && headings.meaning(&headings.for_field(field)).is_some_and(|own| own.rank == 0)
    };
    !goes_on && meaning.is_none_or(|it| it.rank > 0 && it.otherwise.is_none() && gives_way(&it.field))
}

fn cells(game: &str, headings: &Headings<'_>, card: Value) -> Cells {
    let mut cells = Cells::from([("game".to_owned(), vec![game.to_owned()])]);
    let mut put = |field: &str, pieces: Vec<String>| drop(cells.insert(field.to_owned(), pieces));
    for (field, value) in card.as_object().into_iter().flatten() {
        match (field.as_str(), value) {
            ("stats" | "tags" | "private", Value::Object(group)) => {
                for (name, value) in group {
                    let pieces = match field.as_str() {
                        "tags" => words(value).written(),
                        "stats" => stat(value).written(),
                        _ if value == "" => Vec::new(),
                        _ => plain(value).written(),
                    };
                    put(&format!("{field}.{name}"), pieces);
                }
            }
            ("translations", Value::Object(languages)) => {
                for (language, parts) in languages {
                    for (part, text) in parts.as_object().into_iter().flatten() {
                        put(&format!("{field}.{language}.{part}"), plain(text).written());
                    }
                }
            }
            ("details", Value::Object(details)) => {
                let (own, rest) = split_details(details, headings);
                own.iter().for_each(|(name, text)| put(&format!("details.{name}"), plain(text).written()));
                if !rest.is_empty() {
                    put(field, plain(&rest.into()).written());
                }
            }
            ("printings", Value::Array(all)) if is_lone(all) => {
                let given = PRINTING_COLUMNS.into_iter().filter_map(|name| Some((name, all[0].get(name)?)));
                given.for_each(|(name, value)| put(name, plain(value).written()));
            }
            ("cost", Value::String(cost)) => {
                let is_exact = says_none(cost) || Table::number(cost).is_some_and(|number| number.to_string() != *cost);
                put(field, Cell { text: cost.into(), is_exact }.written());
            }
            (name, _) if LIST_COLUMNS.contains(&name) => put(name, words(value).written()),
            (name, _) => put(name, plain(value).written()),
        }
    }
    cells
}

fn is_lone(printings: &[Value]) -> bool {
    matches!(printings, [Value::Object(only)] if !only.is_empty() && !only.contains_key("details"))
}

/// Those that get a column of their own, and the rest. Details that are all plain text most likely came from a sheet.
fn split_details(details: &Map<String, Value>, headings: &Headings<'_>) -> (Map<String, Value>, Map<String, Value>) {
    let fits = |name: &str, value: &Value| {
        let is_heading =
            !name.is_empty() && name.len() < 200 && name.trim() == name && !name.contains(char::is_control);
        is_heading && value.is_string() && plain(value).written().len() == 1
    };
    let all_fit = details.iter().all(|(name, value)| fits(name, value));
    let is_mapped =
        |name: &str| headings.by_mapping(name).is_some_and(|it| it.field.strip_prefix("details.") == Some(name));
    details.clone().into_iter().partition(|(name, value)| all_fit || is_mapped(name) && fits(name, value))
}

fn plain(value: &Value) -> Cell<'_> {
    let text = value.as_str().map_or_else(|| source::escaped(&value.to_string()).into(), Into::into);
    Cell { text, is_exact: false }
}

fn stat(value: &Value) -> Cell<'_> {
    Cell {
        is_exact: value.as_str().is_some_and(|text| says_none(text) || Table::number(text).is_some()),
        ..plain(value)
    }
}

/// Words with commas between them, or JSON where that would not read back the same.
fn words(value: &Value) -> Cell<'_> {
    let words: Vec<&str> = value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let joined = words.join(", ");
    if list(&joined).eq(words.iter().copied()) && !joined.starts_with('[') && !words.is_empty() && !says_none(&joined) {
        Cell { text: joined.into(), is_exact: false }
    } else {
        plain(value)
    }
}
