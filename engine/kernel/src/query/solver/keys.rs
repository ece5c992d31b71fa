//! Telling positions apart by what can make a difference from here on.

use std::sync::Arc;

use cardwright_lang::ir::{Cond, Node, Num, Op, Question, Set, Step, Zones};
use rustc_hash::FxHashSet;

use super::goal::Goal;
use crate::machine::Machine;
use crate::query::held::referee::Referee;
use crate::state::{Named, SplitHash, Thing, Unread};

/// A search begins by ignoring all that it may. If it then reads some of that, it has to begin again.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    pub ignored: Unread,
    named: Named,
    /// Every position has the same history up to here.
    first_event: usize,
}

impl Keys {
    pub fn new(referee: &Referee, goal: &Goal) -> Self {
        let m = &referee.game.machine;
        let parts = m.rules.parts_zone.map_or(Zones::NONE, Zones::of);
        let board = m.rules.board.as_ref().map_or(Zones::NONE, |board| Zones::of(board.zone));
        let piles = (m.rules.all_zones & Zones::DECLARED).without(m.rules.in_play | parts | board);
        // An action that is under way may have shuffled already.
        let orders = if referee.pending().is_some() { Zones::NONE } else { piles };
        let ignored = if m.options.plain { Unread::NONE } else { Unread { events: !0, orders, shuffles: orders } };
        let named = if m.options.plain { Named::All } else { goal.named(m) };
        Self { ignored, named, first_event: m.state.history().len() }
    }

    pub fn of(&self, m: &Machine) -> SplitHash {
        m.state.split_hash(self.ignored, self.named, self.first_event)
    }

    pub fn mentions(&self, m: &Machine) -> Vec<(Thing, usize)> {
        m.state.mentions(self.ignored)
    }
}

/// For [`Machine::orderless`], of the rules and the cards that are present.
pub(super) fn orderless_lists(m: &Machine) -> Arc<FxHashSet<usize>> {
    fn add(set: &Set, all: &mut FxHashSet<usize>) {
        match set {
            Set::Filter { from, test, .. } => {
                all.insert(std::ptr::from_ref::<Cond>(test).addr());
                add(from, all);
            }
            Set::Union(sets) => sets.iter().for_each(|set| add(set, all)),
            Set::If(_, branches) => branches.iter().for_each(|set| add(set, all)),
            Set::Read(of, _) => add(of, all),
            _ => {}
        }
    }
    let (mut all, mut seen) = (FxHashSet::default(), FxHashSet::default());
    m.procedures.actions.iter().flat_map(|action| &action.object).for_each(|(set, _)| add(set, &mut all));
    let cards = m.state.objects().iter().map(|object| object.card).filter(|card| seen.insert(card.id.card));
    for tree in m.procedures.trees().chain(cards.flat_map(|card| card.trees())) {
        tree.for_each(|node| match node {
            Node::Num(Num::Count(set)) | Node::Cond(Cond::Exists(set)) | Node::Set(Set::Random(set, _)) => {
                add(set, &mut all)
            }
            // A default takes the first.
            Node::Step(Step { op: Op::Choose(choice), .. }) if choice.routine.is_none() => {
                if let Question::Things { from, .. } = &choice.question {
                    add(from, &mut all);
                }
            }
            _ => {}
        });
    }
    Arc::new(all)
}
