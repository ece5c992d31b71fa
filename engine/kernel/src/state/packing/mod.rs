//! A state as bytes. Only the same build can read them, with the same cards, and it trusts them.
//!
//! Each type lists its fields in [`packed!`], so one that gains a field does not compile until that is packed too.

mod parts;
mod plain;
mod state;

use std::sync::Arc;

use cardwright_lang::ir::Step;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use serde::de::DeserializeOwned;

use parts::{Part, Place, Root};

use super::{Cards, FaceId, Modifier, View};

/// What a state borrows from.
pub(crate) struct Sources<'a> {
    pub cards: Cards<'a>,
    /// Those that the scenario lays its board out with.
    pub steps: Vec<&'a Step>,
    /// Cards that have been in the game, and that no object need be any more.
    pub former: Vec<FaceId>,
    /// Those that the scenario gives.
    pub ids: FxHashSet<&'a str>,
}

pub(crate) trait Pack<'a>: Sized {
    fn pack(&self, to: &mut Packer<'a>);
    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self>;
}

pub(crate) struct Packer<'a> {
    /// `None` once something could not be packed.
    bytes: Option<Vec<u8>>,
    sources: Sources<'a>,
    /// Where a part may still be found. The last is looked through first.
    roots: Vec<Root>,
    places: FxHashMap<(u8, usize), Place>,
    /// By address, the number of each modifier and view that has been packed.
    shared: FxHashMap<usize, usize>,
}

pub(crate) struct Unpacker<'b, 'a> {
    bytes: &'b [u8],
    sources: Sources<'a>,
    parts: FxHashMap<Root, Vec<Part<'a>>>,
    shared: Vec<Shared<'a>>,
}

/// What several things can hold, and tell by its address.
enum Shared<'a> {
    Modifier(Arc<Modifier<'a>>),
    View(Arc<View<'a>>),
}

impl<'a> Packer<'a> {
    pub fn new(sources: Sources<'a>) -> Self {
        let (roots, places, shared) = Default::default();
        Self { bytes: Some(Vec::with_capacity(1 << 15)), sources, roots, places, shared }
    }

    pub fn put(&mut self, value: &impl Pack<'a>) {
        value.pack(self);
    }

    #[inline]
    fn write(&mut self, value: &(impl Serialize + ?Sized)) {
        self.bytes = self.bytes.take().and_then(|bytes| postcard::to_extend(value, bytes).ok());
    }

    fn give_up(&mut self) {
        self.bytes = None;
    }

    /// `None` if the state stood in the middle of an action, or held a part of no card that it still has.
    pub fn finish(self) -> Option<Vec<u8>> {
        self.bytes
    }
}

impl<'b, 'a> Unpacker<'b, 'a> {
    pub fn new(bytes: &'b [u8], sources: Sources<'a>) -> Self {
        Self { bytes, sources, parts: FxHashMap::default(), shared: Vec::new() }
    }

    #[inline]
    pub fn take<T: Pack<'a>>(&mut self) -> Option<T> {
        T::unpack(self)
    }

    #[inline]
    fn read<T: DeserializeOwned>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.bytes).ok()?;
        self.bytes = rest;
        Some(value)
    }
}

/// Implements [`Pack`] from the fields of a struct, or the numbered variants of an enum.
macro_rules! packed {
    (enum $name:ty { $($number:literal $variant:ident $(($($part:ident),*))? $({ $($field:ident),* })?),* $(,)? }) => {
        impl<'a> $crate::state::Pack<'a> for $name {
            fn pack(&self, to: &mut $crate::state::Packer<'a>) {
                match self {
                    $(Self::$variant $(($($part),*))? $({ $($field),* })? => {
                        let number: u8 = $number;
                        to.put(&number);
                        $($(to.put($part);)*)?
                        $($(to.put($field);)*)?
                    })*
                }
            }

            fn unpack(from: &mut $crate::state::Unpacker<'_, 'a>) -> Option<Self> {
                match from.take::<u8>()? {
                    $($number => {
                        $($(let $part = from.take()?;)*)?
                        Some(Self::$variant $(($($part),*))? $({ $($field: from.take()?),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
    (struct $name:ty { $($field:ident),* $(,)? }) => {
        impl<'a> $crate::state::Pack<'a> for $name {
            fn pack(&self, to: &mut $crate::state::Packer<'a>) {
                let Self { $($field),* } = self;
                $(to.put($field);)*
            }

            fn unpack(from: &mut $crate::state::Unpacker<'_, 'a>) -> Option<Self> {
                Some(Self { $($field: from.take()?),* })
            }
        }
    };
    (newtype $name:ty) => {
        impl<'a> $crate::state::Pack<'a> for $name {
            fn pack(&self, to: &mut $crate::state::Packer<'a>) {
                to.put(&self.0);
            }

            fn unpack(from: &mut $crate::state::Unpacker<'_, 'a>) -> Option<Self> {
                from.take().map(Self)
            }
        }
    };
}
pub(crate) use packed;
