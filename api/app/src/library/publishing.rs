//! Publishing a set in one step, with the tokens and definitions that it needs, and with nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cardwright_lang::word::Word;
use cardwright_lang::{Card, DefinitionKind, Finding, Game, GameSource, Printing};

use super::drafts::Drafts;
use super::entry::Entry;
use super::exact::Target;
use super::placing::WantedCard;
use super::plan::Plan;
use super::renaming::editable;
use super::snapshot::Snapshot;
use super::view::View;
use crate::access::Caller;
use crate::error::{Error, Result};

type Cards<'v> = BTreeMap<&'v str, &'v Arc<Entry>>;

/// `set` is a set's code or name. `also` are the keys or names of more drafts to publish with it.
pub fn publish_set(base: &Snapshot, caller: &Caller, game: &str, set: &str, also: &[String]) -> Result<Plan> {
    let (loaded, view) = editable(base, caller, game)?;
    let wanted = set.trim().to_lowercase();
    let is_of_set = |printing: &Printing| {
        [&printing.set].into_iter().chain(&printing.set_name).any(|own| own.to_lowercase() == wanted)
    };
    let printings = || view.cards().flat_map(|entry| &entry.card.printings);
    let codes: BTreeSet<&str> =
        printings().filter(|each| !each.set.is_empty() && is_of_set(each)).map(|each| each.set.as_str()).collect();
    if codes.is_empty() {
        return Err(Error::unknown("set", set, BTreeSet::from_iter(printings().map(|each| each.set.as_str()))));
    }
    let own = view.cards().filter(|entry| entry.card.printings.iter().any(|each| codes.contains(each.set.as_str())));
    let more = also.iter().map(|card| view.require(card)).collect::<Result<Vec<_>>>()?;
    let cards = with_tokens(view, own.chain(more).filter(|entry| entry.draft).collect());

    let (mut plan, mut target) = (Plan::new(base), Target::new(loaded.key(), Some(loaded)));
    target.drafts = drafts_left(view, &target.drafts, &cards);
    for (&key, entry) in &cards {
        let card = WantedCard { draft: false, ..WantedCard::in_place_of(&loaded.cards[key], Card::clone(&entry.card)) };
        target.cards.insert(key.to_owned(), Some(card));
    }
    plan.add_exactly(target);
    let mut known = codes;
    known.insert("");
    known.extend(view.cards().filter(|each| !each.draft).flat_map(|each| &each.card.printings).map(|each| &*each.set));
    for entry in cards.values() {
        let unknown = entry.card.printings.iter().filter(|printing| known.insert(&printing.set));
        plan.findings.extend(unknown.map(|Printing { set, .. }| {
            let message = format!("`{}` is also in the set `{set}`, whose code is public with it", entry.card.name);
            Finding::warning("names-draft", message).on_card(&entry.card.key)
        }));
    }
    Ok(plan)
}

/// With the draft tokens that they make and that belong to no set. Any other draft is not theirs to give away.
fn with_tokens<'v>(view: &'v View, mut waiting: Vec<&'v Arc<Entry>>) -> Cards<'v> {
    let mut cards = Cards::new();
    while let Some(entry) = waiting.pop() {
        if cards.insert(entry.summary.key(), entry).is_none() {
            let named = entry.compiled.references.iter();
            let made = named.filter_map(|named| view.get(&view.catalog().referenced(Word::of(&named.name))?.key));
            waiting.extend(made.filter(|made| made.draft && made.card.token && made.card.printings.is_empty()));
        }
    }
    cards
}

/// The definitions that stay drafts once `cards` are public.
fn drafts_left(view: &View, drafts: &Drafts, cards: &Cards<'_>) -> Drafts {
    let (game, mut left) = (&view.game, drafts.clone());
    let mut needed = Vec::new();
    for entry in cards.values().filter(|_| !drafts.is_empty()) {
        needed.extend(entry.definitions().chain(game.named_by_card(&entry.run())));
    }
    while let Some(definition) = needed.pop() {
        if left.remove(&(definition.kind, definition.name.clone())) {
            needed.extend(game.named_by_definition(definition));
        }
    }
    // No card names a part of the grammar, so each is tried: the cards must be read without it as they are with it.
    let read: Vec<_> = cards.values().filter(|entry| entry.compiled.was_read()).collect();
    let reads_alike = |hidden: &Drafts| {
        let mut source = GameSource::clone(game.source());
        source.definitions.retain(|each| !hidden.contains(&(each.kind, each.name.clone())));
        Game::compile(&source).is_ok_and(|public| {
            public.grammar_mistakes().is_empty()
                && read.iter().all(|entry| public.compile_card(&entry.card).0.digest == entry.compiled.digest)
        })
    };
    if !read.is_empty() && !left.is_empty() && !reads_alike(&left) {
        let mut open = Vec::from_iter(left.extract_if(|(kind, _)| *kind == DefinitionKind::Grammar));
        open.sort();
        // Hiding one may free another that only it used.
        let mut before = usize::MAX;
        while open.len() < before {
            before = open.len();
            open.retain(|id| {
                left.insert(id.clone());
                !reads_alike(&left) && left.remove(id)
            });
        }
    }
    left
}
