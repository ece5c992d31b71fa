//! Expressions, by the type of their value.

use std::sync::Arc;

use super::{EventId, Marks, NoteId, Occurrence, Slot, StatId, Step, TagId, TurnStepId, Types, Zones};
use crate::word::Word;

/// What a set holds. Players are objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Objects,
    Spaces,
    Words,
    Cards,
    Events,
    /// The empty set, which goes with any other.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Flag,
    Set(Kind),
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Expr {
    Num(Num),
    Cond(Cond),
    Set(Set),
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Num {
    Const(i32),
    Var(Slot),
    Turn,
    /// What is on the stack or about to go there.
    Pending,
    /// The `order` at which the spell or ability that is resolving began to.
    Began,
    /// How many abilities forbid it.
    Forbidders(Box<Occurrence>),
    X,
    /// Summed over the set.
    Read(Box<Set>, NumField),
    Count(Box<Set>),
    Arith(Arith, Box<[Num; 2]>),
    /// `value` for each member, combined; 0 for an empty set.
    Fold {
        over: Box<Set>,
        slot: Slot,
        value: Box<Num>,
        with: Arith,
    },
    If(Box<Cond>, Box<[Num; 2]>),
    /// Spaces between two things, with or without diagonal steps. Far, when either is off the board.
    Distance {
        between: Box<[Set; 2]>,
        diagonal: bool,
    },
    /// The counters on the first set that have a name in the second.
    Counters(Box<[Set; 2]>),
    /// How many symbols in the costs of the first set one of the pools in the second can pay.
    Symbols(Box<[Set; 2]>),
    /// From 1 up to this, each as likely.
    Random(Box<Num>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arith {
    Add,
    Subtract,
    Multiply,
    /// Rounds down.
    Divide,
    Remainder,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumField {
    Stat(StatId),
    PrintedStat(StatId),
    /// Without what auras make of it.
    UnaidedStat(StatId),
    Note(NoteId),
    Damage,
    /// Of one name, or of all.
    Counters(Option<Word>),
    X,
    Y,
    /// How many faces its own card has, whatever it is a copy of.
    Faces,
    /// How many abilities it has that it could lose.
    Abilities,
    /// The controller's place at the table, from 0.
    Seat,
    /// The turn of an event, or on which an object reached its zone.
    Turn,
    /// Grows with time, for telling which of two objects or events came first.
    Order,
    Amount,
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Cond {
    Const(bool),
    Var(Slot),
    Not(Box<Cond>),
    All(Vec<Cond>),
    Any(Vec<Cond>),
    Compare(Comparison, Box<[Num; 2]>),
    Exists(Box<Set>),
    /// Some member of the first set is in the second.
    Is(Box<[Set; 2]>),
    /// A test of the thing in a slot.
    Test(Slot, Test),
    /// The turn is in one of these steps, from the first to the last.
    Phase(TurnStepId, TurnStepId),
    /// The player action under way.
    Doing(Word),
    /// The steps would run without being rejected.
    Can(Arc<[Step]>),
    /// No ability forbids it.
    Allowed(Box<Occurrence>),
    /// Some triggered ability would run for it.
    Heard(Box<Occurrence>),
    /// An ability in force, or one of these objects' own, has to do with it or grants one that has.
    Mentioned(Mention, Box<Set>),
    /// The event is about the listening ability or the modifier that grants it.
    AboutThisAbility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    Event(EventId),
    Keyword(Word),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    GreaterOrEqual,
    Greater,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Type(Types),
    Word(TagId, Word),
    Keyword(Word),
    /// One of its abilities is triggered by, or does, what this word names.
    Behaves(Word),
    Note(NoteId),
    In(Zones),
    Tapped,
    FaceDown,
    Token,
    /// Has not changed zones since it was named.
    Present,
    /// An event that removes it is waiting in the queue.
    Doomed,
    From(Zones),
    To(Zones),
    Tagged(Marks),
    Event(EventId),
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Set {
    Var(Slot),
    This,
    You,
    Active,
    Event,
    /// Where a phrase looks. It limits listing, never matching, so that last known states still match.
    /// Players are listed in turn order from the active one.
    Pool(Zones),
    /// By x, then y.
    Spaces,
    Words(Arc<[Word]>),
    Card(Word),
    Catalog,
    /// The cards whose key is one of these objects' keys and then the suffix.
    Variant(Box<Set>, Arc<str>),
    Past(EventId),
    Queued(EventId),
    /// The objects for which a replacement of this event would apply, were it raised for `you`.
    Offered(EventId),
    /// The abilities on the stack, top first.
    StackAbilities {
        triggered: bool,
        activated: bool,
    },
    Filter {
        from: Box<Set>,
        slot: Slot,
        test: Box<Cond>,
    },
    Union(Vec<Set>),
    Read(Box<Set>, SetField),
    Map {
        over: Box<Set>,
        slot: Slot,
        value: Box<Set>,
    },
    Sort {
        over: Box<Set>,
        slot: Slot,
        key: Box<Num>,
    },
    First(Box<Set>, Box<Num>),
    Random(Box<Set>, Box<Num>),
    Reverse(Box<Set>),
    If(Box<Cond>, Box<[Set; 2]>),
    Space(Box<[Num; 2]>),
    /// Spaces within some orthogonal steps, every step onto a space in `through`.
    Reach {
        from: Box<Set>,
        steps: Box<Num>,
        through: Box<Set>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetField {
    Owner,
    Controller,
    Host,
    Position,
    /// The objects in play on a space.
    Occupants,
    /// The object that it has since become.
    Now,
    Card,
    /// One of the faces of its card, from 0.
    Face(u8),
    Name,
    Key,
    Words(TagId),
    Types,
    CounterNames,
    /// The pools that its sources could add to.
    Produces,
    /// The pools whose symbols its card shows.
    PoolsShown,
    Note(NoteId),
    Targets,
    Source,
    Target,
    Player,
    Cause,
    Result,
}

impl Set {
    pub const NONE: Self = Self::Union(Vec::new());

    /// Whether it is a description that anything may match, rather than particular things.
    #[inline]
    pub fn is_description(&self) -> bool {
        matches!(self, Self::Filter { from, .. } if matches!(**from, Self::Pool(_)))
    }

    /// The one test that a description consists of, if it is as simple as that.
    #[inline]
    pub fn single_test(&self) -> Option<&Test> {
        let Self::Filter { from, slot, test } = self else { return None };
        match (&**from, &**test) {
            (Self::Pool(_), Cond::Test(subject, test)) if subject == slot => Some(test),
            _ => None,
        }
    }

    #[must_use]
    pub fn read(self, field: SetField) -> Self {
        Self::Read(Box::new(self), field)
    }
}

impl Cond {
    #[must_use]
    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    pub fn is(subject: Set, set: Set) -> Self {
        Self::Is(Box::new([subject, set]))
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Objects => "objects",
            Self::Spaces => "spaces",
            Self::Words => "words",
            Self::Cards => "cards",
            Self::Events => "events",
            Self::Any => "a set",
        }
    }

    pub fn fits(self, other: Self) -> bool {
        self == other || self == Self::Any || other == Self::Any
    }
}

impl Comparison {
    #[inline]
    pub fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::GreaterOrEqual => left >= right,
            Self::Greater => left > right,
        }
    }
}
