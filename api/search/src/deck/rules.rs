//! The `deck` section of a game's rules. Wherever it picks cards out, it does so with a search query.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use cardwright_formats::deck::{Entry, MAIN, MAYBE};
use cardwright_lang::names::squash;
use cardwright_lang::{Finding, GameSource};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::index::Index;
use crate::query::scope::Scope;
use crate::query::{Operator, Query, QueryError};
use crate::results::{Results, search};
use crate::searchable::Searchable;
use crate::segment::WordField;

const PATH: &str = "$.rules.deck";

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
    /// The key of a card's `legalities` that counts, if it is not the format's name.
    pub legality: Option<String>,
    /// False for a format, such as a draft, in which a list does not show that the deck is legal.
    pub constructed: Option<bool>,
    pub leader: Option<Leader>,
    /// The cards that the cost curve counts.
    pub curve: Option<String>,
    pub opening_hand: u8,
    /// What the first and the second player draw before they first act.
    pub first_turn_draws: [u8; 2],
    pub draws_per_turn: Option<u8>,
    /// Said of every deck of the format.
    pub note: Option<String>,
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
}

pub(super) struct DeckRules {
    usual: Rules,
    formats: IndexMap<String, Rules>,
}

impl DeckRules {
    pub fn of(game: &GameSource) -> Result<Self, Box<Finding>> {
        let mut usual: Map<String, Value> = parse(game.rules.get("deck").cloned().unwrap_or(Map::new().into()), PATH)?;
        let formats = usual.shift_remove("formats").unwrap_or(Map::new().into());
        let formats: IndexMap<String, Map<String, Value>> = parse(formats, &format!("{PATH}.formats"))?;
        let mut rules = Self { usual: parse(usual.clone().into(), PATH)?, formats: IndexMap::new() };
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
            rules.legality.as_deref().is_some_and(|other| squash(other) != squash(name) && is_own(other))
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

    /// A format that only the cards know takes the usual rules. `legality` is left set only if some card has it.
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
        rules.legality = Some(squash(rules.legality.as_deref().unwrap_or(format))).filter(|name| is_on_cards(name));
        Ok(rules)
    }

    pub fn faults<C: Searchable>(&self, index: &Index<C>) -> Vec<Finding> {
        let formats = self.formats.iter().map(|(name, rules)| (format!("{PATH}.formats.{name}"), rules));
        let mut faults: Vec<Finding> = Vec::new();
        for (path, rules) in std::iter::once((PATH.to_owned(), &self.usual)).chain(formats) {
            // A format inherits the faults of the rules that it is like.
            for fault in rules.faults(index) {
                if !faults.iter().any(|known| known.message == fault.message) {
                    faults.push(fault.at(&path));
                }
            }
        }
        faults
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

    fn faults<C: Searchable>(&self, index: &Index<C>) -> Vec<Finding> {
        let pairs = self.leader.iter().flat_map(|leader| &leader.pairs);
        let queries = (self.sections.values().map(|section| &section.cards))
            .chain([&self.banned, &self.restricted, &self.curve])
            .chain(self.leader.iter().map(|leader| &leader.except))
            .chain(pairs.clone().map(|pair| &pair.other))
            .flatten()
            .chain(pairs.map(|pair| &pair.one))
            .chain(self.copy_exceptions.iter().map(|exception| &exception.cards));
        let mut faults: Vec<Finding> = queries.filter_map(|query| Some(*select(index, query).err()?)).collect();
        let sections = self.sections.values().flat_map(|section| section.with.iter().chain(&section.from));
        for name in sections.chain(self.leader.iter().map(|leader| &leader.section)) {
            if !self.sections.contains_key(name) {
                faults.push(Finding::unknown("deck-rules", "section", name, self.sections.keys().map(String::as_str)));
            }
        }
        let impossible = self.sections.iter().filter(|(_, section)| section.max.is_some_and(|max| max < section.min));
        faults.extend(
            impossible.map(|(name, _)| Finding::error("deck-rules", format!("`{name}` has `max` below `min`"))),
        );
        let tags = &index.vocabulary.tags;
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

/// Runs each query of the rules once, however many formats share it.
pub(super) struct Selector<C> {
    pub index: Index<C>,
    selected: Mutex<HashMap<String, Arc<Results<C>>>>,
}

impl<C: Searchable> Selector<C> {
    pub fn new(index: &Index<C>) -> Self {
        Self { index: index.clone(), selected: Mutex::default() }
    }

    pub fn select(&self, query: &str) -> Result<Arc<Results<C>>, Box<Finding>> {
        let mut selected = self.selected.lock().unwrap_or_else(PoisonError::into_inner);
        if !selected.contains_key(query) {
            selected.insert(query.to_owned(), Arc::new(select(&self.index, query)?));
        }
        Ok(selected[query].clone())
    }
}

/// The cards, tokens included, that a query in the rules picks out.
fn select<C: Searchable>(index: &Index<C>, query: &str) -> Result<Results<C>, Box<Finding>> {
    let run = || search([index], &Query::all([Query::parse(query)?, Query::term("include", Operator::Has, "extras")]));
    run().map_err(|error: QueryError| {
        Box::new(Finding::error("deck-rules", format!("in the query `{query}`: {error}")).at(PATH))
    })
}
