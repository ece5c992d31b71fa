//! Reading scenario files.

use cardwright_lang::{Finding, source};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Action, Scenario};

impl Scenario {
    /// Reads a file's text: one scenario in YAML or JSON, a list of them, or one JSON object on each line.
    pub fn read_all(text: &str) -> Result<Vec<Self>, Box<Finding>> {
        let text = source::without_bom(text);
        let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let is_whole = |(line, _): (&str, u32)| {
            line.trim_start().starts_with('{') && serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok()
        };
        if !lines.clone().next().is_some_and(is_whole) {
            return read_document(text);
        }
        lines.try_fold(Vec::new(), |mut all, (line, number)| {
            let read = serde_json::from_str(line)
                .map_err(|error| Box::new(Finding::error("syntax", error.to_string())))
                .and_then(|value| typed(&value, "$"));
            all.push(read.map_err(|finding| Finding { line: Some(number), ..*finding })?);
            Ok(all)
        })
    }

    /// Reads one scenario that is already JSON.
    pub fn from_value(value: &Value) -> Result<Self, Box<Finding>> {
        typed(value, "$")
    }
}

impl Action {
    /// Reads one action in YAML or JSON.
    pub fn read(text: &str) -> Result<Self, Box<Finding>> {
        typed(&source::parse(text)?, "$")
    }
}

fn read_document(text: &str) -> Result<Vec<Scenario>, Box<Finding>> {
    let scenarios = match source::parse(text)? {
        Value::Null => Err(Box::new(Finding::error("empty-file", "the file is empty"))),
        Value::Array(list) => {
            list.iter().enumerate().map(|(index, value)| typed(value, &format!("$[{index}]"))).collect()
        }
        one => typed(&one, "$").map(|scenario| vec![scenario]),
    };
    scenarios.map_err(|mut finding| {
        source::locate(text, std::slice::from_mut(&mut finding));
        finding
    })
}

/// Deserialises with the path of a mistake and, for an unknown name, the nearest known one.
pub(crate) fn typed<T: DeserializeOwned>(value: &Value, root: &str) -> Result<T, Box<Finding>> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let (path, message) = (error.path().to_string(), error.inner().to_string());
        let mut quoted = message.split('`').skip(1).step_by(2);
        let finding = match (message.split(' ').take(2).collect::<Vec<_>>().as_slice(), quoted.next()) {
            (["unknown", "field"], Some(name)) => Finding::unknown("unknown-field", "field", name, quoted),
            (["unknown", "variant"], Some(name)) => Finding::unknown("unknown-name", "name", name, quoted),
            (["missing", "field"], Some(name)) => Finding::error("missing-field", format!("`{name}` is required")),
            _ => Finding::error("wrong-type", message.as_str()),
        };
        Box::new(finding.at(if path == "." { root.to_owned() } else { format!("{root}.{path}") }))
    })
}
