//! A game and its vocabulary, as written and stored.

use serde::Serialize;
use serde_json::{Map, Value};

/// A definition's place among its game's, by kind and name. So it does not depend on the order of files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct DefinitionId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DefinitionKind {
    Effect,
    Trigger,
    Condition,
    Keyword,
    /// A word of the expression language, such as `enemy`.
    Term,
    Duration,
    /// A part of the grammar by which cards' text is read. No card names one.
    Grammar,
}

impl DefinitionKind {
    pub const ALL: [Self; 7] =
        [Self::Effect, Self::Trigger, Self::Condition, Self::Keyword, Self::Term, Self::Duration, Self::Grammar];

    /// The section of a native file that holds definitions of this kind.
    pub fn section(self) -> &'static str {
        match self {
            Self::Effect => "effects",
            Self::Trigger => "triggers",
            Self::Condition => "conditions",
            Self::Keyword => "keywords",
            Self::Term => "terms",
            Self::Duration => "durations",
            Self::Grammar => "grammar",
        }
    }

    pub fn name(self) -> &'static str {
        self.section().trim_end_matches('s')
    }

    /// The code of the finding for a name that no definition of this kind has.
    pub fn unknown_code(self) -> &'static str {
        match self {
            Self::Effect => "unknown-effect",
            Self::Trigger => "unknown-trigger",
            Self::Condition => "unknown-condition",
            Self::Keyword => "unknown-keyword",
            Self::Duration => "unknown-duration",
            Self::Term | Self::Grammar => "unknown-name",
        }
    }
}

/// A named part of a game's vocabulary.
#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    pub kind: DefinitionKind,
    pub name: String,
    /// Everything written under its name.
    pub body: Value,
}

impl Definition {
    /// Its `description`, or failing that its `text`.
    pub fn description(&self) -> &str {
        ["description", "text"].iter().find_map(|field| self.body.get(field)?.as_str()).unwrap_or_default()
    }

    /// An effect with no `do` lives in another engine: it can be searched and audited, but not run.
    pub fn is_opaque(&self) -> bool {
        self.kind == DefinitionKind::Effect && self.body.get("do").is_none()
    }

    pub fn path(&self) -> String {
        format!("$.{}.{}", self.kind.section(), self.name)
    }
}

/// Everything that defines a game, apart from its cards.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameSource {
    pub key: String,
    /// A native file's `rules` section.
    pub rules: Map<String, Value>,
    pub definitions: Vec<Definition>,
}

impl GameSource {
    pub fn name(&self) -> &str {
        self.rules.get("name").and_then(Value::as_str).unwrap_or(&self.key)
    }

    /// Whether its cards' text is read.
    pub fn has_grammar(&self) -> bool {
        self.definitions.iter().any(|definition| definition.kind == DefinitionKind::Grammar)
    }

    /// Adds a definition, in place of the one of its kind and name if there is one.
    pub fn define(&mut self, definition: Definition) {
        match self.definitions.iter_mut().find(|old| old.kind == definition.kind && old.name == definition.name) {
            Some(old) => *old = definition,
            None => self.definitions.push(definition),
        }
    }
}
