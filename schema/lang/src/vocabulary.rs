//! A game's definitions, indexed by name, with their parameters read.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde_json::Value;

use crate::definition::{Definition, DefinitionKind, GameSource};
use crate::document::Document;
use crate::finding::Finding;
use crate::ir::Kind;
use crate::names::squash;
use crate::rules::Rules;
use crate::syntax::is_name;
use crate::walk::{Fields, Trail, Walk};

/// Words that every game has unless it defines them itself.
static PRELUDE: LazyLock<Vec<Definition>> =
    LazyLock::new(|| Document::read(include_str!("prelude.yaml")).0.definitions);

#[derive(Debug, Default)]
pub struct Vocabulary {
    entries: Vec<Entry>,
    by_name: HashMap<String, Vec<usize>>,
    /// The `enums` section, for its words' `text`.
    enums: Vec<Value>,
}

#[derive(Debug)]
pub struct Entry {
    pub kind: DefinitionKind,
    pub name: String,
    pub description: String,
    pub params: Vec<Param>,
    /// Squashed words that find it in a search by behaviour: its name, and what it `means`.
    pub words: Vec<String>,
    /// From the prelude rather than the game's own files.
    pub built_in: bool,
    pub body: Fields,
}

#[derive(Debug)]
pub struct Param {
    pub name: String,
    pub holds: ParamType,
    /// Written as an argument would be. Null makes the parameter optional.
    pub default: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamType {
    Number,
    Condition,
    /// Worked out once, when the effect starts.
    Set(Kind),
    /// Worked out each time that the definition uses it.
    Filter,
    Zone,
    Steps,
    Duration,
    Keywords,
    Abilities,
    Price,
    Enum(usize),
}

pub(crate) const PARAM_TYPES: [(&str, ParamType); 14] = [
    ("number", ParamType::Number),
    ("condition", ParamType::Condition),
    ("objects", ParamType::Set(Kind::Objects)),
    ("spaces", ParamType::Set(Kind::Spaces)),
    ("word", ParamType::Set(Kind::Words)),
    ("card", ParamType::Set(Kind::Cards)),
    ("events", ParamType::Set(Kind::Events)),
    ("filter", ParamType::Filter),
    ("zone", ParamType::Zone),
    ("steps", ParamType::Steps),
    ("duration", ParamType::Duration),
    ("keywords", ParamType::Keywords),
    ("abilities", ParamType::Abilities),
    ("price", ParamType::Price),
];

pub(crate) const COMMON_FIELDS: &[&str] = &["description", "text", "params", "means"];

pub(crate) fn own_fields(kind: DefinitionKind) -> &'static [&'static str] {
    match kind {
        DefinitionKind::Effect => &["do", "waive"],
        DefinitionKind::Trigger => &["event", "like", "if", "phase", "zones", "looks_back", "once_each", "cue"],
        DefinitionKind::Condition => &["if"],
        DefinitionKind::Keyword => &["abilities", "permanent", "opaque"],
        DefinitionKind::Term => &["is", "value"],
        DefinitionKind::Duration => &["when", "times", "while"],
    }
}

impl Vocabulary {
    pub(crate) fn read(trail: &mut Trail, source: &GameSource, rules: &Rules) -> Self {
        let enums = rules.enums.iter().map(|(name, _)| source.rules["enums"][name].clone()).collect();
        let mut vocabulary = Self { enums, ..Self::default() };
        let own = source.definitions.iter().map(|definition| (definition, false));
        for (definition, built_in) in own.chain(PRELUDE.iter().map(|definition| (definition, true))) {
            if vocabulary.get(definition.kind, &definition.name).is_some() {
                continue;
            }
            let entry = trail.at(definition.kind.section(), |trail| {
                trail.at(&definition.name, |trail| read_entry(trail, definition, rules))
            });
            if let Some(entry) = entry {
                vocabulary.by_name.entry(entry.name.clone()).or_default().push(vocabulary.entries.len());
                vocabulary.entries.push(Entry { built_in, ..entry });
            }
        }
        vocabulary
    }

    pub fn get(&self, kind: DefinitionKind, name: &str) -> Option<&Entry> {
        self.by_name.get(name)?.iter().map(|&index| &self.entries[index]).find(|entry| entry.kind == kind)
    }

    /// Like [`Self::get`], but `first strike` also finds `FirstStrike`.
    pub fn get_loosely(&self, kind: DefinitionKind, name: &str) -> Option<&Entry> {
        self.get(kind, name).or_else(|| {
            let squashed = squash(name);
            self.of_kind(kind).find(|entry| entry.words[0] == squashed)
        })
    }

    /// How rules text says a word of an enumeration, if the game gives that.
    pub(crate) fn enum_text(&self, enumeration: usize, word: &Value) -> Option<&str> {
        self.enums[enumeration].get(word.as_str()?)?.get("text")?.as_str()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn of_kind(&self, kind: DefinitionKind) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(move |entry| entry.kind == kind)
    }
}

impl Entry {
    pub fn is_opaque(&self) -> bool {
        match self.kind {
            DefinitionKind::Effect => !self.body.contains_key("do"),
            _ => self.body.get("opaque") == Some(&Value::Bool(true)),
        }
    }

    /// Pairs arguments with parameters: a map names them, a list gives them in order, anything else is the first.
    pub fn pair<'v>(&self, arguments: &'v Value) -> Vec<Option<&'v Value>> {
        let mut paired = vec![None; self.params.len()];
        match arguments {
            Value::Null => {}
            Value::Object(named) => paired = self.params.iter().map(|param| named.get(&param.name)).collect(),
            Value::Array(listed) if self.takes_in_order() => {
                paired.iter_mut().zip(listed).for_each(|(slot, item)| *slot = Some(item))
            }
            first => paired.iter_mut().take(1).for_each(|slot| *slot = Some(first)),
        }
        paired
    }

    /// Whether a list is the arguments in order, rather than the first argument.
    pub(crate) fn takes_in_order(&self) -> bool {
        let is_list =
            |param: &Param| matches!(param.holds, ParamType::Steps | ParamType::Keywords | ParamType::Abilities);
        !self.params.first().is_some_and(is_list)
    }
}

fn read_entry(trail: &mut Trail, definition: &Definition, rules: &Rules) -> Option<Entry> {
    let kind = definition.kind;
    let body = match (&definition.body, kind) {
        (Value::String(_), DefinitionKind::Term) => Fields::from_iter([("is".to_owned(), definition.body.clone())]),
        (Value::Null, _) => Fields::new(),
        (body, _) => trail.map(body)?.clone(),
    };
    trail.only(&body, &[COMMON_FIELDS, own_fields(kind)]);
    if !is_name(&definition.name) {
        trail
            .fail("bad-name", "a name is letters, digits and underscores, and not a word of the grammar such as `and`");
    }
    trail.text_field(&body, "text");
    trail.text_field(&body, "description");
    let params = trail.entries(&body, "params", |trail, name, param| {
        let (holds, default) = match param {
            Value::Object(_) => {
                let param = trail.record(param, &["type", "default", "description"])?;
                (
                    trail.required(param, "type", |trail, name| param_type(trail, name, rules))??,
                    param.get("default").cloned(),
                )
            }
            name => (param_type(trail, name, rules)?, None),
        };
        Some(Param { name: name.to_owned(), holds, default })
    });
    let mut words = vec![squash(&definition.name)];
    words.extend(trail.list(&body, "means", Trail::text).iter().map(|word| squash(word)));
    let description = definition.description().to_owned();
    Some(Entry { kind, name: definition.name.clone(), description, params, words, built_in: false, body })
}

fn param_type(trail: &mut Trail, name: &Value, rules: &Rules) -> Option<ParamType> {
    let name = trail.text(name)?;
    let enums = rules.enums.iter().enumerate().map(|(index, (name, _))| (name.as_str(), ParamType::Enum(index)));
    let mut known = enums.chain(PARAM_TYPES);
    let names = known.clone().map(|(name, _)| name);
    let found = known.find(|&(known, _)| known == name).map(|(_, holds)| holds);
    if found.is_none() {
        trail.report(Finding::unknown("unknown-name", "type", &name, names));
    }
    found
}
