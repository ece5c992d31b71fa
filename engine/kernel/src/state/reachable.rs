//! The cards that can ever appear in a game.

use std::collections::HashSet;

use cardwright_lang::ir::{Node, Set, Step};

use super::{CardRef, Cards};

/// In a larger catalog, some card does nearly everything, and finding out would compile them all.
const MOST_CARDS_SEARCHED: usize = 3_000;

pub(crate) struct Reachable<'a> {
    pub cards: Vec<CardRef<'a>>,
    /// Their abilities, and the game's own rules.
    pub trees: Vec<Node<'a>>,
}

impl<'a> Reachable<'a> {
    /// From the cards and modifiers that a game starts with. `None` if there are too many to look through.
    pub fn new(
        cards: &Cards<'a>,
        mut pending: Vec<CardRef<'a>>,
        steps: impl Iterator<Item = &'a Step>,
    ) -> Option<Self> {
        let trees = cards.catalog.game().procedures.trees().chain(steps.map(Node::Step)).collect();
        let mut found = Self { cards: Vec::new(), trees };
        let (mut seen, mut searched, mut uses_any_card, mut has_all) = (HashSet::new(), 0, false, false);
        loop {
            for tree in &found.trees[searched..] {
                tree.for_each(|node| match node {
                    Node::Set(Set::Card(name)) => pending.extend(cards.referenced(*name)),
                    Node::Set(Set::Catalog | Set::Variant(..)) => uses_any_card = true,
                    _ => {}
                });
            }
            searched = found.trees.len();
            if uses_any_card && !std::mem::replace(&mut has_all, true) {
                if cards.catalog.cards().len() > MOST_CARDS_SEARCHED {
                    return None;
                }
                pending.extend(cards.stored().map(|(id, _)| cards.get(id)));
                pending.extend(cards.own.iter().filter_map(|own| cards.by_key(own.key_word)));
            }
            let Some(card) = pending.pop() else { return Some(found) };
            if seen.insert(card.id.card) {
                found.trees.extend(card.trees());
                found.cards.push(card);
            }
        }
    }
}
