//! What a run records and may spend.

/// How much a trace holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TraceLevel {
    Off,
    /// Entries without their text.
    Bare,
    #[default]
    Normal,
    /// Also the steps that changed nothing, such as a trigger held back by the ancestor check.
    Detailed,
}

/// What a run records and may spend. Start from the default and set fields.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    pub trace: TraceLevel,
    /// Answers at random, from this seed, the decisions that `choices` does not.
    pub autopilot: Option<u64>,
    /// The seat, from 0, of the player who is shown the result. What they may not see is hidden in all of it.
    pub viewer: Option<usize>,
    /// Stops once the trace entry with this index has happened, and gives the state at that moment.
    pub stop_after: Option<usize>,
    /// Lists each object's and player's modifiers in the state. Putting them into words takes time.
    pub modifiers: bool,
    /// One unit is about one step, or one look at an object.
    pub max_work: u64,
    /// Counts an object anew in each zone that it reaches. It also bounds modifiers, and ten times as many may come
    /// from static abilities.
    pub max_objects: usize,
    /// One action may also make four times this many changes to the state.
    pub max_events: usize,
    pub max_trace: usize,
    /// In a debug build, works everything out afresh and takes no short cut. Tests compare the two.
    #[doc(hidden)]
    pub plain: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            trace: TraceLevel::Normal,
            autopilot: None,
            viewer: None,
            stop_after: None,
            modifiers: false,
            max_work: 5_000_000,
            max_objects: 5_000,
            max_events: 50_000,
            max_trace: 20_000,
            plain: false,
        }
    }
}
