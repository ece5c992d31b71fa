//! How much of its history a game can ever read.

use std::collections::HashSet;

use cardwright_lang::ir::{AbilityKind, Comparison, Cond, EventId, Node, Num, NumField, Set, Slot, Step};
use cardwright_lang::word::Word;

use super::{CardRef, Cards, Event, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Span {
    Never,
    ThisTurn,
    WholeGame,
}

/// In a larger catalog, some card looks back at nearly everything, and finding out would compile them all.
const MOST_CARDS_SEARCHED: usize = 3_000;

/// For each kind of event, how far back the rules and every card that can appear may look.
#[derive(Debug)]
pub(crate) struct Recall(Vec<Span>);

impl Recall {
    /// `present` and `steps` are the cards and modifiers that a game starts with.
    pub fn new<'a>(cards: &Cards<'a>, present: Vec<CardRef<'a>>, steps: impl Iterator<Item = &'a Step>) -> Self {
        let game = cards.catalog.game();
        let mut search = Search {
            spans: vec![Span::Never; game.rules.events.len()],
            named: Vec::new(),
            uses_any_card: false,
            is_narrowed: false,
        };
        game.procedures.trees().chain(steps.map(Node::Step)).for_each(|tree| search.look_through(tree));
        let (mut pending, mut seen, mut has_all) = (present, HashSet::new(), false);
        loop {
            pending.extend(search.named.drain(..).filter_map(|name| cards.referenced(name)));
            if search.uses_any_card && !std::mem::replace(&mut has_all, true) {
                if cards.catalog.cards().len() > MOST_CARDS_SEARCHED {
                    return Self(vec![Span::WholeGame; search.spans.len()]);
                }
                pending.extend(
                    cards
                        .stored()
                        .map(|(id, _)| cards.get(id))
                        .chain(cards.own.iter().filter_map(|own| cards.by_key(own.key_word))),
                );
            }
            let Some(card) = pending.pop() else { return Self(search.spans) };
            if seen.insert(card.id.card) {
                let abilities = card.card.faces.iter().flat_map(|face| &face.abilities);
                abilities.for_each(|ability| search.look_through(Node::Ability(ability)));
            }
        }
    }

    pub fn can_read(&self, event: &Event, turn: i32) -> bool {
        let span = self.0[event.kind];
        event.stage == Stage::Happened && (span == Span::WholeGame || (span == Span::ThisTurn && event.turn == turn))
    }
}

struct Search {
    spans: Vec<Span>,
    named: Vec<Word>,
    uses_any_card: bool,
    /// The node before was a filter that keeps only this turn's events, and this one is what it filters.
    is_narrowed: bool,
}

impl Search {
    fn look_through(&mut self, tree: Node) {
        tree.for_each(|node| {
            let is_narrowed = std::mem::take(&mut self.is_narrowed);
            match node {
                Node::Set(Set::Filter { slot, test, .. }) => {
                    self.is_narrowed = is_narrowed || is_this_turn(test, *slot)
                }
                Node::Set(Set::Past(kind)) => {
                    self.reads(*kind, if is_narrowed { Span::ThisTurn } else { Span::WholeGame })
                }
                Node::Set(Set::Card(name)) => self.named.push(*name),
                Node::Set(Set::Catalog | Set::Variant(..)) => self.uses_any_card = true,
                Node::Ability(ability) if matches!(ability.kind, AbilityKind::Triggered { retroactive: true, .. }) => {
                    ability.kind.patterns().iter().for_each(|pattern| self.reads(pattern.event, Span::WholeGame));
                }
                _ => {}
            }
        });
    }

    fn reads(&mut self, kind: EventId, span: Span) {
        self.spans[kind] = self.spans[kind].max(span);
    }
}

/// Whether only this turn's events can pass the test.
pub(crate) fn is_this_turn(test: &Cond, subject: Slot) -> bool {
    match test {
        Cond::All(tests) => tests.iter().any(|test| is_this_turn(test, subject)),
        Cond::Compare(Comparison::Equal, sides) => matches!(&**sides,
            [Num::Read(of, NumField::Turn), Num::Turn] if matches!(**of, Set::Var(slot) if slot == subject)),
        _ => false,
    }
}

super::packed!(newtype Recall);
super::packed!(enum Span { 0 Never, 1 ThisTurn, 2 WholeGame });
