//! Changes in force on an object.

use std::sync::Arc;

use cardwright_lang::ir::{Aspects, Change, Duration, Edit};
use smallvec::SmallVec;

use super::{Frame, InstanceId, ModifierId, ObjectId, Value, View};

#[derive(Clone, Debug)]
pub(crate) struct Modifier<'a> {
    pub id: ModifierId,
    pub bearer: ObjectId,
    pub change: &'a Change,
    /// Which of the change's edits it makes.
    pub aspects: Aspects,
    /// One for each edit, worked out when the modifier was made.
    pub values: EditValues,
    /// What the object that it copies, or whose abilities it grants, was when it was made, if that was not as printed.
    pub model: Option<Arc<View<'a>>>,
    pub origin: Origin,
    pub rank: Rank,
    pub until: Option<&'a Duration>,
    pub made_by: Option<InstanceId<'a>>,
    /// What `self`, `you`, `X` and names meant where it was made, for its duration and the abilities that it grants.
    pub source: ObjectId,
    pub controller: ObjectId,
    pub x: i32,
    pub frame: Frame,
}

pub(crate) type EditValues = SmallVec<[Value; 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Effect,
    /// It is kept in place by the static ability that made it. Unless it is traced, it comes and goes unremarked.
    Aura {
        is_traced: bool,
    },
}

/// Within a layer, modifiers apply in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub is_last: bool,
    pub time: u32,
    /// Among one object's static abilities.
    pub nth: u32,
}

/// A modifier on its bearer.
#[derive(Clone, Debug)]
pub(crate) struct Borne<'a> {
    pub modifier: Arc<Modifier<'a>>,
    /// How many more of its duration's events it lasts.
    pub times_left: i32,
}

impl<'a> Modifier<'a> {
    pub fn is_aura(&self) -> bool {
        self.origin != Origin::Effect
    }

    /// The others that come and go unremarked are those of counters.
    pub fn is_kept_by_ability(&self) -> bool {
        self.is_aura() && self.made_by.is_some()
    }

    /// The aspects that it changes, which need not be those with which it applies.
    #[inline]
    pub fn edited(&self) -> Aspects {
        if self.change.layer.is_some() { self.change.edited() | self.aspects } else { self.aspects }
    }

    pub fn is_traced(&self) -> bool {
        self.origin != Origin::Aura { is_traced: false }
    }

    /// Its edits in these layers, each with its value.
    pub fn edits(&self, layers: Aspects) -> impl Iterator<Item = (&'a Edit, &Value)> {
        let (change, wanted) = (self.change, self.aspects & layers);
        change.edits.iter().zip(&self.values).filter(move |(edit, _)| change.applies_in(edit, wanted))
    }
}
