//! Scryfall's bulk data: a JSON array or JSON Lines. A card or a list saved from its API reads too.

use std::fmt;
use std::io::BufRead;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::collection::Collection;
use super::row::Row;
use crate::json_rows::{EachRow, JsonRow, Outcome, Progress, at_line, each_line, json_values};
use crate::reading::{Options, Reading, io_finding};

pub(crate) fn recognises(head: &str) -> bool {
    json_values(head, "object").any(|value| value.starts_with("\"card\""))
        || (json_values(head, "oracle_text").next().is_some() && json_values(head, "type_line").next().is_some())
}

pub(crate) fn read(input: &mut dyn BufRead, options: &Options<'_>) -> Reading {
    let mut cards = Collection::new(options);
    let outcome = read_rows(input, &mut cards);
    cards.finish(outcome)
}

fn read_rows(input: &mut dyn BufRead, cards: &mut Collection<'_>) -> Outcome {
    let head = String::from_utf8_lossy(input.fill_buf().map_err(|error| io_finding(&error, 1))?).into_owned();
    let (head, progress) = (head.trim_start(), &Progress::default());
    let mut rows = 0;
    let mut keep_next = |row: JsonRow<'_>| {
        keep(&row, cards, format!("$[{rows}]"));
        rows += 1;
    };
    if head.is_empty() {
        Err(at_line(1, "empty-file", "the file is empty"))
    } else if head.starts_with('[') {
        progress.through(input, |json| json.deserialize_seq(EachRow(progress, |row: JsonRow<'_>, _| keep_next(row))))
    } else if json_values(head, "object").next().is_some_and(|value| value.starts_with("\"list\"")) {
        progress.through(input, |json| json.deserialize_map(SavedList { progress, cards }))
    } else if head.lines().next().is_some_and(|line| line.trim() == "{") {
        // Indented cards, one after another.
        progress.through(input, |json| {
            while json.end().is_err() {
                keep_next(progress.row(&Box::<RawValue>::deserialize(&mut *json)?));
            }
            Ok(())
        })
    } else {
        each_line(input, keep_next)
    }
}

/// A page of results from Scryfall's API.
struct SavedList<'a, 'o> {
    progress: &'a Progress,
    cards: &'a mut Collection<'o>,
}

impl<'de> Visitor<'de> for SavedList<'_, '_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list object")
    }

    fn visit_map<Fields: MapAccess<'de>>(self, mut fields: Fields) -> Result<(), Fields::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            let take = |row: JsonRow<'_>, index| keep(&row, self.cards, format!("$.data[{index}]"));
            match name.as_str() {
                "data" => fields.next_value_seed(EachRow(self.progress, take))?,
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }
}

fn keep(row: &JsonRow<'_>, cards: &mut Collection<'_>, path: String) {
    match row.parse::<Row>() {
        Ok(card) => cards.add(&card, path, row.line),
        Err(finding) => cards.reject(*finding, &path),
    }
}
