//! Scryfall's bulk data: a JSON array or JSON Lines. A card or a list saved from its API reads too.

use std::io::BufRead;

use serde::de::IgnoredAny;

use super::collection::Collection;
use super::row::Row;
use crate::reading::{Options, Reading};
use crate::scanner::json_values;
use crate::scanner::{Scanned, Scanner};

pub(crate) fn recognises(head: &str) -> bool {
    json_values(head, "object").any(|value| value.starts_with("\"card\""))
        || (json_values(head, "oracle_text").next().is_some() && json_values(head, "type_line").next().is_some())
}

pub(crate) fn read(input: &mut dyn BufRead, options: &Options<'_>) -> Reading {
    let mut cards = Collection::new(options);
    let outcome = read_rows(&mut Scanner::new(input), &mut cards);
    cards.finish(outcome)
}

fn read_rows(scanner: &mut Scanner<'_>, cards: &mut Collection<'_>) -> Scanned<()> {
    let first = scanner.peek()?.ok_or_else(|| scanner.fail("empty-file", "the file is empty"))?;
    let start = String::from_utf8_lossy(scanner.ahead()?).into_owned();
    if first == b'[' {
        read_list(scanner, cards, "$")?;
    } else if json_values(&start, "object").next().is_some_and(|value| value.starts_with("\"list\"")) {
        scanner.object(|scanner, key| match key {
            "data" => read_list(scanner, cards, "$.data"),
            _ => scanner.value::<IgnoredAny>().map(drop),
        })?;
    } else {
        let is_indented = start.lines().next().is_some_and(|line| line.trim() == "{");
        let mut index = 0;
        while scanner.peek()?.is_some() {
            if is_indented && scanner.peek()? == Some(b'{') { scanner.take_value() } else { scanner.take_line() }?;
            keep(scanner, cards, format!("$[{index}]"));
            index += 1;
        }
    }
    scanner.end()
}

fn read_list(scanner: &mut Scanner<'_>, cards: &mut Collection<'_>, path: &str) -> Scanned<()> {
    scanner.list(|scanner, index| {
        scanner.take_value()?;
        keep(scanner, cards, format!("{path}[{index}]"));
        Ok(())
    })
}

fn keep(scanner: &Scanner<'_>, cards: &mut Collection<'_>, path: String) {
    match scanner.parse_row::<Row>() {
        Ok(row) => cards.add(&row, path, scanner.row_line()),
        Err(finding) => cards.reject(*finding, &path),
    }
}
