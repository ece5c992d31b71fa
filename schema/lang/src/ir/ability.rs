//! Abilities, and the continuous changes that they make.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{
    Aspects, Billing, CallId, Cond, EventId, Kind, Node, NoteId, Num, Op, Primitive, SUBTYPES, Set, SetField, Slot,
    Source, StatId, Step, TagId, Types, Zones,
};
use crate::word::Word;

#[derive(Debug)]
pub struct Ability {
    pub kind: AbilityKind,
    /// Its `if`.
    pub condition: Option<Cond>,
    /// Where its holder must be. A pattern may say otherwise.
    pub zones: Zones,
    pub text: String,
    /// Passed on in the trace, for a client to animate.
    pub cue: Option<Arc<str>>,
    /// Survives `lose: all`.
    pub permanent: bool,
    /// Using it removes the modifier that grants it.
    pub once: bool,
    /// Left on a player by another object, which stays its `self`.
    pub delayed: bool,
    /// It may give the event that it hears another target.
    pub redirects: bool,
    /// A bit for each kind of event in its patterns. Kinds share bits when there are many.
    pub event_bits: u64,
    /// A bit for each of its first patterns that hears only events whose source, target or result is its holder.
    pub own_patterns: u64,
    /// It is a replacement that may waive a cost.
    pub waives_costs: bool,
    /// The words that [`Test::Behaves`](super::Test::Behaves) finds.
    pub behaviour: Vec<Word>,
    /// It adds to pools at once, and so a payment may use it.
    pub source: Option<Box<Source>>,
    /// Those of the prices in the cost of activating it.
    pub optional_resources: Vec<NoteId>,
}

#[derive(Debug)]
#[repr(u8)]
pub enum AbilityKind {
    Keyword {
        name: Arc<str>,
        word: Word,
        parts: Vec<Arc<Ability>>,
    },
    Triggered {
        patterns: Vec<Pattern>,
        body: Body,
        retroactive: bool,
        immediate: bool,
    },
    /// `steps` run before the event and may amend or cancel it; `then` runs straight after it.
    Replacement {
        patterns: Vec<Pattern>,
        order: i32,
        steps: Vec<Step>,
        then: Vec<Step>,
    },
    Forbid {
        patterns: Vec<Pattern>,
    },
    Static {
        to: Set,
        slot: Slot,
        change: Arc<Change>,
    },
    Activated {
        cost: Vec<Step>,
        body: Body,
        immediate: bool,
    },
    Spell {
        cost: Vec<Step>,
        body: Body,
    },
    Gap,
}

#[derive(Clone, Debug, Default)]
pub struct Body {
    pub targets: Vec<Target>,
    /// They run once the targets are chosen, before it goes on the stack.
    pub announced: Vec<Step>,
    pub steps: Vec<Step>,
    pub modes: Vec<Body>,
    /// Of a mode of a spell or activated ability: what choosing it adds to the cost.
    pub cost: Vec<Step>,
    /// Of a mode: when it may be chosen.
    pub condition: Option<Cond>,
    /// The fewest and most modes to choose.
    pub mode_count: (usize, usize),
    /// Of a mode: itself again, with targets of its own, for each further time that it may be chosen.
    pub repeats: Vec<Body>,
    /// Of a mode: how many it counts as.
    pub weight: usize,
    /// Of a mode, for offering it.
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Target {
    pub slot: Slot,
    pub from: Set,
    pub kind: Kind,
    pub min: Num,
    pub max: Num,
    /// The players of whom one chooses it, in place of its controller.
    pub by: Option<Set>,
    /// Holds of them together, and so of any few of them. They are then chosen one at a time.
    pub limit: Option<Cond>,
    pub text: String,
}

/// Which events something listens to, and when.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub event: EventId,
    pub phase: Phase,
    pub test: Cond,
    pub zones: Option<Zones>,
    /// Heard by what was there before the event's batch, rather than after it.
    pub looks_back: bool,
    pub once_each: Option<Span>,
    /// The definition that it is written in.
    pub call: CallId,
}

/// A stretch of time in which an ability triggers at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Batch,
    Turn,
    /// Until it has left the stack. Only a state trigger has this, and its test is of the state and no event.
    Pending,
    /// A batch, for each source or each target. The event that it hears has the total of their amounts.
    BatchFor(Party),
}

/// One end of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Source,
    Target,
}

/// The points of the pipeline, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    ModifyForValidation,
    Validate,
    Modify,
    Overwatch,
    Before,
    Execute,
    Action,
    After,
    CacheUpdate,
    Cleanup,
    AfterCleanup,
    ActiveChange,
    AuraRemoval,
    AuraAddition,
}

#[derive(Debug, Default)]
pub struct Change {
    pub edits: Vec<Edit>,
    /// The aspect with which all of its edits apply, in place of their own.
    pub layer: Option<Aspect>,
    /// Survives `unmodify` of everything.
    pub permanent: bool,
    /// An ability that it grants speaks of what granted it, which is then kept in [`Self::GRANTOR`].
    pub names_grantor: bool,
    /// The author's name for it, such as `Guard`.
    pub label: Option<String>,
    pub cue: Option<Arc<str>>,
}

#[derive(Debug)]
#[repr(u8)]
pub enum Edit {
    Copy(Set),
    Control(Set),
    Types {
        add: Types,
        remove: Types,
    },
    Words {
        tag: TagId,
        words: Set,
        how: Wording,
    },
    /// A copy keeps its own name.
    KeepName,
    /// A copy has the ability that made it one.
    KeepAbility,
    /// A copy also has the abilities that it had before.
    KeepAbilities,
    /// In its text and subtypes, the first of these words becomes the second.
    Reword(Set),
    LoseAll,
    Lose(Word),
    Grant(Arc<Ability>),
    /// Grants the abilities that are printed on these cards.
    Borrow {
        cards: Set,
        only_activated: bool,
    },
    Stat {
        aspect: Aspect,
        stat: StatId,
        value: Num,
    },
    Swap(StatId, StatId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wording {
    Add,
    Replace,
    Remove,
}

/// What an edit changes; a game's layers put these in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Copy,
    /// What hides a card, and is copied in its place. A change has this only as its `layer`.
    Mask,
    Control,
    Text,
    Types,
    Subtypes,
    Words,
    Abilities,
    Base,
    Set,
    Add,
    Swap,
    Fix,
}

#[derive(Debug)]
pub struct Duration {
    pub text: String,
    pub ends: Vec<Pattern>,
    /// How many of those events it lasts.
    pub times: Num,
    /// It ends as soon as this is false.
    pub holds: Option<Cond>,
    /// Where `it` holds the modifier's bearer.
    pub slot: Slot,
}

/// An object's types, words and stats, printed or as modified.
#[derive(Clone, Debug, PartialEq)]
pub struct Traits {
    pub name: Word,
    pub types: Types,
    pub words: SmallVec<[(TagId, Word); 4]>,
    /// One for each of the game's stats.
    pub stats: SmallVec<[i32; 8]>,
}

impl Traits {
    #[inline]
    pub fn stat(&self, stat: StatId) -> i32 {
        self.stats[stat.index()]
    }
}

impl Phase {
    pub const NAMES: [(&'static str, Self); 14] = [
        ("modify_for_validation", Self::ModifyForValidation),
        ("validate", Self::Validate),
        ("modify", Self::Modify),
        ("overwatch", Self::Overwatch),
        ("before", Self::Before),
        ("execute", Self::Execute),
        ("action", Self::Action),
        ("after", Self::After),
        ("cache_update", Self::CacheUpdate),
        ("cleanup", Self::Cleanup),
        ("after_cleanup", Self::AfterCleanup),
        ("active_change", Self::ActiveChange),
        ("aura_removal", Self::AuraRemoval),
        ("aura_addition", Self::AuraAddition),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl Aspect {
    pub const NAMES: [(&'static str, Self); 13] = [
        ("copy", Self::Copy),
        ("mask", Self::Mask),
        ("control", Self::Control),
        ("text", Self::Text),
        ("types", Self::Types),
        ("subtypes", Self::Subtypes),
        ("words", Self::Words),
        ("abilities", Self::Abilities),
        ("base", Self::Base),
        ("set", Self::Set),
        ("add", Self::Add),
        ("swap", Self::Swap),
        ("fix", Self::Fix),
    ];

    /// What these make of an object is what a copy of it gets.
    pub const COPIED: Aspects = Self::Copy.bit() | Self::Mask.bit();

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub const fn bit(self) -> Aspects {
        1 << self as u16
    }
}

impl Edit {
    pub fn aspect(&self) -> Aspect {
        match self {
            Self::Copy(_) | Self::KeepName | Self::KeepAbility | Self::KeepAbilities => Aspect::Copy,
            Self::Reword(_) => Aspect::Text,
            Self::Control(_) => Aspect::Control,
            Self::Types { .. } => Aspect::Types,
            Self::Words { tag: SUBTYPES, .. } => Aspect::Subtypes,
            Self::Words { .. } => Aspect::Words,
            Self::LoseAll | Self::Lose(_) | Self::Grant(_) | Self::Borrow { .. } => Aspect::Abilities,
            Self::Stat { aspect, .. } => *aspect,
            Self::Swap(..) => Aspect::Swap,
        }
    }
}

impl Change {
    pub const GRANTOR: Slot = Slot::new(u16::MAX as usize - 1);

    /// The aspects with which it applies.
    pub fn aspects(&self) -> Aspects {
        self.layer.map_or_else(|| self.edited(), Aspect::bit)
    }

    /// The aspects that it changes, whenever it applies.
    pub fn edited(&self) -> Aspects {
        self.edits.iter().fold(0, |aspects, edit| aspects | edit.aspect().bit())
    }

    /// The objects whose abilities it grants, if it names objects and not cards, and copies nothing.
    pub fn lender(&self) -> Option<&Set> {
        match self.edits.iter().find(|edit| matches!(edit, Edit::Copy(_) | Edit::Borrow { .. })) {
            Some(Edit::Borrow { cards: Set::Read(of, SetField::Card), .. }) => Some(of),
            _ => None,
        }
    }

    #[inline]
    pub fn applies_in(&self, edit: &Edit, layers: Aspects) -> bool {
        self.layer.unwrap_or_else(|| edit.aspect()).bit() & layers != 0
    }
}

impl Pattern {
    pub fn is_of_state(&self) -> bool {
        self.once_each == Some(Span::Pending)
    }

    /// Whether it needs `self` to be the event's source or target.
    pub fn is_about_self(&self) -> bool {
        self.needs_self_as(&[SetField::Source, SetField::Target])
    }

    /// Whether it hears only single events that give its holder.
    fn is_about_own_result(&self) -> bool {
        self.once_each.is_none() && self.needs_self_as(&[SetField::Result])
    }

    fn needs_self_as(&self, roles: &[SetField]) -> bool {
        let parts = if let Cond::All(parts) = &self.test { parts } else { std::slice::from_ref(&self.test) };
        parts.iter().any(|part| {
            matches!(part, Cond::Is(sides) if matches!(&**sides,
                [Set::Read(of, role), Set::This] if matches!(**of, Set::Event) && roles.contains(role)))
        })
    }
}

impl AbilityKind {
    #[inline]
    pub fn patterns(&self) -> &[Pattern] {
        match self {
            Self::Triggered { patterns, .. } | Self::Replacement { patterns, .. } | Self::Forbid { patterns } => {
                patterns
            }
            _ => &[],
        }
    }
}

impl Ability {
    /// An ability with nothing optional set, working in `zones`.
    pub fn new(kind: AbilityKind, zones: Zones, text: String) -> Self {
        let (condition, cue, behaviour) = (None, None, Vec::new());
        let (permanent, once, delayed) = Default::default();
        let event_bits = kind.patterns().iter().fold(0, |bits, pattern| bits | Self::event_bit(pattern.event));
        let is_own = |pattern: &Pattern| pattern.is_about_self() || pattern.is_about_own_result();
        let own_patterns = (0..u64::BITS).zip(kind.patterns()).map(|(nth, it)| u64::from(is_own(it)) << nth).sum();
        let mut ability = Self {
            source: Source::of(&kind).map(Box::new),
            optional_resources: super::billing::optional_resources(&kind),
            kind,
            condition,
            zones,
            text,
            cue,
            permanent,
            once,
            delayed,
            redirects: false,
            event_bits,
            own_patterns,
            waives_costs: false,
            behaviour,
        };
        ability.redirects = !ability.kind.patterns().is_empty()
            && Node::Ability(&ability).any(&mut |node| {
                matches!(node, Node::Step(Step { op: Op::Primitive(step), .. })
                if matches!(**step, Primitive::Amend { target: Some(_), .. }))
            });
        ability.waives_costs = matches!(ability.kind, AbilityKind::Replacement { .. })
            && Node::Ability(&ability).any(&mut |node| {
                matches!(node, Node::Step(Step { op: Op::Primitive(step), .. })
                if matches!(&**step, Primitive::Billing(Billing::Reprice(change)) if change.waive))
            });
        ability
    }

    #[inline]
    pub fn event_bit(event: EventId) -> u64 {
        1 << (event.index() % 64)
    }

    /// A keyword's parts are not looked into.
    pub fn listens_to(&self, event: EventId) -> bool {
        self.kind.patterns().iter().any(|pattern| pattern.event == event)
    }

    /// Whether it says what its holder is, wherever that is and on no condition.
    pub fn is_defining(&self) -> bool {
        matches!(self.kind, AbilityKind::Static { to: Set::This, .. })
            && self.condition.is_none()
            && self.zones == Zones::DECLARED
    }

    pub fn is_keyword(&self, wanted: Word) -> bool {
        matches!(self.kind, AbilityKind::Keyword { word, .. } if word == wanted)
    }
}
