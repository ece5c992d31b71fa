//! What a game's file adds to the query language.

use cardwright_lang::names::squash;
use cardwright_lang::tree::{Definition, DefinitionBody, Node, Primitive, Symbol, Verb, Visit};
use cardwright_lang::{DefinitionKind, Game, GameSource};
use indexmap::IndexSet;
use serde_json::Value;

use crate::facts::flags;
use crate::segment::Aspect;
use crate::settings::Settings;

/// The words that mean the same in every game.
pub(crate) const WHEN: [&str; 10] =
    ["enters", "dies", "attacks", "deals_damage", "takes_damage", "healed", "draws", "cast", "turn_start", "turn_end"];
pub(crate) const DOES: [&str; 11] =
    ["draw", "damage", "heal", "destroy", "exile", "discard", "sacrifice", "create", "buff", "counter", "search"];

/// The effects that set off triggers in every game. A game's definitions add the events that they raise.
const USUAL_CAUSES: [(&str, &str); 7] = [
    ("create", "enters"),
    ("destroy", "dies"),
    ("sacrifice", "dies"),
    ("damage", "takesdamage"),
    ("damage", "dealsdamage"),
    ("heal", "healed"),
    ("draw", "draws"),
];
/// What a card does by itself, so that no other card's effect makes it happen to that card.
const OWN_DOING: [&str; 4] = ["enters", "cast", "attacks", "dealsdamage"];

/// An effect that makes happen what a trigger listens for. Both are squashed words of behaviour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    pub effect: String,
    pub trigger: String,
    /// Whether it also suits a trigger that watches only its own card.
    pub reaches_own: bool,
}

/// A game's stats, tags and words for behaviour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    pub(crate) game: String,
    pub(crate) stats: Vec<String>,
    pub(crate) tags: Vec<String>,
    layouts: Vec<String>,
    pub(crate) settings: Settings,
    /// Each word squashed, and as the game spells it.
    pub(crate) behaviour: Vec<(Aspect, String, String)>,
    pub(crate) causes: Vec<Cause>,
}

impl Vocabulary {
    /// For a game that has not been compiled.
    pub fn of(game: &GameSource) -> Self {
        Self::new(game, game.parse_definitions().tree.all())
    }

    pub fn of_game(game: &Game) -> Self {
        Self::new(game.source(), game.definitions.all())
    }

    fn new(game: &GameSource, definitions: &[Definition]) -> Self {
        let names = |section: &str| game.rules.get(section).map(words).unwrap_or_default();
        let mut behaviour = Vec::new();
        for definition in definitions {
            let aspects = match definition.kind {
                DefinitionKind::Trigger => &[Aspect::When][..],
                DefinitionKind::Effect => &[Aspect::Does],
                DefinitionKind::Condition => &[Aspect::If],
                DefinitionKind::Keyword => &[Aspect::When, Aspect::Does],
                _ => &[],
            };
            for word in definition.means.iter().chain([&definition.name]) {
                behaviour.extend(aspects.iter().map(|&aspect| (aspect, squash(word), word.clone())));
            }
        }
        Self {
            game: game.key.clone(),
            stats: names("stats"),
            tags: names("tags"),
            layouts: names("layouts"),
            settings: Settings::of(game).unwrap_or_default(),
            behaviour,
            causes: causes(definitions),
        }
    }

    /// Whether the game has Magic's colours and mana.
    pub(crate) fn is_colored(&self) -> bool {
        self.settings.magic_colors
    }

    /// The values of `is:`, as they are spelled.
    pub(crate) fn flags(&self) -> impl Iterator<Item = &str> {
        let own = self.settings.is.keys().chain(&self.layouts).map(String::as_str);
        flags::built_in(self.is_colored()).map(|flag| flag.name).chain(own)
    }

    /// What completes "it is …" for a squashed value of `is:`, unless that is a layout.
    pub(crate) fn flag_meaning(&self, word: &str) -> Option<&str> {
        let built_in = flags::built_in(self.is_colored()).find(|flag| flag.name == word).map(|flag| flag.meaning);
        let declared = || self.settings.is.iter().find(|(name, _)| squash(name) == word);
        built_in.or_else(|| declared().map(|(name, flag)| flag.description.as_ref().unwrap_or(name).as_str()))
    }

    /// A squashed word of behaviour as it is written, for a sentence.
    pub(crate) fn spelled(&self, aspect: Aspect, word: &str) -> String {
        let shared = WHEN.into_iter().chain(DOES).find(|name| squash(name) == word);
        let own = || self.behaviour.iter().find(|(kind, squashed, _)| *kind == aspect && squashed == word);
        shared.or_else(|| Some(&own()?.2)).unwrap_or(word).replace('_', " ")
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

fn causes(definitions: &[Definition]) -> Vec<Cause> {
    let word = |definition: &Definition| squash(definition.means.first().unwrap_or(&definition.name));
    let mut pairs: IndexSet<(String, String)> =
        USUAL_CAUSES.map(|(effect, trigger)| (effect.into(), trigger.into())).into();
    for effect in definitions.iter().filter(|definition| definition.kind == DefinitionKind::Effect) {
        let events = raised(effect);
        let listens = |trigger: &&Definition| {
            matches!(&trigger.body, DefinitionBody::Trigger(pattern)
                if pattern.events.iter().any(|event| events.contains(&event.as_str())))
        };
        pairs.extend(definitions.iter().filter(listens).map(|trigger| (word(effect), word(trigger))));
    }
    // Destruction is aimed at an opponent's cards.
    let reaches_own = |effect: &str, trigger: &str| effect != "destroy" && !OWN_DOING.contains(&trigger);
    pairs
        .into_iter()
        .map(|(effect, trigger)| Cause { reaches_own: reaches_own(&effect, &trigger), effect, trigger })
        .collect()
}

/// The events that an effect's own steps raise.
fn raised(effect: &Definition) -> Vec<&str> {
    let mut events = Vec::new();
    effect.body.visit(&mut |node| {
        if let Node::Step(step) = node
            && let Verb::Primitive(primitive) = &step.verb.node
            && let Primitive::Raise(occurrence) = &**primitive
            && let Symbol::Named(event) = &occurrence.event.node
        {
            events.push(event.as_str());
        }
    });
    events
}
