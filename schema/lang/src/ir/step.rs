//! Steps: the primitives that change the state, and the combinators that arrange them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Billing, CallId, Change, Cond, Duration, EventId, Expr, Kind, Marks, NoteId, Num, PhaseId, Price, Pricing, Set,
    Slot, TurnStepId, ZoneId,
};
use crate::word::Word;

#[derive(Clone, Debug)]
pub struct Step {
    pub op: Op,
    /// Where `as` keeps the result.
    pub bind: Option<Slot>,
    /// Tags for every event that the step raises.
    pub marks: Marks,
    /// The definition that it is written in. The default stands for that of the step around it.
    pub call: CallId,
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Op {
    Primitive(Box<Primitive>),
    Block(Vec<Step>),
    /// Has a value and does nothing.
    Value(Expr),
    If {
        test: Cond,
        then: Vec<Step>,
        otherwise: Vec<Step>,
    },
    Each {
        over: Set,
        slot: Slot,
        steps: Vec<Step>,
    },
    Repeat {
        times: Option<Num>,
        test: Cond,
        steps: Vec<Step>,
    },
    Choose(Box<Choice>),
    /// One batch, whatever the game's policy.
    Together(Vec<Step>),
    /// Joins the back of the queue or, if `idle`, waits until the queue is empty.
    Later {
        idle: bool,
        steps: Vec<Step>,
    },
    /// Holds events back from their listeners until the queue is empty.
    Buffer,
    Settle,
    Require {
        test: Cond,
        rule: Arc<str>,
        message: Template,
    },
    /// Rejects the action if an ability forbids this.
    Permit(Box<Occurrence>),
    Because(Box<Reason>),
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Primitive {
    Move {
        what: Set,
        to: Destination,
    },
    Create {
        card: Set,
        count: Num,
        to: Destination,
    },
    Set {
        on: Set,
        slot: Slot,
        writes: Vec<(Field, Expr)>,
    },
    Counters {
        on: Set,
        name: Set,
        amount: Num,
        /// It rejects the action if adding them is forbidden for every object.
        must: bool,
    },
    Modify {
        what: Set,
        slot: Slot,
        change: Arc<Change>,
        until: Option<Arc<Duration>>,
        stacks: Cond,
    },
    Unmodify {
        from: Set,
        which: Which,
    },
    Shuffle {
        zone: ZoneId,
        of: Set,
    },
    /// Lets players see hidden cards.
    Show {
        what: Set,
        to: Set,
    },
    /// Changes the targets of what is on the stack: one of them `to` something, or any as a player likes.
    Retarget {
        what: Set,
        by: Set,
        to: Option<Set>,
        must: bool,
    },
    Pay {
        by: Set,
        price: PriceOf,
        extra: Num,
        due: Due,
    },
    Billing(Billing),
    Raise(Occurrence),
    /// Rewrites the event under way.
    Amend {
        amount: Option<Num>,
        target: Option<Set>,
        to: Option<ZoneId>,
        marks: Marks,
    },
    Cancel,
    Lose(Set),
    Schedule(Scheduling),
    /// Everyone passes until this step of the turn has begun.
    Advance(TurnStepId),
    /// Fixes the modes and targets of a spell or activated ability, pays its cost, and puts it on the stack.
    Announce {
        what: Set,
        ability: Option<Num>,
        pricing: Option<Box<Pricing>>,
    },
    /// Runs the top of the stack.
    Resolve,
    Copy(Copying),
}

/// A change to the turns and steps that are to come.
#[derive(Clone, Debug)]
pub struct Scheduling {
    /// Each of these players takes a turn after this one.
    pub turn: Option<Set>,
    /// After this phase.
    pub phases: Vec<PhaseId>,
    /// After this step.
    pub steps: Vec<TurnStepId>,
    pub skip_to: Option<TurnStepId>,
}

/// Why a state check acts on some objects, for the trace.
#[derive(Clone, Debug)]
pub struct Reason {
    pub about: Set,
    /// Where `it` holds each of them while the rest is worked out.
    pub slot: Slot,
    pub text: Template,
    /// What last happened to these is the cause; by default, to the object itself.
    pub after: Option<Set>,
    /// Only what these did counts.
    pub by: Option<Set>,
}

#[derive(Clone, Debug)]
pub struct Destination {
    pub zone: ZoneId,
    pub at: Option<Set>,
    pub controller: Option<Set>,
    /// On top of the pile; otherwise last.
    pub top: Cond,
    /// Whose damage and modifiers each arrival gets.
    pub inherit: Option<Set>,
    /// Runs on each arrival, held in `slot`, before anything hears of it.
    pub setup: Vec<Step>,
    pub slot: Slot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Tapped,
    FaceDown,
    Damage,
    Host,
    Position,
    Controller,
    /// The controller changes with it.
    Owner,
    Card,
    /// Which of its card's faces is up, from 0.
    Face,
    /// It stays in its zone, but is in no set that is listed from there, and is not `present`.
    Absent,
    /// Whether it counts as a token. What was made as one ceases to exist all the same.
    Token,
    Note(NoteId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// All but auras and those marked `permanent`.
    All,
    Granting(Word),
    /// The one that grants the running ability.
    This,
}

#[derive(Clone, Debug)]
pub enum PriceOf {
    Written(Price),
    Card(Set),
}

/// When a price is paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Now,
    /// With the action's next payment.
    Later,
    /// It is only checked that it could be.
    Never,
}

/// An event to raise: one for each target, or one with no target.
#[derive(Clone, Debug)]
pub struct Occurrence {
    pub event: EventId,
    pub source: Set,
    pub target: Option<Set>,
    pub player: Set,
    pub amount: Option<Num>,
    pub position: Option<Set>,
    /// Where `it` holds the target while the other fields are worked out.
    pub slot: Slot,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub by: Set,
    pub prompt: Template,
    pub question: Question,
    pub routine: Option<Routine>,
    /// The answer of a routine decision that is not asked. With none, or an illegal one, it is the first legal answer.
    pub default: Option<Expr>,
}

/// A kind of decision that comes up all the time and seldom matters. It has a default, unless a scenario asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Routine {
    /// Which trigger goes on the stack next, or which replacement applies next.
    Order,
    /// How damage is divided.
    Damage,
    /// What pays a cost.
    Payment,
    /// Something that the rules require, and the scenario leaves out.
    Required,
    /// Whether to keep an opening hand.
    Mulligan,
    /// Help in a battle that is seldom worth giving.
    Support,
}

impl Routine {
    pub const NAMES: [(&str, Self); 6] = [
        ("order", Self::Order),
        ("damage", Self::Damage),
        ("payment", Self::Payment),
        ("required", Self::Required),
        ("mulligan", Self::Mulligan),
        ("support", Self::Support),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

#[derive(Clone, Debug)]
pub enum Question {
    Things {
        from: Set,
        kind: Kind,
        min: Num,
        max: Num,
        /// Choosing nothing is also legal.
        optional: Cond,
        /// A target: taken from the action's `targets` first, and subject to abilities that forbid targeting.
        target: bool,
    },
    Number {
        min: Num,
        max: Num,
    },
    Accept,
    Options {
        options: Vec<Alternative>,
        random: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Alternative {
    pub text: String,
    pub test: Cond,
    pub steps: Vec<Step>,
}

/// Text with `{expression}` holes.
pub type Template = Vec<Piece>;

#[derive(Clone, Debug)]
pub enum Piece {
    Text(Arc<str>),
    Value(Expr),
}

impl From<Op> for Step {
    fn from(op: Op) -> Self {
        Self { op, bind: None, marks: 0, call: CallId::default() }
    }
}

impl From<Primitive> for Op {
    fn from(primitive: Primitive) -> Self {
        Self::Primitive(Box::new(primitive))
    }
}

/// Copying what is on the stack.
#[derive(Clone, Debug)]
pub struct Copying {
    pub what: Set,
    pub controller: Set,
    pub retarget: Cond,
    pub to: Option<Set>,
    /// Runs on the copy of a spell, which is in `slot`, before that gets new targets.
    pub setup: Vec<Step>,
    pub slot: Slot,
}
