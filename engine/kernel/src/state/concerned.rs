//! The objects in piles that have static abilities or listen to others' events.

use super::{Concerns, ObjectId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Concerned {
    /// In no order.
    objects: Vec<(Concerns, ObjectId)>,
    all: Concerns,
}

impl Concerned {
    /// What any of them is concerned with.
    #[inline]
    pub fn all(&self) -> Concerns {
        self.all
    }

    pub fn count(&self) -> usize {
        self.objects.len()
    }

    #[inline]
    pub fn with(&self, concerns: Concerns) -> impl Iterator<Item = ObjectId> {
        self.objects.iter().filter(move |(own, _)| own.meets(concerns)).map(|&(_, id)| id)
    }

    #[inline]
    pub(super) fn add(&mut self, id: ObjectId, concerns: Concerns) {
        if concerns.meets(Concerns::OUTWARD) {
            self.objects.push((concerns, id));
            self.all |= concerns;
        }
    }

    /// Does nothing if it is not among them.
    #[inline(never)]
    pub(super) fn remove(&mut self, id: ObjectId) {
        if let Some(place) = self.objects.iter().rposition(|&(_, other)| other == id) {
            self.objects.swap_remove(place);
            self.all = self.objects.iter().fold(Concerns::default(), |all, &(own, _)| all | own);
        }
    }
}

super::packed!(struct Concerned { objects, all });
