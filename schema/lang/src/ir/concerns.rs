//! A summary of some abilities, by which a search for listeners or static abilities passes most objects by.

use std::ops::BitOrAssign;

use super::{Ability, AbilityKind, EventId};

/// The bits below this one stand for events, several to a bit in a game with more; the rest for aspects.
const FIRST_ASPECT: EventId = 48;

/// The events that some abilities may listen to, and the aspects that they may change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Concerns(u64);

impl Concerns {
    pub const ALL: Self = Self(!0);

    pub fn event(event: EventId) -> Self {
        Self(1 << (event % FIRST_ASPECT))
    }

    /// Of the static abilities that make a change to any of these aspects.
    pub fn aspects(aspects: u16) -> Self {
        Self(u64::from(aspects) << FIRST_ASPECT)
    }

    /// A keyword's parts are listed beside it, and are not looked into.
    pub fn of<'a>(abilities: impl IntoIterator<Item = &'a Ability>) -> Self {
        let mut all = Self::default();
        for ability in abilities {
            ability.kind.patterns().iter().for_each(|pattern| all |= Self::event(pattern.event));
            if let AbilityKind::Static { change, .. } = &ability.kind {
                all |= Self::aspects(change.aspects());
            }
        }
        all
    }

    pub fn meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOrAssign for Concerns {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
