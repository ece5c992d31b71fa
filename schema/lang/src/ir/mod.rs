//! The compiled form: typed trees in which every name has become an id.

mod ability;
mod concerns;
mod expr;
mod junction;
mod step;

pub use ability::*;
pub use concerns::Concerns;
pub use expr::*;
pub use step::*;

/// A variable's place in the frame of a running ability.
pub type Slot = u16;
pub type ZoneId = u8;
/// One bit for each [`ZoneId`].
pub type Zones = u32;
pub type EventId = u8;
/// One bit for each [`EventId`].
pub type Events = u128;
/// One bit for each of a game's card types.
pub type Types = u64;
/// One bit for each of a game's event tags.
pub type Marks = u64;
pub type StatId = usize;
pub type TagId = u8;
pub type NoteId = usize;

/// Where players are, and where an object is before it is put anywhere. A game's own zones follow.
pub const SEATS: ZoneId = 0;
pub const NOWHERE: ZoneId = 1;
pub const PLAYER_TYPE: Types = 1;
pub const COST: StatId = 0;
pub const MAX_STATS: usize = 12;
pub const SUBTYPES: TagId = 0;
