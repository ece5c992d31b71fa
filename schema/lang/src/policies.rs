//! The ways in which games differ that cannot be written as steps.

/// A game's `resolution` policy picks `events`, `triggers`, `departures` and `rechecks_targets` together.
#[derive(Clone, Copy, Debug)]
pub struct Policies {
    pub events: EventTiming,
    pub triggers: TriggerTiming,
    pub departures: Departures,
    /// A spell's targets are checked again as it resolves.
    pub rechecks_targets: bool,
    pub auras: AuraTiming,
    /// Within a layer, an effect waits for those that it depends on, and an object's effects are as old as its last
    /// attaching or turning over.
    pub dependency: bool,
    /// The player whom an event affects picks among its replacements, which are gathered afresh after each.
    pub replacements_are_chosen: bool,
    /// A step on a set is one batch, rather than one event at a time.
    pub batches: bool,
    /// An ability does not hear what it caused.
    pub ancestor_check: bool,
    /// Listeners are ordered by owner, not controller.
    pub order_by_owner: bool,
    /// An action after the end of the game is rejected, not ignored.
    pub reject_after_end: bool,
    /// A card translated from another engine runs as translated, even if all of its text reads.
    pub keeps_translations: bool,
}

/// When an event happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventTiming {
    AtOnce,
    /// It joins a first-in, first-out queue.
    Queued,
}

/// When a triggered ability runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TriggerTiming {
    AtOnce,
    /// At once, unless it has targets. Those are chosen when nothing else is waiting, or named by the action.
    FollowUp,
    /// It waits on a last-in, first-out stack.
    Stacked,
}

/// How long an object that has left play goes on listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departures {
    /// To the events of its own batch, with the triggers that look back.
    WithBatch,
    /// Until the game has next cleaned up.
    AfterCleanup,
}

/// When a static ability gains and loses members.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AuraTiming {
    Current,
    /// When the game settles.
    Settled,
}

impl Policies {
    pub const NESTED: Self = Self {
        events: EventTiming::AtOnce,
        triggers: TriggerTiming::AtOnce,
        departures: Departures::WithBatch,
        rechecks_targets: true,
        auras: AuraTiming::Current,
        dependency: false,
        replacements_are_chosen: false,
        batches: false,
        ancestor_check: false,
        order_by_owner: false,
        reject_after_end: false,
        keeps_translations: false,
    };
    /// Nobody can answer a spell, so what was legal when it was announced stays so.
    pub const QUEUE: Self = Self {
        events: EventTiming::Queued,
        triggers: TriggerTiming::FollowUp,
        departures: Departures::AfterCleanup,
        rechecks_targets: false,
        ..Self::NESTED
    };
    pub const STACK: Self = Self { triggers: TriggerTiming::Stacked, ..Self::NESTED };
}

impl Default for Policies {
    fn default() -> Self {
        Self::NESTED
    }
}
