//! The interpreter: it runs a game's rules and cards on a [`State`].
//!
//! | module | its job |
//! | --- | --- |
//! | [`play`] | player actions, turns, the stack, and settling |
//! | [`steps`] | the combinators and primitives |
//! | [`events`] | the pipeline, and who hears it |
//! | [`payment`] | total costs, and what pays them |
//! | [`traits`] | what modifiers and static abilities make of objects |
//! | [`eval`] | expressions |
//! | [`policy`] | each way in which games differ |
//!
//! These call each other, as the language is recursive: steps raise events, whose listeners run steps.

mod budget;
mod chooser;
pub(crate) mod eval;
pub(crate) mod events;
mod payment;
pub(crate) mod play;
pub(crate) mod policy;
pub(crate) mod steps;
pub(crate) mod traits;

use std::sync::Arc;

use cardwright_lang::procedures::Procedures;
use cardwright_lang::rules::Rules;
use cardwright_lang::word::Word;
use rustc_hash::FxHashSet;

use budget::Budget;
pub(crate) use budget::Limit;
pub(crate) use chooser::Chooser;
use chooser::ChooserMark;
use play::{Arguments, ArgumentsRead};

use crate::options::{Options, TraceLevel};
use crate::outcome::Decision;
use crate::state::{
    self, Context, EntryIndex, EventIndex, Instance, ObjectId, Places, SpareFrames, State, Thing, Topics, Unread,
};
use crate::trace::{Narrator, Remark, Trace};

/// Why a run stopped. Any words for it are left in the [`Machine`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Rejected,
    Awaiting,
    Limit(Limit),
    GameOver,
    /// The trace entry of [`Options::stop_after`] has happened, or the turn is over and no other is wanted.
    Paused,
    /// Only preconditions were being checked, and none has failed before the first change.
    WouldChange,
    /// An action that was tried bare needs targets, modes or an X.
    NeedsArguments,
    /// A decision is due, and [`play::foresight`] has yet to find which answers let the action stand.
    NeedsForesight,
}

pub(crate) type Flow<T = ()> = Result<T, Halt>;

/// The rule that an action broke.
#[derive(Clone, Debug, Default)]
pub(crate) struct Refusal {
    pub rule: String,
    pub message: String,
    pub source: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Machine<'a> {
    pub rules: &'a Rules,
    pub procedures: &'a Procedures,
    pub options: Options,
    pub state: State<'a>,
    pub trace: Trace<'a>,
    pub chooser: Chooser<'a>,
    pub budget: Budget<'a>,
    /// The name of the player action under way, what it came with, and which of that has been looked at.
    pub doing: Option<Word>,
    pub arguments: Arguments<'a>,
    pub arguments_read: ArgumentsRead,
    till: payment::Till,
    /// When the spell or ability that is resolving began to.
    began: u32,
    /// The events whose replacements are running, innermost last, each with those that have applied to it before.
    replacing: Vec<(EventIndex, Vec<Instance<'a>>)>,
    /// What expressions have read since [`Self::watch`] last began.
    read: Topics,
    /// A stack on which sets are listed and narrowed in place.
    scratch: Vec<Thing>,
    /// Every space of the board, once they have been needed.
    spaces: Vec<Thing>,
    /// The objects that have asked what others produce, while one such question is open.
    asked_to_produce: Vec<ObjectId>,
    frames: SpareFrames,
    plans: eval::Plans<'a>,
    /// While a scenario's objects are put in place, nothing notices them arrive.
    pub is_loading: bool,
    /// They are getting what they would enter with, and nothing triggers.
    is_arriving: bool,
    /// Steps stop at their first change, with [`Halt::WouldChange`].
    is_checking: bool,
    /// The next turn does not begin: the run stops with [`Halt::Paused`].
    pub stops_after_turn: bool,
    /// Someone will read a rejection, so it is put into words.
    pub explains: bool,
    pub refusal: Refusal,
    pub decision: Option<Box<Decision>>,
    /// The cards among which the viewer is choosing.
    pub looked_at: Vec<ObjectId>,
    /// What a search is leaving out of its hashes, and as much of that as nothing has read since.
    pub ignored: Unread,
    pub unread: Unread,
    /// The filters, by the address of their test, whose lists are put to a use that their order makes no difference to.
    pub orderless: Option<Arc<FxHashSet<usize>>>,
    pub fog: Option<Box<eval::Fog>>,
}

/// A moment of a run to come back to.
#[must_use]
pub(crate) struct Mark {
    pub state: state::Mark,
    chooser: ChooserMark,
    entries: usize,
}

impl<'a> Machine<'a> {
    /// It starts out loading, with no trace.
    pub fn new(state: State<'a>, options: Options) -> Self {
        let game = state.cards().catalog.game();
        Self {
            rules: &game.rules,
            procedures: &game.procedures,
            options,
            state,
            trace: Trace::off(),
            chooser: Chooser::first_answers(),
            budget: Budget::new(options.max_work),
            doing: None,
            arguments: Arguments::default(),
            arguments_read: ArgumentsRead::default(),
            till: payment::Till::default(),
            began: 0,
            replacing: Vec::new(),
            read: Topics::NONE,
            scratch: Vec::with_capacity(128),
            spaces: Vec::new(),
            asked_to_produce: Vec::new(),
            frames: SpareFrames::default(),
            plans: eval::Plans::new(),
            is_loading: true,
            is_arriving: false,
            is_checking: false,
            stops_after_turn: false,
            explains: true,
            refusal: Refusal::default(),
            decision: None,
            looked_at: Vec::new(),
            ignored: Unread::NONE,
            unread: Unread::NONE,
            orderless: None,
            fog: None,
        }
    }

    /// Whether short cuts are off; see [`Options::plain`].
    #[inline]
    pub fn is_plain(&self) -> bool {
        cfg!(debug_assertions) && self.options.plain
    }

    pub fn narrator(&self) -> Narrator<'_, 'a> {
        Narrator {
            viewer: self.options.viewer.map(ObjectId::new),
            looked_at: &self.looked_at,
            moment: Some(state::Sightings::NOW),
            ..Narrator::of(&self.state)
        }
    }

    /// How the rules read where things are.
    #[inline(always)]
    pub fn places(&mut self) -> Places<'_, 'a> {
        Places::new(&self.state, &mut self.fog)
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Flow {
        self.budget.spend(work)
    }

    #[inline]
    fn nested<T>(&mut self, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.deeper(1, run)
    }

    #[inline]
    fn deeper<T>(&mut self, levels: u32, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.budget.descend(levels)?;
        let result = run(self);
        self.budget.ascend(levels);
        result
    }

    /// Gives what some work read, beside its result.
    fn watch<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<(T, Topics)> {
        let outer = std::mem::replace(&mut self.read, Topics::NONE);
        let result = work(self);
        let read = std::mem::replace(&mut self.read, outer);
        Ok((result?, if self.is_plain() { Topics::ALL } else { read }))
    }

    #[inline]
    fn reject<T>(&mut self, rule: &str, message: impl FnOnce(Narrator<'_, 'a>) -> String) -> Flow<T> {
        if self.explains {
            self.refusal = Refusal { rule: rule.to_owned(), message: message(self.narrator()), source: None };
        }
        Err(Halt::Rejected)
    }

    /// Gives the entry that what follows from this should have as its parent.
    #[inline]
    fn record(&mut self, context: &Context<'a>, remark: impl FnOnce() -> Remark<'a>) -> Flow<Option<EntryIndex>> {
        if !self.trace.is_on() {
            return Ok(context.parent);
        }
        let entry = Some(self.add_entry(remark(), context)?);
        self.pause_after(entry).map(|()| entry)
    }

    /// Records a step that changed nothing a player would see.
    #[inline]
    fn detail(&mut self, context: &Context<'a>, remark: impl FnOnce() -> Remark<'a>) -> Flow {
        if self.trace.is_detailed() { self.record(context, remark).map(drop) } else { Ok(()) }
    }

    fn add_entry(&mut self, remark: Remark<'a>, context: &Context<'a>) -> Flow<EntryIndex> {
        if self.trace.entries.len() >= self.options.max_trace {
            return Err(Halt::Limit(Limit::Trace));
        }
        Ok(self.trace.push(&self.state, remark, context))
    }

    fn pause_after(&self, entry: Option<EntryIndex>) -> Flow {
        let is_due = entry.zip(self.options.stop_after).is_some_and(|(entry, last)| entry.index() >= last);
        if is_due && self.trace.is_on() { Err(Halt::Paused) } else { Ok(()) }
    }

    fn stop_if_over(&self) -> Flow {
        if self.state.is_over() { Err(Halt::GameOver) } else { Ok(()) }
    }

    /// Each change is kept until its action is over, in case that is rejected.
    #[inline]
    fn room_for_changes(&self) -> Flow {
        if self.state.journal_length() / 4 > self.options.max_events {
            Err(Halt::Limit(Limit::Changes))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn mark(&mut self) -> Mark {
        Mark { state: self.state.mark(), chooser: self.chooser.mark(), entries: self.trace.entries.len() }
    }

    /// The mark stays open.
    pub fn undo(&mut self, mark: &Mark) {
        self.state.undo(&mark.state);
        self.chooser.undo(&mark.chooser);
        self.trace.entries.truncate(mark.entries);
    }

    #[inline]
    pub fn release(&mut self, mark: Mark) {
        self.state.release(mark.state);
    }

    /// Runs something with no trace and these answers to its decisions, and then undoes it.
    pub fn trial<T>(&mut self, chooser: Chooser<'a>, run: impl FnOnce(&mut Self) -> T) -> T {
        use std::mem::replace;
        let mark = self.state.mark();
        let saved = (
            replace(&mut self.chooser, chooser),
            replace(&mut self.trace.level, TraceLevel::Off),
            replace(&mut self.explains, false),
            replace(&mut self.is_checking, false),
        );
        let result = run(self);
        (self.chooser, self.trace.level, self.explains, self.is_checking) = saved;
        self.state.undo(&mark);
        self.state.release(mark);
        result
    }

    /// Evaluates something for a reader, and leaves the dice and the budget as they were.
    pub fn aside<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let spent = self.budget.spent;
        let result = self.without_rolling(look);
        self.budget.spent = spent;
        result
    }

    /// Evaluates something that is no part of the game's course, and leaves the dice as they were.
    pub fn without_rolling<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let dice = self.state.dice.position();
        let result = look(self);
        self.state.dice.rewind(&dice);
        result
    }
}
