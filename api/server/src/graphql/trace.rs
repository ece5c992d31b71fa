//! The entries of a trace.

use async_graphql::{Enum, Object};
use cardwright_engine as engine;

use super::scalars::Json;
use super::state::Position;

pub struct TraceEntry<'a>(pub &'a engine::TraceEntry);

/// One thing that happened.
#[Object]
impl TraceEntry<'_> {
    /// Its place in the trace, from 0.
    async fn index(&self) -> usize {
        self.0.index
    }

    /// The earlier entry that caused it. A player's action has none.
    async fn parent(&self) -> Option<usize> {
        self.0.parent
    }

    /// How many causes are above it.
    async fn depth(&self) -> usize {
        self.0.depth
    }

    /// What kind of thing it is.
    async fn kind(&self) -> TraceKind {
        self.0.kind.into()
    }

    /// The id of the object or player that did it.
    async fn source(&self) -> Option<&str> {
        self.0.source.as_deref()
    }

    /// The id of the object or player that it was done to.
    async fn target(&self) -> Option<&str> {
        self.0.target.as_deref()
    }

    /// How much, where that means something.
    async fn amount(&self) -> Option<i32> {
        self.0.amount
    }

    /// It in a sentence.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// The text of the ability that brought it about.
    async fn ability(&self) -> Option<&str> {
        self.0.ability.as_deref()
    }

    /// The phase of the event pipeline in which it happened.
    async fn phase(&self) -> Option<&str> {
        self.0.phase
    }

    /// The ability's or modifier's cue for sound and animation.
    async fn cue(&self) -> Option<&str> {
        self.0.cue.as_deref()
    }

    /// The zone that its target left. Something that is made has none.
    #[graphql(name = "fromZone")]
    async fn zone_left(&self) -> Option<&str> {
        self.0.from_zone.as_deref()
    }

    /// The zone that its target reached.
    async fn to_zone(&self) -> Option<&str> {
        self.0.to_zone.as_deref()
    }

    /// The space that was left.
    #[graphql(name = "fromPosition")]
    async fn position_left(&self) -> Option<Position<'_>> {
        self.0.from_position.as_ref().map(Position)
    }

    /// The space that was reached, or that an event is aimed at.
    async fn to_position(&self) -> Option<Position<'_>> {
        self.0.to_position.as_ref().map(Position)
    }

    /// What changed on its target, as the state names it: `tapped`, `damage`, `resources.life`, `counters.charge`.
    async fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// What `field` held before: a number, true or false, an id, or null.
    async fn old_value(&self) -> Option<Json> {
        self.0.old_value.as_ref().map(Json::of)
    }

    /// What `field` holds afterwards.
    async fn new_value(&self) -> Option<Json> {
        self.0.new_value.as_ref().map(Json::of)
    }
}

macro_rules! trace_kinds {
    ($(#[doc = $about:tt] $kind:ident,)*) => {
        /// What a trace entry tells of. Later versions may add kinds.
        #[derive(Clone, Copy, PartialEq, Eq, Enum)]
        pub enum TraceKind {
            $(#[doc = $about] $kind,)*
        }

        impl From<engine::TraceKind> for TraceKind {
            fn from(kind: engine::TraceKind) -> Self {
                match kind {
                    $(engine::TraceKind::$kind => Self::$kind,)*
                    _ => Self::Event,
                }
            }
        }
    };
}

trace_kinds! {
    /// A player's action.
    Action,
    /// A phase or step begins.
    Phase,
    /// One of the game's own events.
    Event,
    /// A card is played.
    Play,
    /// A cost is paid.
    Pay,
    /// Something changes zone or space.
    Move,
    /// A token or copy is made.
    Create,
    /// A card is drawn.
    Draw,
    /// An attack.
    Attack,
    /// A block.
    Block,
    /// Damage, after modification.
    Damage,
    /// Healing that was actually done.
    Heal,
    /// Something dies.
    Die,
    /// A resource, counter or flag changes.
    Change,
    /// A pile is shuffled.
    Shuffle,
    /// An ability triggers.
    Trigger,
    /// An ability's condition does not hold.
    ConditionFailed,
    /// A decision is answered.
    Choice,
    /// A modifier arrives.
    ModifierAdded,
    /// A modifier's duration ends.
    ModifierExpired,
    /// A modifier is removed.
    ModifierRemoved,
    /// A replacement changes an event.
    Replaced,
    /// An event is stopped.
    Prevented,
    /// Something goes on the stack.
    Stack,
    /// Something on the stack resolves.
    Resolve,
    /// A player loses, or the game ends.
    GameOver,
    /// Something that could have run does not.
    Skipped,
    /// An event is held back from its listeners.
    Buffered,
    /// An event that was held back reaches them.
    Replayed,
    /// A routine decision is given its default.
    Assumed,
    /// Why a state check does what is below it.
    Check,
}
