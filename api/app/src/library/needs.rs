//! A write may not take away what a card, a definition or the rules need: not from editors, and not from anyone else.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use cardwright_lang::names::squash;
use cardwright_lang::word::Word;
use cardwright_lang::{Catalog, Finding, Listing};
use cardwright_search::{Query, search};
use serde_json::Value;

use super::entry::Entry;
use super::extras::{MOST_DECK_PARTS, items};
use super::plan::GamePlan;
use super::view::View;

/// Everything that `game` would break by renaming, deleting or drafting cards, or by publishing what needs a draft.
pub(super) fn faults(game: &GamePlan) -> Vec<Finding> {
    let touched: HashSet<&str> = game.touched().collect();
    if touched.is_empty() && !game.changes_vocabulary() {
        return Vec::new();
    }
    let Ok(all) = game.after.compiled() else { return Vec::new() };
    let public = match game.after.public() {
        Ok(public) => public,
        Err(findings) => {
            return findings.iter().map(|cause| uses_draft(&Owner::at(cause.path.as_deref()), cause)).collect();
        }
    };
    let (old_all, old_public) = match &game.before {
        Some(loaded) => (loaded.compiled().ok(), loaded.public().ok()),
        None => (None, None),
    };
    let mut faults = Vec::new();
    if let Some(before) = old_all.filter(|_| !touched.is_empty()) {
        faults.extend(Change { before, after: all, touched: &touched }.losses());
    }
    if !Arc::ptr_eq(public, all) {
        if let Some(before) = old_public.filter(|before| !touched.is_empty() && !Arc::ptr_eq(before, public)) {
            faults.extend(Change { before, after: public, touched: &touched }.losses());
        }
        faults.extend(drafts_needed(old_public.map(|view| &**view), public, all, &touched));
    }
    let mut seen = HashSet::new();
    faults.retain(|fault| seen.insert((fault.card.clone(), fault.message.clone())));
    faults
}

/// What needs a card.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Owner<'v> {
    /// Its key and its name.
    Card(&'v str, &'v str),
    /// A definition or a part of the rules, in words.
    Game(String),
}

impl<'v> Owner<'v> {
    fn of(entry: &'v Entry) -> Self {
        Self::Card(entry.summary.key(), entry.summary.name())
    }

    /// From a path such as `$.effects.summon.do[0]`.
    fn at(path: Option<&str>) -> Self {
        let mut steps = path.unwrap_or_default().split(['.', '[']).skip(1);
        Self::Game(match (steps.next(), steps.next()) {
            (Some("rules"), Some(section)) => format!("the `{section}` section of the rules"),
            (Some(section), Some(name)) => format!("the {} `{name}`", section.trim_end_matches('s')),
            _ => "the game".into(),
        })
    }

    fn fault(&self, code: &'static str, what: impl std::fmt::Display) -> Finding {
        match self {
            Self::Card(key, name) => Finding::error(code, format!("`{name}` {what}")).on_card(*key),
            Self::Game(part) => Finding::error(code, format!("{part} {what}")),
        }
    }

    fn loses(&self, name: &str) -> Finding {
        self.fault("breaks-card", format_args!("needs the card `{name}`"))
    }
}

/// A card that something names.
#[derive(PartialEq, Eq, Hash)]
struct Need<'v> {
    owner: Owner<'v>,
    name: &'v str,
    /// A scenario takes only a name that one card has, where an effect picks among several.
    in_scenario: bool,
}

impl Need<'_> {
    fn met_by<'c>(&self, catalog: &'c Catalog) -> Option<&'c Arc<Listing>> {
        let any = catalog.referenced(Word::of(self.name))?;
        if self.in_scenario { catalog.find(self.name).ok() } else { Some(any) }
    }
}

fn needs(view: &View) -> Vec<Need<'_>> {
    let mut needs = Vec::new();
    for entry in view.cards() {
        let references = entry.compiled.references.iter();
        needs.extend(references.map(|named| Need { owner: Owner::of(entry), name: &named.name, in_scenario: false }));
    }
    let references = view.game.references.iter();
    needs.extend(references.map(|named| Need {
        owner: Owner::at(Some(&named.path)),
        name: &named.name,
        in_scenario: false,
    }));
    let rules = &view.game.source().rules;
    let examples = (1..).zip(items(rules.get("examples"))).map(|(number, example)| match example["name"].as_str() {
        Some(name) => (format!("the example `{name}`"), example),
        None => (format!("example {number}"), example),
    });
    for (part, scenario) in
        rules.get("sandbox").map(|state| ("the sandbox".to_owned(), state)).into_iter().chain(examples)
    {
        visit_texts("", scenario, &mut |field, name| {
            if matches!(field, "card" | "token") {
                needs.push(Need { owner: Owner::Game(part.clone()), name, in_scenario: true });
            }
        });
    }
    needs
}

/// Each text, with the name of the field that holds it.
fn visit_texts<'v>(field: &str, value: &'v Value, visit: &mut impl FnMut(&str, &'v str)) {
    match value {
        Value::String(text) => visit(field, text),
        Value::Array(items) => items.iter().for_each(|item| visit_texts(field, item, visit)),
        Value::Object(fields) => fields.iter().for_each(|(field, value)| visit_texts(field, value, visit)),
        _ => {}
    }
}

/// A write as one kind of caller sees it.
struct Change<'a> {
    before: &'a View,
    after: &'a View,
    /// The keys of the cards that it writes or deletes.
    touched: &'a HashSet<&'a str>,
}

impl Change<'_> {
    fn losses(&self) -> Vec<Finding> {
        let mut losses: Vec<Finding> = needs(self.after).iter().filter_map(|need| self.unmet(need)).collect();
        let replaced: Vec<&Arc<Entry>> = self.touched.iter().filter_map(|key| self.before.get(key)).collect();
        losses.extend(self.names_tested(&replaced));
        let deleted = replaced.iter().map(|old| old.summary.key()).filter(|key| self.after.get(key).is_none());
        if let deleted @ [_, ..] = &Vec::from_iter(deleted.map(squash))[..] {
            // A card works out another's key by adding to its own, or else has it in its text or abilities.
            let is_its_base = |entry: &Entry| {
                Some(squash(entry.summary.key())).is_some_and(|own| deleted.iter().any(|key| key.starts_with(&own)))
            };
            let users = self.after.cards().filter(|entry| is_its_base(entry) || entry.may_mention(deleted));
            losses.extend(keys_missing(self.after, users, &[self.before], "breaks-card"));
        }
        if replaced.iter().any(|old| old.compiled.playable) {
            losses.extend(self.sample_decks_emptied());
        }
        losses
    }

    fn unmet(&self, need: &Need<'_>) -> Option<Finding> {
        let (old, word) = (need.met_by(self.before.catalog())?, Word::of(need.name));
        let answers = |entry: &Arc<Entry>| {
            let card = &entry.compiled;
            card.key_word == word
                || Word::of(&card.name) == word
                || card.sides.iter().any(|side| side.traits.name == word)
        };
        // A spare token that stands in for one that was stored is not what its users had.
        let was_stored = self.before.get(&old.key).is_some();
        let new = need.met_by(self.after.catalog()).filter(|new| !was_stored || self.after.get(&new.key).is_some());
        match (new, self.after.get(&old.key).is_some_and(answers)) {
            (Some(_), true) => None,
            (Some(_), false) if !was_stored => None,
            // A card that takes the name in the same write is meant to stand in. One that merely shares it is not.
            (Some(new), false) if self.touched.contains(new.key.as_str()) => None,
            (None, true) => {
                let what = format!("names the card `{}`, and a second of that name would make it ambiguous", need.name);
                Some(need.owner.fault("breaks-card", format_args!("{what}; use the key `{}` there", old.key)))
            }
            (_, false) => Some(need.owner.loses(need.name)),
        }
    }

    /// A test such as `named 'Tadpole'` compiles whatever the name, and would never hold again.
    fn names_tested(&self, replaced: &[&Arc<Entry>]) -> Vec<Finding> {
        let faces = replaced.iter().flat_map(|old| &old.compiled.sides);
        let mut lost: HashMap<Word, &str> = faces.map(|face| (face.traits.name, face.name.as_str())).collect();
        let written = self.touched.iter().filter_map(|key| self.after.get(key));
        for entry in written.chain(self.after.cards()) {
            for face in &entry.compiled.sides {
                lost.remove(&face.traits.name);
            }
            if lost.is_empty() {
                return Vec::new();
            }
        }
        let (names, mut losses) = (Vec::from_iter(lost.values().map(|name| squash(name))), Vec::new());
        for (name, span) in &self.after.game.names_tested {
            losses.extend(lost.get(name).map(|name| Owner::at(Some(&span.to_string())).loses(name)));
        }
        for entry in self.after.cards().filter(|entry| entry.may_mention(&names)) {
            let tested = entry.compiled.names_tested.iter().filter_map(|name| lost.get(name));
            losses.extend(tested.map(|name| Owner::of(entry).loses(name)));
        }
        losses
    }

    fn sample_decks_emptied(&self) -> Vec<Finding> {
        let decks = (1..).zip(items(self.after.game.source().rules.get("sample_decks")));
        let parts = decks.flat_map(|(number, deck)| items(Some(deck)).iter().map(move |part| (number, part)));
        let emptied = parts.take(MOST_DECK_PARTS).filter_map(|(number, part)| {
            let text = part["cards"].as_str()?;
            let query = Query::parse(text).ok()?;
            let old = search([self.before.index()], &query).ok()?;
            let mut pool = old.cards().filter(|entry| entry.compiled.playable).peekable();
            let name = &pool.peek()?.card.name;
            // Mostly the write leaves some card of the part alone, and its own index need not be built.
            let is_filled = pool.any(|entry| !self.touched.contains(entry.summary.key()))
                || search([self.after.index()], &query)
                    .is_ok_and(|new| new.cards().any(|entry| entry.compiled.playable));
            let what = format!("needs a playable card that matches `{text}`, as `{name}` does");
            (!is_filled).then(|| Owner::Game(format!("sample deck {number}")).fault("breaks-card", what))
        });
        emptied.collect()
    }
}

/// The keys that `cards` work out, such as their other side's, which `view` lacks and the `others` do not.
fn keys_missing<'v>(
    view: &'v View,
    cards: impl Iterator<Item = &'v Arc<Entry>>,
    others: &[&View],
    code: &'static str,
) -> Vec<Finding> {
    const RULE: &str = "dangling-reference";
    let mut missing = view.breaches(RULE, cards.map(|entry| &**entry));
    for other in others.iter().filter(|_| !missing.is_empty()).collect::<Vec<_>>() {
        let keys: HashSet<&str> = missing.iter().map(|(entry, _)| entry.card.key.as_str()).collect();
        let known = other.breaches(RULE, keys.into_iter().filter_map(|key| Some(&**other.get(key)?)));
        let known: HashSet<_> = known.iter().map(|(entry, finding)| (&entry.card.key, &finding.path)).collect();
        missing.retain(|(entry, finding)| !known.contains(&(&entry.card.key, &finding.path)));
    }
    let fault = |(entry, cause): (&Entry, Finding)| {
        Owner::of(entry).fault(code, format_args!("would break: {}", cause.message))
    };
    missing.into_iter().map(fault).collect()
}

/// What would newly work for editors alone, and would give a draft's name away to everyone else.
fn drafts_needed(before: Option<&View>, public: &View, all: &View, touched: &HashSet<&str>) -> Vec<Finding> {
    let mut unmet = needs(public);
    // The rules of a game that is still all drafts have nothing else to name.
    unmet.retain(|need| public.card_count() > 0 && need.met_by(public.catalog()).is_none());
    let known: HashSet<Need<'_>> = before.filter(|_| !unmet.is_empty()).into_iter().flat_map(needs).collect();
    let new = unmet.iter().filter(|need| !known.contains(need));
    let mut faults: Vec<Finding> = new
        .filter_map(|need| {
            let what = format!("needs the draft `{}`; publish that too", need.met_by(all.catalog())?.name);
            Some(need.owner.fault("names-draft", what))
        })
        .collect();
    let others: Vec<&View> = before.into_iter().chain([all]).collect();
    faults.extend(keys_missing(public, touched.iter().filter_map(|key| public.get(key)), &others, "names-draft"));

    for entry in public.cards().filter(|entry| !entry.findings.is_empty()) {
        let has = |view: &View, new: &Finding| {
            view.get(&entry.card.key)
                .is_some_and(|other| other.findings.iter().any(|old| (old.code, &old.path) == (new.code, &new.path)))
        };
        let new = entry.findings.iter().filter(|new| new.is_error() && !others.iter().any(|view| has(view, new)));
        faults.extend(new.map(|cause| uses_draft(&Owner::of(entry), cause)));
    }
    faults
}

fn uses_draft(owner: &Owner<'_>, cause: &Finding) -> Finding {
    owner
        .fault("names-draft", format_args!("is public, and cannot use a definition that is a draft: {}", cause.message))
}
