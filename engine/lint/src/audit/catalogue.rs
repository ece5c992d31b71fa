//! A list of another engine's effects, as JSON, JSON lines, YAML, CSV or a workbook.

use cardwright_formats::csv::{Row, Table, list};
use cardwright_formats::workbook;
use cardwright_lang::{Finding, source};
use serde_json::Value;

use super::{Described, Parameter};

/// Fields and columns other than an effect's own are ignored.
pub fn read(text: &str) -> Result<Vec<Described>, Box<Finding>> {
    let table = workbook::is_encoded(text.as_bytes()).then(|| workbook::as_text(text.as_bytes())).transpose()?;
    let text = source::without_bom(table.as_deref().unwrap_or(text));
    if Table::recognises(text) {
        let table = Table::read(text)?;
        table.require("name")?;
        return table.rows.iter().map(|row| from_row(&table, row)).collect();
    }
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let first = text.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
    let is_json_lines = first.starts_with('{') && source::parse(first).is_ok_and(|first| first.get("name").is_some());
    if is_json_lines {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let read = |line: &str| source::parse(line).and_then(|value| from_value(&value, "$"));
        return lines.map(|(number, line)| read(line).map_err(|finding| on_line(*finding, number))).collect();
    }
    let whole = source::parse(text)?;
    let (root, effects) = whole.get("effects").map_or(("$", &whole), |effects| ("$.effects", effects));
    let Value::Array(effects) = effects else {
        let message =
            if whole.is_null() { "the file is empty" } else { "expected a list of effects, each with a `name`" };
        return Err(Box::new(Finding::error(if whole.is_null() { "empty-file" } else { "wrong-type" }, message)));
    };
    let read = effects.iter().enumerate().map(|(index, effect)| from_value(effect, &format!("{root}[{index}]")));
    read.collect::<Result<_, _>>().map_err(|mut finding| {
        source::locate(text, std::slice::from_mut(&mut *finding));
        finding
    })
}

fn on_line(finding: Finding, line: u32) -> Box<Finding> {
    Box::new(Finding { line: Some(line), column: None, ..finding })
}

fn from_value(value: &Value, path: &str) -> Result<Described, Box<Finding>> {
    let mut value = value.clone();
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|_, field| !field.is_null());
        // Tools that pass through a spreadsheet or a data frame write `3.0` or `"3"`.
        if let Some(uses) = fields.get_mut("uses") {
            let written = uses.as_str().map_or_else(|| uses.to_string(), str::to_owned);
            let wrong = || Finding::error("wrong-type", format!("`uses` must be a whole number, not `{written}`"));
            *uses = Table::number(&written).ok_or_else(|| wrong().at(format!("{path}.uses")))?.into();
        }
    }
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = format!("{path}.{}", error.path());
        Box::new(Finding::error("wrong-type", error.inner().to_string()).at(path.trim_end_matches('.')))
    })
}

fn from_row(table: &Table, row: &Row) -> Result<Described, Box<Finding>> {
    let cell = |name| table.cell(row, name);
    let wrong = |name: &str, wanted: &str, found: &str| {
        on_line(Finding::error("wrong-type", format!("`{name}` must be {wanted}, not `{found}`")), row.line)
    };
    let name = cell("name").ok_or_else(|| on_line(Finding::error("missing-field", "the name is blank"), row.line))?;
    let uses = cell("uses")
        .map(|uses| Table::number(uses).map(i64::from).ok_or_else(|| wrong("uses", "a whole number", uses)));
    let implemented =
        cell("implemented").map(|flag| Table::flag(flag).ok_or_else(|| wrong("implemented", "true or false", flag)));
    let params = match cell("params").or(cell("parameters")).unwrap_or_default() {
        json if json.starts_with('[') => {
            serde_json::from_str(json).map_err(|_| wrong("params", "a list of names and types", json))?
        }
        plain => list(plain).map(parameter).collect(),
    };
    Ok(Described {
        name: name.to_owned(),
        description: cell("description").map(str::to_owned),
        params,
        uses: uses.transpose()?,
        implemented: implemented.transpose()?,
        waive: cell("waive").map(str::to_owned),
    })
}

/// `filter: GroupFilter`
fn parameter(written: &str) -> Parameter {
    let (name, holds) = written.split_once(':').unwrap_or((written, ""));
    Parameter { name: name.trim().to_owned(), holds: holds.trim().to_owned() }
}
