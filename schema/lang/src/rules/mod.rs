//! What a game declares: its names and its policies. The parts that run are in [`crate::procedures`].

mod read;

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::Value;

use crate::finding::Finding;
use crate::ir::{
    Aspects, EventId, FIRST_ZONE, Kind, NoteId, PhaseId, SEATS, StatId, TurnStepId, Type, Types, Way, ZoneId, Zones,
};
use crate::policies::Policies;
use crate::walk::Walk;
use crate::word::Word;
pub(crate) use read::{RULES_FIELDS, SEEN_BY, written_steps};

#[derive(Debug, Default)]
pub struct Rules {
    /// The fewest and most players.
    pub players: (usize, usize),
    pub policies: Policies,
    /// Each layer as the [`Aspect::bit`]s that it applies.
    pub layers: Vec<Aspects>,
    pub zones: Vec<Zone>,
    pub all_zones: Zones,
    /// Where abilities work and phrases look unless they say otherwise.
    pub in_play: Zones,
    /// Its objects are parts of their hosts, and go wherever those go.
    pub parts_zone: Option<ZoneId>,
    pub board: Option<Board>,
    pub types: Vec<String>,
    pub type_words: Vec<Word>,
    /// Named groups of subtypes.
    pub subtypes: Vec<(String, Vec<String>)>,
    /// The words that `reword` can change, each with the ways in which text spells it.
    pub word_forms: Vec<(Word, Vec<String>)>,
    pub stats: Vec<StatRule>,
    pub tags: Vec<TagRule>,
    /// The resources come first.
    pub notes: Vec<Note>,
    resource_count: usize,
    pub symbols: Vec<(String, Way)>,
    /// The notes that pay generic costs.
    pub pools: Vec<NoteId>,
    pub pool_words: Vec<Word>,
    /// The types that symbols ask of what made their payment.
    pub makers: Vec<Types>,
    /// The resources that are paid by raising an event, which takes them.
    pub paid_through: Vec<(NoteId, EventId)>,
    pub payments: PaymentEvents,
    pub combat: Combat,
    pub counters: Vec<CounterRule>,
    pub event_tags: Vec<String>,
    pub events: Vec<String>,
    pub phases: Vec<String>,
    /// As the trace calls them.
    pub phase_texts: Vec<String>,
    pub steps: Vec<TurnStep>,
    pub main_phase: PhaseId,
    /// The first step of the main phase.
    pub main_step: TurnStepId,
    pub actions: Vec<String>,
    /// Each enumeration's words, with the expression that each stands for.
    pub enums: Vec<(String, Vec<(String, String)>)>,
}

#[derive(Clone, Debug, Default)]
pub struct Zone {
    pub name: String,
    /// As the trace calls it.
    pub text: String,
    pub visibility: Visibility,
    /// Its objects listen in their host's place.
    pub hears_with_host: bool,
    /// A token that arrives here ceases to exist.
    pub ends_tokens: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Visibility {
    #[default]
    Everyone,
    Owner,
    Nobody,
}

/// A phase with no `steps` is one step.
#[derive(Clone, Debug)]
pub struct TurnStep {
    pub name: String,
    /// As the trace calls it.
    pub text: String,
    pub phase: PhaseId,
    /// It is the first of its phase.
    pub opens_phase: bool,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub zone: ZoneId,
    pub width: i32,
    pub height: i32,
    pub per_player: bool,
    /// Two objects with types in one of these groups never share a space.
    pub exclusive: Vec<Types>,
}

#[derive(Clone, Debug, Default)]
pub struct StatRule {
    /// As cards print it and modifiers change it.
    pub name: String,
    /// As expressions and results read it.
    pub reads_as: String,
    pub floor: Option<i32>,
    pub default: i32,
    /// Left out of results.
    pub hidden: bool,
}

#[derive(Clone, Debug, Default)]
pub struct TagRule {
    pub name: String,
    /// A face with no such tag gets those of these symbols that are in its cost.
    pub from_cost: Vec<String>,
    /// It also gets those of these words that are in its name.
    pub from_name: Vec<String>,
}

/// A named value that any object or player can hold, and loses on changing zones.
#[derive(Clone, Debug)]
pub struct Note {
    pub name: String,
    /// As the trace calls it.
    pub text: String,
    pub holds: Type,
    /// A player's starting amount, if it is a resource.
    pub resource: Option<i32>,
}

#[derive(Clone, Debug)]
pub struct CounterRule {
    pub name: Word,
    /// A keyword of the same name may be spelled otherwise.
    pub spelling: String,
    pub adds: Vec<(StatId, i32)>,
}

/// The events that the kernel raises itself, in the order of their ids.
pub const BUILT_IN_EVENTS: [&str; 10] = [
    "move",
    "modified",
    "expire",
    "activate",
    "deactivate",
    "target",
    "resolved",
    "counters",
    "counters_removed",
    "trigger",
];

pub mod built_in {
    use super::EventId;

    pub const MOVE: EventId = EventId::new(0);
    pub const MODIFIED: EventId = EventId::new(1);
    pub const EXPIRE: EventId = EventId::new(2);
    pub const ACTIVATE: EventId = EventId::new(3);
    pub const DEACTIVATE: EventId = EventId::new(4);
    pub const TARGET: EventId = EventId::new(5);
    pub const RESOLVED: EventId = EventId::new(6);
    pub const COUNTERS: EventId = EventId::new(7);
    pub const COUNTERS_REMOVED: EventId = EventId::new(8);
    pub const TRIGGER: EventId = EventId::new(9);
    /// The tag on `resolved` when every target had become illegal.
    pub const FIZZLED: u64 = 1;
    /// The tag of events that are all raised before any is replaced.
    pub const AT_ONCE: u64 = 2;
}

/// Events that a payment raises, but only in a game where some ability listens to them.
#[derive(Debug, Default)]
pub struct PaymentEvents {
    /// A player is about to pay, and the price can still be changed.
    pub due: Option<EventId>,
    /// What the source made is spent on the target.
    pub spent: Option<EventId>,
}

/// The notes from which a state shows who attacks and blocks whom.
#[derive(Debug, Default)]
pub struct Combat {
    pub attacking: Option<CombatRole>,
    pub blocking: Option<CombatRole>,
}

#[derive(Clone, Copy, Debug)]
pub struct CombatRole {
    /// It holds the objects on the other side.
    pub against: NoteId,
    /// With one, the other note counts only while this is set.
    pub flag: Option<NoteId>,
}

pub(crate) const NOTE_TYPES: [(&str, Type); 6] = [
    ("number", Type::Number),
    ("flag", Type::Flag),
    ("objects", Type::Set(Kind::Objects)),
    ("spaces", Type::Set(Kind::Spaces)),
    ("words", Type::Set(Kind::Words)),
    ("cards", Type::Set(Kind::Cards)),
];

/// The index of `name` among `names`, or a finding that suggests the nearest.
pub(crate) fn position<'n>(
    walk: &mut impl Walk,
    what: &str,
    name: &str,
    names: impl Iterator<Item = &'n str> + Clone,
) -> Option<usize> {
    let found = names
        .clone()
        .position(|known| known == name)
        .or_else(|| names.clone().position(|known| known.eq_ignore_ascii_case(name)));
    if found.is_none() {
        walk.report(Finding::unknown("unknown-name", what, name, names));
    }
    found
}

impl Rules {
    pub fn zone_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.zones.iter().skip(FIRST_ZONE.index()).map(|zone| zone.name.as_str())
    }

    pub(crate) fn zone(&self, walk: &mut impl Walk, name: &str) -> Option<ZoneId> {
        position(walk, "zone", name, self.zone_names()).map(|index| ZoneId::new(FIRST_ZONE.index() + index))
    }

    pub(crate) fn stat(&self, walk: &mut impl Walk, name: &str) -> Option<StatId> {
        position(walk, "stat", name, self.stats.iter().map(|stat| stat.name.as_str())).map(StatId::new)
    }

    pub(crate) fn type_bits(&self, walk: &mut impl Walk, names: &Value) -> Types {
        let bits = walk.items(names, |walk, name| {
            let name = walk.text(name)?;
            position(walk, "card type", &name, self.types.iter().map(String::as_str))
        });
        bits.into_iter().fold(0, |types, index| types | 1 << index)
    }

    /// Where an ability works when it does not say.
    pub fn active_zones(&self) -> Zones {
        self.in_play | Zones::of(SEATS)
    }

    pub fn resources(&self) -> &[Note] {
        &self.notes[..self.resource_count]
    }

    /// Which of the pools a resource is, if it is one.
    #[inline]
    pub fn place_of_pool(&self, note: NoteId) -> Option<usize> {
        self.pools.iter().position(|&pool| pool == note)
    }

    pub fn step_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.steps.iter().map(|step| step.name.as_str())
    }

    pub fn steps_of(&self, phase: PhaseId) -> RangeInclusive<TurnStepId> {
        let first = self.steps.partition_point(|step| step.phase < phase);
        let end = self.steps.partition_point(|step| step.phase <= phase);
        TurnStepId::new(first)..=TurnStepId::new(end.saturating_sub(1))
    }

    pub(crate) fn step(&self, walk: &mut impl Walk, name: &str) -> Option<TurnStepId> {
        position(walk, "step", name, self.step_names()).map(TurnStepId::new)
    }

    pub(crate) fn phase(&self, walk: &mut impl Walk, name: &str) -> Option<PhaseId> {
        position(walk, "phase", name, self.phases.iter().map(String::as_str)).map(PhaseId::new)
    }
}
