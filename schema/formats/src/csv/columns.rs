//! Which field of a card each column of a sheet fills.

use std::collections::HashMap;

use cardwright_lang::names::squash;
use cardwright_lang::{Finding, Severity};

use super::cell::continued;
use super::headings::{Headings, IGNORED, Meaning, PRIVATE};
use super::table::{Table, at_cell};

pub(super) struct Column {
    /// Such as `stats.power`.
    pub field: String,
    /// The stat after the slash, in a column such as `P/T`.
    pub second: Option<String>,
    /// The place of the field's first column, and which piece of its text this one holds.
    pub order: (usize, usize),
}

impl Column {
    pub fn new(field: String, place: usize) -> Self {
        Self { field, second: None, order: (place, 0) }
    }

    pub fn fields(&self) -> impl Iterator<Item = &String> {
        [&self.field].into_iter().chain(&self.second)
    }
}

/// One for each of the table's columns; `None` where it has no heading.
pub(super) fn read(table: &Table, headings: &Headings<'_>, findings: &mut Vec<Finding>) -> Vec<Option<Column>> {
    let names = &table.headings;
    let mut report = |finding, place| findings.push(at_cell(finding, table.header_line, place));
    let pieces: Vec<_> = names.iter().map(|name| piece_of(name, names, headings)).collect();
    let whole = (0..names.len()).filter(|&place| pieces[place].is_none() && !names[place].is_empty());
    let mut claims: Vec<_> = whole.filter_map(|place| Some((place, headings.meaning(&names[place])?))).collect();
    claims.sort_by_key(|(_, meaning)| meaning.rank);

    let mut columns: Vec<Option<Column>> = names.iter().map(|_| None).collect();
    let mut places = HashMap::<String, usize>::new();
    for (place, Meaning { field, second, rank, otherwise }) in claims {
        let mut column = Column { second, ..Column::new(field, place) };
        let earlier = column.fields().find_map(|field| places.get(field)).filter(|_| column.field != IGNORED);
        match (earlier, otherwise.filter(|field| !places.contains_key(field))) {
            (None, _) => {}
            (Some(_), _) if column.field.starts_with(PRIVATE) => continue,
            (Some(&earlier), _) if rank == 0 || squash(&names[earlier]) == squash(&names[place]) && rank > 1 => {
                let message = format!("`{}` and `{}` are the same column", names[earlier], names[place]);
                report(Finding::error("syntax", message), place);
            }
            (Some(_), Some(field)) => column = Column::new(field, place),
            (Some(_), None) => continue,
        }
        if matches!(column.field.to_lowercase().as_str(), "details.note" | "details.notes") {
            let message =
                format!("anyone can read `{}`; to keep it for editors, call the column `notes`", names[place]);
            report(Finding::warning("public-notes", message), place);
        }
        if rank > 0 && squash(&names[place]) == "description" && column.field == "text" {
            let message = format!("`{}` is read as the rules text, which everyone sees", names[place]);
            report(Finding::new(Severity::Info, "public-column", message), place);
        }
        places.extend(column.fields().map(|field| (field.clone(), place)));
        columns[place] = Some(column);
    }

    let mut others = Vec::new();
    for (place, name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
        if let Some((first, piece)) = pieces[place]
            && let Some(field) = columns[first].as_ref().map(|column| column.field.clone())
        {
            columns[place] = Some(Column { field, second: None, order: (first, piece) });
        }
        if columns[place].is_some() {
            continue;
        }
        if headings.game.is_none() {
            let mut finding = Finding::unknown("unknown-field", "column", name, headings.field_names());
            finding.message += "; say which game the file is for";
            report(finding, place);
        } else if let Some(field) = misspelled(name, headings, &places) {
            let message = format!("`{name}` is no field of a card, so it is kept as a private column");
            report(Finding { suggestion: Some(field.into()), ..Finding::warning("private-column", message) }, place);
        } else {
            others.push(place);
        }
        let mut free =
            (1..).map(|nth| if nth == 1 { format!("{PRIVATE}{name}") } else { format!("{PRIVATE}{name} {nth}") });
        let field = free.find(|field| !places.contains_key(field)).unwrap_or_default();
        places.insert(field.clone(), place);
        columns[place] = Some(Column::new(field, place));
    }
    if let Some(&first) = others.first() {
        let listed: Vec<String> = others.iter().map(|&place| format!("`{}`", names[place])).collect();
        let message = format!("kept as private columns, which only editors see: {}", listed.join(", "));
        report(Finding::new(Severity::Info, "private-column", message), first);
    }
    columns
}

/// The column that a heading such as `text (2)` goes on from, and which piece of it this is.
fn piece_of(name: &str, names: &[String], headings: &Headings<'_>) -> Option<(usize, usize)> {
    let (first, piece) = continued(name).filter(|_| headings.by_mapping(name).is_none())?;
    let place = names.iter().position(|other| other.eq_ignore_ascii_case(first))?;
    let field = headings.meaning(first)?.field;
    let is_the_teams = field.starts_with("details.") || field.starts_with(PRIVATE) && !first.starts_with(PRIVATE);
    (!is_the_teams).then_some((place, piece))
}

/// A field that the sheet lacks, and whose name is one slip away from the heading.
fn misspelled<'g>(name: &str, headings: &Headings<'g>, taken: &HashMap<String, usize>) -> Option<&'g str> {
    const LENGTHS: std::ops::RangeInclusive<usize> = 4..=40;
    let name = Some(squash(name)).filter(|name| LENGTHS.contains(&name.len()))?;
    let is_near = |field: &&str| LENGTHS.contains(&field.len()) && strsim::osa_distance(&name, &squash(field)) == 1;
    let is_lacking = |field: &&str| headings.meaning(field).is_some_and(|meaning| !taken.contains_key(&meaning.field));
    headings.field_names().filter(is_near).find(is_lacking)
}
