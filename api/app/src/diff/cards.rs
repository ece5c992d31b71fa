//! The cards whose numbers, text or behaviour differ, by themselves or through what they are built from.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cardwright_lang::word::Word;
use cardwright_lang::{Card, CompiledCard};
use cardwright_store::Action;
use serde::Serialize;
use serde_json::Value;

use super::boards::Board;
use super::values::{Difference, differences};
use super::vocabulary::Vocabularies;
use super::{Versions, action};
use crate::access::Caller;
use crate::library::{Entry, View, same_behaviour};

/// The sections of the rules whose words are written into a card as it is compiled.
const EXPANDED_SECTIONS: [&str; 3] = ["enums", "subtypes", "symbols"];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CardChange {
    pub key: String,
    pub name: String,
    pub action: Action,
    pub draft: bool,
    /// Its cost or stats differ.
    pub numbers: bool,
    /// Its rules text differs, printed or generated.
    pub text: bool,
    /// What it does is written otherwise, on it or in something that it is built from.
    pub behaviour: bool,
    /// In the card as it is written, and in `$.draft` and `$.playable`. What `$.notes` say is left out.
    pub differences: Vec<Difference>,
    /// These two are given if they differ.
    pub text_before: Option<String>,
    pub text_after: Option<String>,
    /// The changed things that it is built from, such as `effect feed` or `card Tadpole`.
    pub through: Vec<String>,
    pub board: Option<Board>,
    /// Why it has no board, though its behaviour is written otherwise.
    pub no_board: Option<String>,
}

pub(super) fn changes(views: Versions<'_, View>, vocabularies: &Vocabularies<'_>, caller: &Caller) -> Vec<CardChange> {
    let all = views.into_iter().flatten().flat_map(View::cards);
    let keys: BTreeSet<&str> = all.map(|entry| entry.summary.key()).collect();
    let sections: Vec<_> =
        EXPANDED_SECTIONS.into_iter().filter(|name| vocabularies.has_changed_section(name)).collect();
    let mut changes = BTreeMap::new();
    for key in keys {
        cardwright_interrupt::point();
        let entries = views.map(|view| view?.get(key).map(|entry| &**entry));
        let mut change = match entries {
            [Some(old), Some(new)] if std::ptr::eq(old, new) => continue,
            [_, Some(entry)] | [Some(entry), None] => CardChange::of(entry, action(entries)),
            [None, None] => continue,
        };
        [change.text_before, change.text_after] = entries.map(|entry| Some(entry?.summary.text().to_owned()));
        if let [Some(old), Some(new)] = entries {
            change.compare([old, new], caller);
            change.compare_behaviour([old, new], vocabularies, &sections);
            if change.differences.is_empty() && !change.text && !change.behaviour {
                continue;
            }
        }
        changes.insert(key, change);
    }
    if let [Some(old), Some(new)] = views {
        add_makers(old, new, &mut changes);
    }
    changes.into_values().collect()
}

impl CardChange {
    fn of(entry: &Entry, action: Action) -> Self {
        Self {
            key: entry.summary.key().into(),
            name: entry.summary.name().into(),
            action,
            draft: entry.draft,
            numbers: false,
            text: false,
            behaviour: false,
            differences: Vec::new(),
            text_before: None,
            text_after: None,
            through: Vec::new(),
            board: None,
            no_board: None,
        }
    }

    fn compare(&mut self, [old, new]: [&Entry; 2], caller: &Caller) {
        self.text = self.text_before != self.text_after;
        if !self.text {
            (self.text_before, self.text_after) = (None, None);
        }
        if !Arc::ptr_eq(&old.card, &new.card) && **old.card != **new.card {
            self.differences = differences(Some(&old.card.to_value()), Some(&new.card.to_value()));
            let numbers = |card: &Card| Vec::from_iter(card.faces.iter().map(|f| (f.cost.clone(), f.stats.clone())));
            self.numbers = numbers(&old.card) != numbers(&new.card);
        }
        let flags = [("draft", old.draft, new.draft), ("playable", old.compiled.playable, new.compiled.playable)];
        for (name, was, is) in flags.into_iter().filter(|(_, was, is)| was != is) {
            let [before, after] = [was, is].map(|flag| Some(Value::from(flag)));
            self.differences.push(Difference { path: format!("$.{name}"), before, after });
        }
        let [was, is] = [old, new].map(|entry| entry.notes(caller).cloned().unwrap_or_default());
        for (path, _) in
            [("$.notes", was.text != is.text), ("$.private", was.private != is.private)].iter().filter(|it| it.1)
        {
            self.differences.push(Difference { path: (*path).into(), before: None, after: None });
        }
    }

    fn compare_behaviour(&mut self, [old, new]: [&Entry; 2], vocabularies: &Vocabularies<'_>, sections: &[&str]) {
        let is_written_otherwise = old.compiled.digest != new.compiled.digest
            && !same_behaviour(&old.game.renamed_card(&old.run(), &vocabularies.renamings), &new.run());
        let mut through = BTreeSet::new();
        if vocabularies.has_changed_definitions() {
            let changed = old.definitions().chain(new.definitions());
            let changed = changed.filter(|each| vocabularies.is_changed(each.kind, &each.name));
            through.extend(changed.map(|each| format!("{} {}", each.kind.name(), each.name)));
        }
        if is_written_otherwise && new.compiled.was_read() && vocabularies.has_changed_grammar() {
            through.insert("the grammar".to_owned());
        }
        if through.is_empty() && !is_written_otherwise {
            through.extend(sections.iter().map(|section| format!("the rules' {section}")));
        }
        // A change may not reach the card, as a default that it overrides does not.
        let is_suspect = is_written_otherwise || !through.is_empty();
        self.behaviour = old.compiled.playable != new.compiled.playable
            || (is_suspect && compiled_form(&old.compiled) != compiled_form(&new.compiled));
        self.through = through.into_iter().filter(|_| self.behaviour).collect();
    }

    /// Whether a card that makes this one then does something else.
    fn matters_in_play(&self) -> bool {
        let is_trait = |each: &Difference| [".types", ".subtypes", ".tags"].iter().any(|part| each.path.contains(part));
        self.numbers || self.behaviour || self.differences.iter().any(is_trait)
    }
}

/// All that the kernel runs of it. The compiled form has no equality, but prints in full.
fn compiled_form(card: &CompiledCard) -> String {
    let faces = card.faces.iter().chain(card.tokens.iter().flat_map(|token| &token.faces));
    format!("{:?}", Vec::from_iter(faces.map(|face| &face.abilities)))
}

/// Adds the cards that make a changed card, and those that make them.
fn add_makers<'v>(old: &View, new: &'v View, changes: &mut BTreeMap<&'v str, CardChange>) {
    let is_updated = |change: &CardChange| change.action == Action::Updated && change.matters_in_play();
    let mut waiting: Vec<&str> = changes.iter().filter(|(_, each)| is_updated(each)).map(|(&key, _)| key).collect();
    if waiting.is_empty() {
        return;
    }
    let mut makers = BTreeMap::<&str, BTreeSet<&str>>::new();
    for entry in new.cards().filter(|entry| old.get(entry.summary.key()).is_some()) {
        let made = entry.compiled.references.iter().filter_map(|named| new.catalog().referenced(Word::of(&named.name)));
        for made in made {
            makers.entry(&made.key).or_default().insert(entry.summary.key());
        }
    }
    while let Some(made) = waiting.pop() {
        let cause = format!("card {}", changes[made].name);
        for entry in makers.remove(made).into_iter().flatten().filter(|&key| key != made).filter_map(|key| new.get(key))
        {
            let change = changes.entry(entry.summary.key()).or_insert_with(|| CardChange::of(entry, Action::Updated));
            change.behaviour = true;
            change.through.push(cause.clone());
            waiting.push(entry.summary.key());
        }
    }
}
