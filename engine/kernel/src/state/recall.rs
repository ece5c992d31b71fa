//! How much of its history a game can ever read.

use cardwright_lang::ir::{AbilityKind, Comparison, Cond, EventId, Node, Num, NumField, Set, Slot, Test, Zones};
use cardwright_lang::rules::built_in;

use super::{Event, Reachable, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Span {
    Never,
    ThisTurn,
    WholeGame,
}

/// How far back the rules and every card that can appear may look.
#[derive(Debug)]
pub(crate) struct Recall {
    /// For each kind of event.
    spans: Vec<Span>,
    /// Moves are the commonest events by far, and most who look back at them want only some.
    moves: Vec<Reading>,
}

/// What the filters around a list of past events let through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Reading {
    span: Span,
    from: Zones,
    to: Zones,
}

impl Recall {
    pub fn new(kinds: usize, reachable: Option<Reachable>) -> Self {
        let span = if reachable.is_some() { Span::Never } else { Span::WholeGame };
        let mut recall = Self { spans: vec![span; kinds], moves: Vec::new() };
        reachable.into_iter().flat_map(|reachable| reachable.trees).for_each(|tree| recall.look_through(tree));
        recall
    }

    pub fn can_read(&self, event: &Event, turn: i32) -> bool {
        let reaches = |span| span == Span::WholeGame || (span == Span::ThisTurn && event.turn == turn);
        let is_wanted =
            |(from, to)| self.moves.iter().any(|it| reaches(it.span) && it.from.contains(from) && it.to.contains(to));
        event.stage == Stage::Happened && (reaches(self.spans[event.kind]) || event.zones().is_some_and(is_wanted))
    }

    fn look_through(&mut self, tree: Node) {
        // The node after a filter is what it filters.
        let mut filtered = Reading::ALL;
        tree.for_each(|node| {
            let reading = std::mem::replace(&mut filtered, Reading::ALL);
            match node {
                Node::Set(Set::Filter { slot, test, .. }) => filtered = reading.narrowed(test, *slot),
                Node::Set(Set::Past(kind)) => self.reads(*kind, reading),
                Node::Ability(ability) if matches!(ability.kind, AbilityKind::Triggered { retroactive: true, .. }) => {
                    ability.kind.patterns().iter().for_each(|pattern| self.reads(pattern.event, Reading::ALL));
                }
                _ => {}
            }
        });
    }

    fn reads(&mut self, kind: EventId, reading: Reading) {
        if kind != built_in::MOVE || (reading.from, reading.to) == (Zones::ALL, Zones::ALL) {
            self.spans[kind] = self.spans[kind].max(reading.span);
        } else if !self.moves.contains(&reading) {
            self.moves.push(reading);
        }
    }
}

impl Reading {
    const ALL: Self = Self { span: Span::WholeGame, from: Zones::ALL, to: Zones::ALL };

    fn narrowed(self, test: &Cond, subject: Slot) -> Self {
        match *test {
            Cond::All(ref tests) => tests.iter().fold(self, |reading, test| reading.narrowed(test, subject)),
            Cond::Test(slot, Test::From(zones)) if slot == subject => Self { from: self.from & zones, ..self },
            Cond::Test(slot, Test::To(zones)) if slot == subject => Self { to: self.to & zones, ..self },
            _ if is_this_turn(test, subject) => Self { span: Span::ThisTurn, ..self },
            _ => self,
        }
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

super::packed!(struct Recall { spans, moves });
super::packed!(struct Reading { span, from, to });
super::packed!(enum Span { 0 Never, 1 ThisTurn, 2 WholeGame });
