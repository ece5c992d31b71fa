//! What a game's file adds to the query language.

use cardwright_lang::builtin::STEPS;
use cardwright_lang::deeds::{self, Deed, word};
use cardwright_lang::names::{spaced, squash};
use cardwright_lang::rules::BUILT_IN_EVENTS;
use cardwright_lang::tree::Definition;
use cardwright_lang::{DefinitionKind, Game, GameSource};
use indexmap::IndexSet;
use serde_json::Value;

use crate::facts::flags;
use crate::fields::Aspect;
use crate::settings::Settings;

/// The words that mean the same in every game.
pub(crate) const WHEN: [&str; 10] =
    ["enters", "dies", "attacks", "deals_damage", "takes_damage", "healed", "draws", "cast", "turn_start", "turn_end"];
pub(crate) const DOES: [&str; 11] =
    ["draw", "damage", "heal", "destroy", "exile", "discard", "sacrifice", "create", "buff", "counter", "search"];

/// A game's stats, tags and words for behaviour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    pub(crate) game: String,
    /// The code of the one that its cards are written in.
    pub(crate) language: String,
    pub(crate) stats: Vec<String>,
    pub(crate) tags: Vec<String>,
    layouts: Vec<String>,
    pub(crate) settings: Settings,
    /// Each word squashed, and as the game spells it.
    pub(crate) behaviour: Vec<(Aspect, String, String)>,
    /// These are as deeds spell them.
    types: Vec<String>,
    pub(crate) zones: Vec<String>,
    /// All that a deed's verbs, object and manner may have.
    pub(crate) deed_words: IndexSet<String>,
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
        let (events, built_in) = (names("events"), BUILT_IN_EVENTS.map(str::to_owned));
        let verbs = deeds::VERBS.into_iter().chain(STEPS.iter().map(|step| step.name)).map(str::to_owned);
        behaviour.extend(verbs.chain(events.clone()).map(|verb| (Aspect::Does, squash(&verb), verb)));
        behaviour.extend(events.into_iter().chain(built_in).map(|event| (Aspect::When, squash(&event), event)));
        let section = |name: &str| game.rules.get(name).and_then(Value::as_object).into_iter().flatten();
        let flags = section("notes").filter(|(_, holds)| *holds == "flag").map(|(name, _)| name.clone());
        let subtypes = section("subtypes").flat_map(|(_, members)| words(members));
        let types: Vec<String> = names("types").iter().map(|name| word(name)).chain(["player".into()]).collect();
        let verbs = behaviour.iter().filter(|(aspect, ..)| *aspect != Aspect::If).map(|(_, verb, _)| verb.clone());
        let common = WHEN.into_iter().chain(DOES).chain(deeds::WORDS).map(word);
        let deed_words =
            common.chain(types.clone()).chain(verbs).chain(flags.chain(subtypes).map(|it| word(&it))).collect();
        Self {
            game: game.key.clone(),
            language: game.languages().swap_remove(0),
            stats: names("stats"),
            tags: names("tags"),
            layouts: names("layouts"),
            settings: Settings::of(game).unwrap_or_default(),
            behaviour,
            types,
            zones: names("zones").iter().map(|name| word(name)).collect(),
            deed_words,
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

    /// The types that a deed's object may have.
    pub(crate) fn types_of<'a>(&self, deed: &'a Deed) -> impl Iterator<Item = &'a str> {
        deed.object.split(' ').filter(|word| self.types.iter().any(|known| known == word))
    }

    /// A squashed word of behaviour as it is written, for a sentence.
    pub(crate) fn spelled(&self, aspect: Aspect, word: &str) -> String {
        let shared = WHEN.into_iter().chain(DOES).find(|name| squash(name) == word);
        let own = || self.behaviour.iter().find(|(kind, squashed, _)| *kind == aspect && squashed == word);
        spaced(shared.or_else(|| Some(&own()?.2)).unwrap_or(word))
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
