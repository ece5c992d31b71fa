//! The mapping table, read once from the YAML files beside this one.

use std::collections::HashMap;
use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value};

const POSITIONS: [&str; 9] = [
    include_str!("table/card.yaml"),
    include_str!("table/triggers.yaml"),
    include_str!("table/statics.yaml"),
    include_str!("table/costs.yaml"),
    include_str!("table/effects.yaml"),
    include_str!("table/pipelines.yaml"),
    include_str!("table/flow.yaml"),
    include_str!("table/values.yaml"),
    include_str!("table/filters.yaml"),
];

pub(super) static TABLE: LazyLock<Table> = LazyLock::new(|| cardwright_interrupt::shielded(Table::load));

pub(super) struct Table {
    /// By position, then by tag.
    pub rules: HashMap<String, IndexMap<String, Vec<Rule>>>,
    pub settings: Settings,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Settings {
    pub cosmetic: Vec<String>,
    pub spell_fields: Vec<String>,
    pub movers: Vec<String>,
    pub scope: Map<String, Value>,
    pub filter_words: HashMap<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rule {
    pub when: Map<String, Value>,
    pub targets: Vec<String>,
    pub with: Map<String, Value>,
    pub out: Value,
    pub then: Option<Pass>,
    pub takes: usize,
    /// The paths that the rule accounts for.
    pub reads: Vec<String>,
    /// Those of them that have no default.
    #[serde(skip)]
    pub needs: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Pass {
    Follow,
    Token,
    Gap,
}

/// `<path:Position|separator=default>`, or with `?` in place of a default.
pub(super) struct Hole<'t> {
    pub path: &'t str,
    pub position: Option<&'t str>,
    pub separator: Option<&'t str>,
    pub default: Option<&'t str>,
    pub optional: bool,
}

impl<'t> Hole<'t> {
    /// The first hole in a template, with the text before and after it.
    pub fn next(text: &'t str) -> Option<(&'t str, Self, &'t str)> {
        let opens = |at: &usize| text[at + 1..].starts_with(|c: char| c.is_alphanumeric() || c == '@' || c == '.');
        let start = text.match_indices('<').map(|(at, _)| at).find(opens)?;
        let (inside, after) = text[start + 1..].split_once('>')?;
        let cut = |text: &'t str, mark| text.split_once(mark).map_or((text, None), |(a, b)| (a, Some(b)));
        let (rest, default) = cut(inside.trim_end_matches('?'), '=');
        let (rest, separator) = cut(rest, '|');
        let (path, position) = cut(rest, ':');
        let path = path.trim_start_matches('.');
        Some((&text[..start], Self { path, position, separator, default, optional: inside.ends_with('?') }, after))
    }
}

impl Table {
    /// The files are part of the program, and a test reads them, so a mistake in them never reaches a user.
    fn load() -> Self {
        let parse = |text| cardwright_lang::source::parse(text).expect("the table is YAML");
        let mut rules: HashMap<String, IndexMap<String, Vec<Rule>>> = HashMap::new();
        for file in POSITIONS {
            let positions: IndexMap<String, Map<String, Value>> =
                serde_json::from_value(parse(file)).expect("a table file maps positions to tags");
            for (position, tags) in positions {
                let known = rules.entry(position).or_default();
                for (tags, written) in tags {
                    for tag in tags.split_whitespace() {
                        known.entry(tag.to_owned()).or_default().extend(Rule::all(&written));
                    }
                }
            }
        }
        let settings = serde_json::from_value(parse(include_str!("table/settings.yaml"))).expect("sound settings");
        Self { rules, settings }
    }

    pub fn is_cosmetic(&self, field: &str) -> bool {
        self.settings.cosmetic.iter().any(|known| known == field)
    }
}

impl Rule {
    fn all(written: &Value) -> Vec<Self> {
        let is_rule = |value: &Value| value.get("out").is_some();
        let read = |value: &Value| serde_json::from_value(value.clone()).expect("a rule has only known fields");
        let mut rules = match written {
            Value::Array(cases) if cases.first().is_some_and(is_rule) => cases.iter().map(read).collect(),
            _ if is_rule(written) => vec![read(written)],
            _ => vec![Self { out: written.clone(), ..Self::default() }],
        };
        rules.iter_mut().for_each(Self::list_paths);
        rules
    }

    fn list_paths(&mut self) {
        let mut holes = Vec::new();
        self.with.values().chain([&self.out]).for_each(|template| holes_in(template, &mut holes));
        holes.retain(|hole| !hole.path.starts_with('@'));
        let needed = holes.iter().filter(|hole| !hole.optional && hole.default.is_none());
        self.needs = needed.map(|hole| hole.path.to_owned()).collect();
        self.reads.extend(holes.iter().map(|hole| hole.path.to_owned()).chain(self.targets.iter().cloned()));
        for (path, pattern) in &self.when {
            match pattern.as_str() {
                Some(test) if test.starts_with(['*', '~', '!']) => {}
                _ if pattern.is_object() => self.reads.push(path.clone()),
                Some(test) if test.starts_with('=') => self.reads.push(path.clone()),
                _ => self.reads.push(format!("{path}.type")),
            }
        }
    }
}

fn holes_in<'t>(template: &'t Value, holes: &mut Vec<Hole<'t>>) {
    match template {
        Value::String(text) => {
            let mut rest = text.as_str();
            while let Some((_, hole, after)) = Hole::next(rest) {
                holes.push(hole);
                rest = after;
            }
        }
        Value::Array(items) => items.iter().for_each(|item| holes_in(item, holes)),
        Value::Object(fields) => {
            for (name, value) in fields {
                holes.extend(Hole::next(name).map(|(_, hole, _)| hole));
                holes_in(value, holes);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_that_a_hole_names_exists() {
        let mut holes = Vec::new();
        for rule in TABLE.rules.values().flat_map(IndexMap::values).flatten() {
            rule.with.values().chain([&rule.out]).for_each(|template| holes_in(template, &mut holes));
        }
        let is_known = |name: &str| {
            name.starts_with('@')
                || TABLE.rules.contains_key(name)
                || ["Name", "Counted", "Collected", "Lower", "Capitalised"].contains(&name)
        };
        let unknown: Vec<&str> = holes.iter().filter_map(|hole| hole.position).filter(|name| !is_known(name)).collect();
        assert!(holes.len() > 500 && unknown.is_empty(), "{unknown:?}");
    }
}
