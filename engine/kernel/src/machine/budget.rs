//! What a run may spend.

use std::collections::VecDeque;

use cardwright_lang::ir::Ability;

use super::{Flow, Halt};

/// Nested steps and events. Kept low enough for a debug build on a 2 MB stack.
const MAX_DEPTH: u32 = 120;
const RECENT_ABILITIES: usize = 24;
const WORK_BETWEEN_LOOKS: u64 = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Work,
    Depth,
    Objects,
    Modifiers,
    Events,
    Changes,
    Trace,
    Symbols,
    Arithmetic,
    /// A text was changed into one that the game's grammar cannot read.
    Text,
}

#[derive(Clone, Debug)]
pub(crate) struct Budget<'a> {
    pub spent: u64,
    most: u64,
    /// When `spent` passes this, the limit is looked at and the caller may stop the run.
    next_look: u64,
    depth: u32,
    /// The abilities that ran last, each with its card's name, for naming a loop.
    recent: VecDeque<(&'a str, &'a Ability)>,
}

impl<'a> Budget<'a> {
    pub fn new(most: u64) -> Self {
        Self { spent: 0, most, next_look: most.min(WORK_BETWEEN_LOOKS), depth: 0, recent: VecDeque::new() }
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Flow {
        self.spent += work as u64;
        if self.spent > self.next_look { self.look() } else { Ok(()) }
    }

    #[cold]
    fn look(&mut self) -> Flow {
        cardwright_interrupt::point();
        self.next_look = self.most.min(self.spent.saturating_add(WORK_BETWEEN_LOOKS));
        if self.spent > self.most { Err(Halt::Limit(Limit::Work)) } else { Ok(()) }
    }

    /// Starts the count of work again, and gives what it had come to.
    pub fn renew(&mut self) -> u64 {
        self.next_look = self.most.min(WORK_BETWEEN_LOOKS);
        std::mem::take(&mut self.spent)
    }

    #[inline]
    pub(super) fn descend(&mut self, levels: u32) -> Flow {
        if self.depth + levels > MAX_DEPTH {
            return Err(Halt::Limit(Limit::Depth));
        }
        self.depth += levels;
        Ok(())
    }

    #[inline]
    pub(super) fn ascend(&mut self, levels: u32) {
        self.depth -= levels;
    }

    pub(super) fn note_running(&mut self, card: &'a str, ability: &'a Ability) {
        if self.recent.len() == RECENT_ABILITIES {
            self.recent.pop_front();
        }
        self.recent.push_back((card, ability));
    }

    pub fn describe(&self, limit: Limit) -> String {
        let reached = |what: &str| format!("The limit on {what} was reached.");
        let mut text = match limit {
            Limit::Text => "An effect changed a card's text, and the new text cannot be read.".to_owned(),
            Limit::Work => reached("work"),
            Limit::Depth => reached("depth"),
            Limit::Objects => reached("objects"),
            Limit::Modifiers => reached("modifiers"),
            Limit::Events => reached("events"),
            Limit::Changes => reached("changes in one action"),
            Limit::Trace => reached("trace entries"),
            Limit::Symbols => reached("cost symbols"),
            Limit::Arithmetic => "A number grew too large or was divided by 0.".to_owned(),
        };
        let mut culprits: Vec<String> = Vec::new();
        for (card, ability) in &self.recent {
            let culprit = format!("{card}: {}", ability.text);
            if !culprits.contains(&culprit) {
                culprits.push(culprit);
            }
        }
        if !culprits.is_empty() {
            text.extend([" The abilities that ran last: ", &culprits.join(" | ")]);
        }
        text
    }
}
