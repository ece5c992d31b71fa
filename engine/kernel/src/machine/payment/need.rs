//! What has to be paid, and the things that can pay it, as plain numbers.

use cardwright_lang::ir::{NoteId, Way};
use cardwright_lang::rules::Rules;
use smallvec::SmallVec;

use crate::state::Objects;

/// A number for each of a game's pools, then for each of its `makers`, and last for what pays only generic costs.
pub(super) type Amounts = SmallVec<[i32; 8]>;

pub(super) fn no_amounts(rules: &Rules) -> Amounts {
    Amounts::from_elem(0, rules.pools.len() + rules.makers.len() + 1)
}

/// The place in [`Amounts`] that pays a symbol in this way, and how much it takes.
pub(super) fn place_of(rules: &Rules, way: Way) -> Option<(usize, i32)> {
    match way {
        Way::Resource { note, amount } => Some((rules.place_of_pool(note)?, amount)),
        Way::MadeBy(maker) => Some((rules.pools.len() + maker, 1)),
        Way::Generic(_) => None,
    }
}

/// A price with one way chosen for each symbol.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Need {
    pub exact: Amounts,
    pub generic: i32,
}

impl Need {
    pub fn nothing(rules: &Rules) -> Self {
        Self { exact: no_amounts(rules), generic: 0 }
    }

    pub fn total(&self) -> i64 {
        self.exact.iter().map(|&amount| i64::from(amount)).sum::<i64>() + i64::from(self.generic)
    }

    pub fn is_met(&self) -> bool {
        self.generic == 0 && self.exact.iter().all(|&amount| amount == 0)
    }

    pub fn add(&mut self, more: &Self) {
        self.exact.iter_mut().zip(&more.exact).for_each(|(own, more)| *own = own.saturating_add(*more));
        self.generic = self.generic.saturating_add(more.generic);
    }

    /// Exact needs are met first, as anything can pay the rest. Gives how much was left over.
    pub fn reduce(&mut self, gives: &[i32], times: i32) -> i32 {
        let mut spare = 0_i32;
        for (own, given) in self.exact.iter_mut().zip(gives) {
            let given = given.saturating_mul(times);
            let taken = given.min(*own);
            *own -= taken;
            spare = spare.saturating_add(given - taken);
        }
        let taken = spare.min(self.generic);
        self.generic -= taken;
        spare - taken
    }

    /// How many times, up to `most`, something would still pay for a part of it.
    pub fn has_room_for(&self, gives: &[i32], most: i32) -> i32 {
        let (mut for_exact, mut exact, mut each) = (0, 0, 0);
        for (&own, &given) in self.exact.iter().zip(gives).filter(|&(_, &given)| given > 0) {
            for_exact = for_exact.max(own.cast_unsigned().div_ceil(given.cast_unsigned()));
            exact += u64::from(own.cast_unsigned());
            each += u64::from(given.cast_unsigned());
        }
        let for_all = if self.generic == 0 { 0 } else { (exact + self.generic as u64).div_ceil(each.max(1)) };
        for_all.max(for_exact.into()).min(most as u64) as i32
    }
}

/// One way to pay a bill: what the pools must give, and what other resources do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Demand {
    pub need: Need,
    /// In order of resource.
    pub others: Vec<(NoteId, i32)>,
}

/// Things that pay alike, each in one of the same few ways.
#[derive(Clone, Debug)]
pub(super) struct Group {
    /// None for what is in a pool. One that can be used again is listed for each time.
    pub members: Objects,
    pub count: i32,
    pub uses: SmallVec<[Use; 1]>,
    /// Of two that do no harm, the one with less is used first.
    pub effort: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Use {
    pub means: Means,
    pub gives: Amounts,
    /// Its own price.
    pub takes: Option<Box<Need>>,
    /// What it costs beyond tapping.
    pub harm: i32,
    /// What it gives is good for this payment, but not for every other.
    pub is_restricted: bool,
}

/// The answers to the decisions of a source's ability, each as a place among the legal ones.
pub(super) type Picks = SmallVec<[u8; 8]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Means {
    /// By the place of the pool, and of the earmark if it has one.
    Pool(usize, Option<usize>),
    /// By its number among the holder's activated abilities.
    Ability(i32, Picks),
    /// By its place in the bill.
    Substitute(usize),
}

impl Use {
    pub fn new(means: Means, gives: Amounts) -> Self {
        Self { means, gives, takes: None, harm: 0, is_restricted: false }
    }

    pub fn is_from_pool(&self) -> bool {
        matches!(self.means, Means::Pool(..))
    }

    pub fn is_substitute(&self) -> bool {
        matches!(self.means, Means::Substitute(_))
    }
}
