//! How many parts a game's definition has, and which of them few cards need.

use std::collections::BTreeSet;

use cardwright_lang::DefinitionKind;
use cardwright_lang::builtin::STEPS;
use serde::Serialize;

use crate::library::{Entry, View};

/// A part that serves fewer cards than this is rare.
const FEW: usize = 3;

/// The parts of a game's definition.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameSize {
    /// Without the words of the grammar's `lists`.
    pub grammar_rules: PartCounts,
    /// The game's own, without those that the language supplies.
    pub definitions: PartCounts,
    pub primitives: PartCounts,
}

/// The parts of one kind.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PartCounts {
    pub total: usize,
    /// Those that serve fewer than three playable cards.
    pub rare: usize,
    /// Those of them that serve none.
    pub unused: usize,
    pub rare_parts: Vec<RarePart>,
}

/// A part that serves fewer than three playable cards.
#[derive(Serialize)]
pub struct RarePart {
    pub name: String,
    /// Their names.
    pub cards: Vec<String>,
}

impl PartCounts {
    /// What the game's rules use serves every card.
    fn add_common(&mut self) {
        self.total += 1;
    }

    fn add<'e>(&mut self, name: &str, users: impl IntoIterator<Item = &'e Entry>) {
        let cards: Vec<String> = users.into_iter().take(FEW).map(|entry| entry.card.name.clone()).collect();
        self.total += 1;
        if cards.len() < FEW {
            self.rare += 1;
            self.unused += usize::from(cards.is_empty());
            self.rare_parts.push(RarePart { name: name.to_owned(), cards });
        }
    }
}

fn is_counted(entry: &Entry) -> bool {
    entry.compiled.playable && !entry.card.token
}

/// This reads the text of every card again, since a compiled card does not keep the rules that read it.
pub fn of(view: &View) -> GameSize {
    let game = &view.game;
    let users = |kind, name| view.dependents(kind, name).iter().map(|entry| &**entry).filter(|entry| is_counted(entry));
    let (mut definitions, mut primitives) = (PartCounts::default(), PartCounts::default());
    for definition in game.definitions.all().iter().filter(|definition| !definition.built_in) {
        if game.used_by_rules.contains(&definition.id) {
            definitions.add_common();
        } else {
            let name = format!("{} {}", definition.kind.name(), definition.name);
            definitions.add(&name, users(definition.kind, definition.name.as_str()));
        }
    }
    for step in STEPS.iter().filter(|step| step.primitive) {
        if game.primitives_of_rules.contains(step.name) {
            primitives.add_common();
        } else {
            primitives.add(step.name, users(DefinitionKind::Effect, step.name));
        }
    }
    GameSize { grammar_rules: grammar_rules(view), definitions, primitives }
}

fn grammar_rules(view: &View) -> PartCounts {
    let names = view.game.grammar_rules();
    let mut users = vec![Vec::new(); names.len()];
    for entry in view.cards().filter(|entry| is_counted(entry)) {
        cardwright_interrupt::point();
        let read = entry.card.faces.iter().zip(&entry.compiled.sides).filter(|(_, side)| side.is_read);
        for rule in read.flat_map(|(face, _)| view.game.rules_that_read(face)).collect::<BTreeSet<_>>() {
            if users[rule].len() < FEW {
                users[rule].push(&**entry);
            }
        }
    }
    let mut counts = PartCounts::default();
    for (name, users) in names.into_iter().zip(users).filter_map(|(name, users)| Some((name?, users))) {
        counts.add(name, users);
    }
    counts
}
