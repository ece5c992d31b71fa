//! What a game's file adds to the query language.

use cardwright_formats::magic::COLORS;
use cardwright_lang::names::squash;
use cardwright_lang::{Definition, DefinitionKind, GameSource, Use};
use serde_json::Value;

use crate::segment::Aspect;

/// A game's stats, tags and words for behaviour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    pub(crate) game: String,
    pub(crate) stats: Vec<String>,
    pub(crate) tags: Vec<String>,
    pub(crate) behaviour: Vec<(Aspect, String)>,
    /// The triggers that watch only their own card when they are given no argument.
    own_triggers: Vec<String>,
}

impl Vocabulary {
    pub fn of(game: &GameSource) -> Self {
        let names = |section: &str| game.rules.get(section).map(words).unwrap_or_default();
        let mut behaviour = Vec::new();
        for definition in &game.definitions {
            let aspects = match definition.kind {
                DefinitionKind::Trigger => &[Aspect::When][..],
                DefinitionKind::Effect => &[Aspect::Does],
                DefinitionKind::Condition => &[Aspect::If],
                DefinitionKind::Keyword => &[Aspect::When, Aspect::Does],
                _ => &[],
            };
            for word in words(&definition.body["means"]).iter().chain([&definition.name]) {
                behaviour.extend(aspects.iter().map(|&aspect| (aspect, squash(word))));
            }
        }
        let triggers = game.definitions.iter().filter(|definition| definition.kind == DefinitionKind::Trigger);
        let own_triggers =
            triggers.filter(|trigger| is_own_trigger(trigger)).map(|trigger| trigger.name.clone()).collect();
        Self { game: game.key.clone(), stats: names("stats"), tags: names("tags"), behaviour, own_triggers }
    }

    /// Whether the game has Magic's colours and mana.
    pub(crate) fn is_colored(&self) -> bool {
        self.tags.iter().any(|tag| tag == COLORS)
    }

    /// Whether a trigger, as written, watches nothing but its own card.
    pub(crate) fn is_about_itself(&self, trigger: &Use) -> bool {
        match &trigger.arguments {
            Value::Null => self.own_triggers.contains(&trigger.name),
            arguments => says_self(arguments),
        }
    }
}

/// A map's keys, a list's items, or one word.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Object(names) => names.keys().cloned().collect(),
        Value::Array(names) => names.iter().flat_map(words).collect(),
        other => other.as_str().map(str::to_owned).into_iter().collect(),
    }
}

fn is_own_trigger(trigger: &Definition) -> bool {
    ["params", "like", "if"].iter().any(|&field| says_self(&trigger.body[field]))
}

/// Finds `self` as a whole argument or default, or in a test such as `event.target is self`.
fn says_self(value: &Value) -> bool {
    match value {
        Value::String(text) => {
            text.split(" and ").any(|part| part == "self" || part.ends_with(" is self") || part.ends_with("= self"))
        }
        Value::Object(fields) => fields.values().any(says_self),
        Value::Array(items) => items.iter().any(says_self),
        _ => false,
    }
}
