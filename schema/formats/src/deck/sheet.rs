//! Tables, as ManaBox, Deckbox, Moxfield, MTGO and other collection apps export them.

use cardwright_lang::Finding;
use cardwright_lang::names::squash;

use super::{DeckList, Entry, MAIN, SIDEBOARD, section_named};
use crate::csv::{Row, Table};

/// What the apps call each column, squashed. The first that a table has is read.
const NAME: &[&str] = &["name", "cardname", "card"];
const COUNT: &[&str] = &["quantity", "count", "qty", "copies", "amount"];
const SET: &[&str] = &["setcode", "editioncode", "set", "edition", "printing"];
const NUMBER: &[&str] = &["collectornumber", "cardnumber", "collector"];
const SECTION: &[&str] = &["section", "board", "zone", "category", "categories"];
const IS_ASIDE: &[&str] = &["sideboarded", "sideboard"];
const MOST_TITLE_LINES: usize = 12;

/// `None` unless an early line names the columns.
pub(super) fn read(text: &str, sections: &[&str]) -> Option<DeckList> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut early = text.split('\n').enumerate().filter(|(_, line)| !line.trim().is_empty()).take(MOST_TITLE_LINES);
    let (titles, _) = early.find(|(_, line)| is_header(line))?;
    // The titles become empty lines, so that the rows keep their numbers.
    let table = "\n".repeat(titles) + text.splitn(titles + 1, '\n').last()?;
    Some(Table::read(&table).map_or_else(|finding| DeckList::unreadable(*finding), |table| deck(&table, sections)))
}

fn is_header(line: &str) -> bool {
    let cells = || line.split([',', ';', '\t']).map(squash);
    let has = |names: &[&str]| cells().any(|cell| names.contains(&cell.as_str()));
    has(NAME) && [COUNT, SET, NUMBER].into_iter().any(has)
}

fn deck(table: &Table, sections: &[&str]) -> DeckList {
    let headings: Vec<String> = table.columns.iter().map(|column| squash(column)).collect();
    let column = |names: &[&str]| names.iter().find_map(|name| headings.iter().position(|heading| heading == name));
    let columns = [NAME, COUNT, SET, NUMBER, SECTION, IS_ASIDE].map(column);
    let mut deck = DeckList::default();
    for Row { line, cells, .. } in &table.rows {
        let cell = |at: Option<usize>| cells.get(at?).map(String::as_str).filter(|cell| !cell.is_empty());
        let ([name, count, set, number, section, is_aside], line) = (columns.map(cell), Some(*line));
        let Some(name) = name else {
            deck.findings.push(Finding { line, ..Finding::error("syntax", "this row names no card") });
            continue;
        };
        // Among a player's own categories, `Tokens` is a theme.
        let section = section.filter(|section| squash(section) != "tokens").and_then(|it| section_named(it, sections));
        let usual = if is_aside.and_then(Table::flag) == Some(true) { SIDEBOARD } else { MAIN };
        let entry = Entry {
            name: name.into(),
            section: section.unwrap_or(usual).into(),
            set: set.filter(|set| !set.contains(' ')).map(Into::into),
            // MTGO writes `138/249`.
            number: number.and_then(|number| number.split('/').next()).map(Into::into),
            line,
            ..Entry::default()
        };
        let count = count.unwrap_or(if columns[1].is_some() { "" } else { "1" });
        deck.add(&Table::number(count).map_or_else(|| count.to_owned(), |count| count.to_string()), entry);
    }
    deck
}
