//! The `deck` section of a game's rules. Wherever it picks cards out, it does so with a search query.

use std::collections::BTreeSet;

use cardwright_formats::deck::{Entry, MAIN, MAYBE};
use cardwright_lang::names::squash;
use cardwright_lang::{Finding, GameSource};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::demands::{Wording, pattern};
use super::sample::Selector;
use crate::fields::WordField;
use crate::index::Index;
use crate::query::scope::Scope;
use crate::searchable::Searchable;

pub(super) const PATH: &str = "$.rules.deck";

/// The rules of one format, or of the game when no format is named.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rules {
    /// With none, any sections are allowed.
    pub sections: IndexMap<String, Section>,
    pub copies: Option<u32>,
    /// The first that a card matches replaces `copies`.
    pub copy_exceptions: Vec<CopyException>,
    pub banned: Option<String>,
    pub restricted: Option<String>,
    /// The keys of a card's `legalities` that count, if not the format's name. The first that a card has decides.
    #[serde(deserialize_with = "one_or_several")]
    pub legality: Vec<String>,
    pub restricted_means: Restricted,
    /// False for a format, such as a draft, in which a list does not show that the deck is legal.
    pub constructed: Option<bool>,
    pub leader: Option<Leader>,
    /// The cards that the cost curve counts.
    pub curve: Option<String>,
    /// The cards that are played to make mana.
    pub lands: Option<String>,
    pub goldfish: Goldfishing,
    pub opening_hand: u8,
    /// What the first and the second player draw before they first act.
    pub first_turn_draws: [u8; 2],
    pub draws_per_turn: Option<u8>,
    /// Said of every deck of the format.
    pub note: Option<String>,
    /// Arena's code for each set that it knows by another.
    pub arena_sets: IndexMap<String, String>,
}

/// How a deck is played with nobody to stop it.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goldfishing {
    /// The actions that play a spell, and those that play a land.
    pub cast_by: Vec<String>,
    pub land_by: Vec<String>,
    /// The fewest and the most lands of a hand that is kept.
    pub keep: Option<(usize, usize)>,
    /// After so many, any hand is kept.
    pub mulligans: usize,
    /// The cards that are given back where a player may trade some of the opening hand.
    pub replace: Option<String>,
}

impl Default for Goldfishing {
    fn default() -> Self {
        Self { cast_by: vec!["play".into()], land_by: vec!["play".into()], keep: None, mulligans: 2, replace: None }
    }
}

/// What it means that a card's `legalities` call it restricted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Restricted {
    #[default]
    OneCopy,
    NotAsLeader,
    OnlyAsLeader,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Section {
    pub min: u32,
    pub max: Option<u32>,
    /// Other sections whose cards count towards this one's size.
    pub with: Vec<String>,
    /// What may go in it.
    pub cards: Option<String>,
    /// `cards` in words, for messages.
    pub takes: Option<String>,
    /// The section that its cards are part of, where a list may name them again.
    pub within: Option<String>,
    /// A regular expression that finds, in the text of each of its cards, a condition on the deck.
    pub demands: Option<String>,
    /// Where its cards are looked for when a list has no such heading.
    pub from: Option<String>,
    pub ignore_copies: bool,
    pub ignore_legality: bool,
    /// Said of every deck that uses the section.
    pub note: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CopyException {
    pub cards: String,
    /// Any number, if absent.
    pub copies: Option<u32>,
}

/// The section whose cards decide which others the deck may hold.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Leader {
    pub section: String,
    /// A tag of which each card shares a word with a leader. If absent, cards keep within the colour identity.
    pub shares: Option<String>,
    /// The cards that go with any leader.
    pub except: Option<String>,
    /// If there are any, two leaders must be one of these.
    #[serde(default)]
    pub pairs: Vec<Pair>,
    /// The leaders that need another beside them.
    pub never_alone: Option<String>,
    /// The leaders that each add a colour of the player's choice.
    pub chooses_color: Option<String>,
    /// With no colours, a deck may hold the cards of one of these.
    #[serde(default)]
    pub colorless_adds: Vec<String>,
    /// The cards of the section that do not lead. Each leader has one, within its own colour identity.
    pub signatures: Option<String>,
    /// Whether to look for leaders in a list that names none.
    #[serde(default)]
    pub guess: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pair {
    pub one: String,
    /// The same as `one`, if absent.
    pub other: Option<String>,
    /// Whether the one's text must name the other.
    #[serde(default)]
    pub by_name: bool,
    /// A regular expression that must find the same words in both texts.
    pub same: Option<String>,
}

pub(super) struct DeckRules {
    usual: Rules,
    formats: IndexMap<String, Rules>,
    pub wording: Wording,
}

impl DeckRules {
    pub fn of(game: &GameSource) -> Result<Self, Box<Finding>> {
        let mut usual: Map<String, Value> = parse(game.rules.get("deck").cloned().unwrap_or(Map::new().into()), PATH)?;
        let formats = usual.shift_remove("formats").unwrap_or(Map::new().into());
        let formats: IndexMap<String, Map<String, Value>> = parse(formats, &format!("{PATH}.formats"))?;
        // The search for combos reads this itself.
        usual.shift_remove("combo_board");
        let wording = parse(usual.shift_remove("wording").unwrap_or(Map::new().into()), &format!("{PATH}.wording"))?;
        let mut rules = Self { usual: parse(usual.clone().into(), PATH)?, formats: IndexMap::new(), wording };
        let mut complete: IndexMap<String, Map<String, Value>> = IndexMap::new();
        for (name, mut own) in formats {
            let path = format!("{PATH}.formats.{name}");
            let mut fields = match own.shift_remove("like") {
                None => usual.clone(),
                Some(like) => {
                    let like = like.as_str().unwrap_or_default();
                    let unknown =
                        || Finding::unknown("deck-rules", "earlier format", like, complete.keys().map(String::as_str));
                    complete.get(like).ok_or_else(|| unknown().at(format!("{path}.like")))?.clone()
                }
            };
            fields.extend(own);
            rules.formats.insert(name.to_lowercase(), parse(fields.clone().into(), &path)?);
            complete.insert(name, fields);
        }
        Ok(rules)
    }

    pub fn section_names(&self) -> Vec<&str> {
        let all = std::iter::once(&self.usual).chain(self.formats.values());
        all.flat_map(|rules| rules.sections.keys().map(String::as_str)).collect()
    }

    /// Whether the usual rules have a leader.
    pub fn are_led(&self) -> bool {
        self.usual.leader.is_some()
    }

    /// The rules' own formats, but for other names of one, and then those that only the cards know.
    pub fn format_names<C: Searchable>(&self, index: &Index<C>) -> Vec<String> {
        let is_own = |name: &str| self.formats.keys().any(|own| squash(own) == squash(name));
        let is_alias = |name: &str, rules: &Rules| {
            rules.legality.last().is_some_and(|other| squash(other) != squash(name) && is_own(other))
                && rules.banned.is_none()
                && rules.restricted.is_none()
        };
        let own = self.formats.iter().filter(|(name, rules)| !is_alias(name, rules)).map(|(name, _)| name.clone());
        let scope = Scope::of(index);
        let on_cards: BTreeSet<&str> = scope.words(&WordField::Legal).filter(|name| !is_own(name)).collect();
        own.chain(on_cards.into_iter().map(str::to_owned)).collect()
    }

    /// The first format that has a section which the list uses and the usual rules lack.
    pub fn implied_by(&self, entries: &[Entry]) -> Option<String> {
        let mut unusual = entries.iter().filter(|entry| !self.usual.allows(&entry.section));
        let format = unusual
            .find_map(|entry| self.formats.iter().find(|(_, rules)| rules.sections.contains_key(&entry.section)));
        format.map(|(name, _)| name.clone())
    }

    /// A format that only the cards know takes the usual rules. `legality` keeps only the keys that some card has.
    pub fn for_format<C: Searchable>(&self, format: Option<&str>, index: &Index<C>) -> Result<Rules, Box<Finding>> {
        let Some(format) = format else { return Ok(self.usual.clone()) };
        let scope = Scope::of(index);
        let is_on_cards =
            |name: &str| [WordField::Legal, WordField::Banned].iter().any(|field| scope.has_word(field, &squash(name)));
        let mut rules = match self.formats.iter().find(|(name, _)| squash(name) == squash(format)) {
            Some((_, rules)) => rules.clone(),
            None if is_on_cards(format) => {
                let note =
                    format!("the game has no deck rules for {format}, so its usual sizes and copies were checked");
                Rules { note: Some(note), ..self.usual.clone() }
            }
            None => {
                let known = self.formats.keys().map(String::as_str).chain(scope.words(&WordField::Legal));
                return Err(Box::new(Finding::unknown("unknown-format", "format", format, known)));
            }
        };
        let keys = if rules.legality.is_empty() { vec![format.to_owned()] } else { rules.legality };
        rules.legality = keys.iter().map(|key| squash(key)).filter(|key| is_on_cards(key)).collect();
        Ok(rules)
    }

    pub fn faults<C: Searchable>(&self, cards: &Selector<C>) -> Vec<Finding> {
        let formats = self.formats.iter().map(|(name, rules)| (format!("{PATH}.formats.{name}"), rules));
        let mut faults = Vec::from_iter(self.wording.fault());
        for (path, rules) in std::iter::once((PATH.to_owned(), &self.usual)).chain(formats) {
            // A format inherits the faults of the rules that it is like.
            for fault in rules.faults(cards) {
                if !faults.iter().any(|known| known.message == fault.message) {
                    faults.push(fault.at(&path));
                }
            }
        }
        faults
    }
}

impl Section {
    pub fn admits(&self, size: u32) -> bool {
        (self.min..=self.max.unwrap_or(u32::MAX)).contains(&size)
    }
}

impl Rules {
    pub fn allows(&self, section: &str) -> bool {
        self.sections.is_empty() || section == MAYBE || self.sections.contains_key(section)
    }

    pub fn is_constructed(&self) -> bool {
        self.constructed.unwrap_or(true)
    }

    /// The main section and those that count towards its size.
    pub fn is_in_deck(&self, section: &str) -> bool {
        section == MAIN || self.sections.get(MAIN).is_some_and(|main| main.with.iter().any(|other| other == section))
    }

    fn faults<C: Searchable>(&self, cards: &Selector<C>) -> Vec<Finding> {
        let pairs = self.leader.iter().flat_map(|leader| &leader.pairs);
        let queries = (self.sections.values().map(|section| &section.cards))
            .chain([&self.banned, &self.restricted, &self.curve, &self.lands, &self.goldfish.replace])
            .chain(self.leader.iter().flat_map(|it| [&it.except, &it.never_alone, &it.chooses_color, &it.signatures]))
            .chain(pairs.clone().map(|pair| &pair.other))
            .flatten()
            .chain(pairs.clone().map(|pair| &pair.one))
            .chain(self.leader.iter().flat_map(|leader| &leader.colorless_adds))
            .chain(self.copy_exceptions.iter().map(|exception| &exception.cards));
        let mut faults: Vec<Finding> = queries.filter_map(|query| Some(*cards.select(query).err()?)).collect();
        let patterns = self.sections.values().map(|section| &section.demands).chain(pairs.map(|pair| &pair.same));
        faults.extend(patterns.flatten().filter_map(|written| Some(*pattern(written).err()?)));
        let sections = self.sections.values().flat_map(|it| it.with.iter().chain(&it.from).chain(&it.within));
        for name in sections.chain(self.leader.iter().map(|leader| &leader.section)) {
            if !self.sections.contains_key(name) {
                faults.push(Finding::unknown("deck-rules", "section", name, self.sections.keys().map(String::as_str)));
            }
        }
        let impossible = self.sections.iter().filter(|(_, section)| section.max.is_some_and(|max| max < section.min));
        faults.extend(
            impossible.map(|(name, _)| Finding::error("deck-rules", format!("`{name}` has `max` below `min`"))),
        );
        let tags = &cards.index.vocabulary.tags;
        let shared = self.leader.iter().filter_map(|leader| leader.shares.as_ref()).filter(|tag| !tags.contains(tag));
        faults.extend(shared.map(|tag| Finding::unknown("deck-rules", "tag", tag, tags.iter().map(String::as_str))));
        faults
    }
}

fn parse<T: serde::de::DeserializeOwned>(value: Value, path: &str) -> Result<T, Box<Finding>> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let place = format!("{path}.{}", error.path());
        Box::new(Finding::error("deck-rules", error.inner().to_string()).at(place.trim_end_matches('.')))
    })
}

fn one_or_several<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null => Ok(Vec::new()),
        Value::String(one) => Ok(vec![one]),
        several => serde_json::from_value(several).map_err(serde::de::Error::custom),
    }
}
