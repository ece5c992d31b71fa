//! How two versions of a game's rules and definitions differ, once what was only renamed is set aside.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use cardwright_lang::names::is_name_part;
use cardwright_lang::renaming::{Renamed, Renaming};
use cardwright_lang::word::Word;
use cardwright_lang::{DefinitionKind, GameSource};
use cardwright_store::{Action, StoredGame};
use serde::Serialize;
use serde_json::Value;

use super::values::{Difference, differences_in_order};
use super::{Versions, action};
use crate::library::{View, same_text};

/// Each is sought wherever anything is named.
const MOST_RENAMINGS: usize = 50;
/// The fields of a definition that no run depends on.
const WORDING: [&str; 4] = ["description", "text", "reads", "waive"];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DefinitionChange {
    pub kind: DefinitionKind,
    pub name: String,
    /// Its name before, if only that changed.
    pub renamed_from: Option<String>,
    pub action: Action,
    pub draft: bool,
    pub differences: Vec<Difference>,
    /// It runs otherwise and the rules are built from it, so any card may play otherwise.
    pub used_by_rules: bool,
}

pub(super) struct Vocabularies<'v> {
    views: Versions<'v, View>,
    /// The old one has the new names.
    sources: [Cow<'v, GameSource>; 2],
    pub renamings: Vec<Renaming>,
    /// The definitions that run otherwise, or are in only one version.
    changed: BTreeSet<(DefinitionKind, String)>,
}

type Bodies<'s> = BTreeMap<(DefinitionKind, &'s str), &'s Value>;

fn bodies(source: &GameSource) -> Bodies<'_> {
    source.definitions.iter().map(|each| ((each.kind, each.name.as_str()), &each.body)).collect()
}

/// Each definition of either, with its two bodies.
fn paired<'s>(sources: &'s [Cow<'_, GameSource>; 2]) -> Vec<((DefinitionKind, &'s str), Versions<'s, Value>)> {
    let both = sources.each_ref().map(|source| bodies(source));
    let ids: BTreeSet<_> = both.iter().flat_map(BTreeMap::keys).copied().collect();
    ids.into_iter().map(|id| (id, both.each_ref().map(|bodies| bodies.get(&id).copied()))).collect()
}

fn runs_alike([old, new]: Versions<'_, Value>) -> bool {
    let running = |body: &Value| {
        let mut body = body.clone();
        body.as_object_mut().into_iter().for_each(|fields| fields.retain(|name, _| !WORDING.contains(&name.as_str())));
        body
    };
    old.zip(new).is_some_and(|(old, new)| same_text(old, new) || same_text(&running(old), &running(new)))
}

impl<'v> Vocabularies<'v> {
    pub fn of(views: Versions<'v, View>) -> Self {
        let mut sources = views.map(|view| view.map_or_else(Cow::default, |view| Cow::Borrowed(view.game.source())));
        let mut renamings = Vec::new();
        if let [Some(old), Some(new)] = views {
            renamings = renamed_definitions([old, new]).into_iter().chain(renamed_cards(old, new)).collect();
            renamings.truncate(MOST_RENAMINGS);
            if !renamings.is_empty() {
                sources[0] = Cow::Owned(old.game.renamed(&renamings));
            }
        }
        let changed = paired(&sources).into_iter().filter(|&(_, bodies)| !runs_alike(bodies));
        let changed = changed.map(|((kind, name), _)| (kind, name.to_owned())).collect();
        Self { views, sources, renamings, changed }
    }

    pub fn is_changed(&self, kind: DefinitionKind, name: &str) -> bool {
        self.changed.contains(&(kind, name.to_owned()))
    }

    pub fn has_changed_definitions(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn has_changed_grammar(&self) -> bool {
        self.changed.iter().any(|(kind, _)| *kind == DefinitionKind::Grammar)
    }

    pub fn has_changed_section(&self, name: &str) -> bool {
        self.sources[0].rules.get(name) != self.sources[1].rules.get(name)
    }

    /// None for a game that is in only one version.
    pub fn rules(&self) -> Vec<Difference> {
        let [old, new] = self.sources.each_ref().map(|source| {
            let mut sections = source.rules.clone();
            sections.sort_keys();
            Value::from(sections)
        });
        if action(self.views) == Action::Updated { differences_in_order(&old, &new) } else { Vec::new() }
    }

    /// Every definition of either version.
    pub fn definitions(&self) -> Vec<DefinitionChange> {
        let change = |((kind, name), bodies): ((DefinitionKind, &str), Versions<'_, Value>)| {
            let is_its = |each: &&Renaming| matches!(each.of, Renamed::Definition(of) if of == kind) && each.to == name;
            let in_rules = |view: &View| {
                view.game.definitions.get(kind, name).is_some_and(|own| view.game.used_by_rules.contains(&own.id))
            };
            DefinitionChange {
                kind,
                name: name.into(),
                renamed_from: self.renamings.iter().find(is_its).map(|renaming| renaming.from.clone()),
                action: action(bodies),
                draft: false,
                differences: match bodies {
                    [Some(old), Some(new)] if !same_text(old, new) => differences_in_order(old, new),
                    _ => Vec::new(),
                },
                used_by_rules: action(self.views) == Action::Updated
                    && self.is_changed(kind, name)
                    && self.views.into_iter().flatten().any(in_rules),
            }
        };
        paired(&self.sources).into_iter().map(change).collect()
    }
}

/// Says which are drafts, and keeps only those that differ, if only in that.
pub(super) fn keep_changed(definitions: &mut Vec<DefinitionChange>, stored: Versions<'_, StoredGame>) {
    definitions.retain_mut(|each| {
        let names = [each.renamed_from.as_ref().unwrap_or(&each.name), &each.name];
        let [was, is] = [0, 1].map(|side| stored[side].is_some_and(|game| game.is_draft(each.kind, names[side])));
        each.draft = if each.action == Action::Deleted { was } else { is };
        if each.action == Action::Updated && was != is {
            each.differences.push(Difference {
                path: "$.draft".into(),
                before: Some(was.into()),
                after: Some(is.into()),
            });
        }
        each.action != Action::Updated || each.renamed_from.is_some() || !each.differences.is_empty()
    });
}

/// A definition that is gone has been renamed if just one that is new says the same, apart from such names.
fn renamed_definitions(views: [&View; 2]) -> Vec<Renaming> {
    let [old, new] = views.map(|view| bodies(view.game.source()));
    let unshared = [(&old, &new), (&new, &old)]
        .map(|(own, other)| Vec::from_iter(own.iter().filter(|(id, _)| !other.contains_key(id))));
    let names: BTreeSet<&str> = unshared.iter().flatten().map(|(id, _)| id.1).collect();
    let mut alike = BTreeMap::<_, [Vec<&str>; 2]>::new();
    for (side, definitions) in unshared.iter().enumerate() {
        for &(&(kind, name), body) in definitions {
            let written = body.to_string();
            let words = written.split(|c| !is_name_part(c)).filter(|word| !names.contains(word));
            alike.entry((kind, Vec::from_iter(words).join(" "))).or_default()[side].push(name);
        }
    }
    let renaming = |((kind, _), [gone, added]): (_, [Vec<&str>; 2])| match (&gone[..], &added[..]) {
        (&[from], &[to]) => Some(Renaming { of: Renamed::Definition(kind), from: from.into(), to: to.into() }),
        _ => None,
    };
    alike.into_iter().filter_map(renaming).collect()
}

fn renamed_cards<'v>(old: &'v View, new: &'v View) -> impl Iterator<Item = Renaming> {
    old.cards().filter_map(|entry| {
        let (key, from) = (entry.summary.key(), entry.summary.name());
        let to = new.get(key)?.summary.name();
        let is_given_up = from != to && new.catalog().referenced(Word::of(from)).is_none_or(|card| card.key == key);
        let of = is_given_up.then(|| Renamed::Card { key: key.into(), is_made: true, is_sole: true })?;
        Some(Renaming { of, from: from.into(), to: to.into() })
    })
}
