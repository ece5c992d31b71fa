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
    bytes: Vec<u8>,
    /// Something could not be packed.
    has_failed: bool,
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
        Self { bytes: Vec::with_capacity(1 << 15), has_failed: false, sources, roots, places, shared }
    }

    pub fn put(&mut self, value: &impl Pack<'a>) {
        value.pack(self);
    }

    #[inline]
    fn write(&mut self, value: &(impl Serialize + ?Sized)) {
        self.has_failed |= postcard::to_io(value, &mut self.bytes).is_err();
    }

    /// Nearly all numbers are small, and those take one byte as they would from [`Self::write`].
    #[inline]
    fn write_number(&mut self, number: u64) {
        if number < 0x80 { self.bytes.push(number as u8) } else { self.write(&number) }
    }

    fn give_up(&mut self) {
        self.has_failed = true;
    }

    /// `None` if the state stood in the middle of an action, or held a part of no card that it still has.
    pub fn finish(self) -> Option<Vec<u8>> {
        (!self.has_failed).then_some(self.bytes)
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

    #[inline]
    fn read_number(&mut self) -> Option<u64> {
        let [small @ 0..0x80, rest @ ..] = self.bytes else { return self.read() };
        self.bytes = rest;
        Some(u64::from(*small))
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
    (struct $name:ty { $($field:ident),* $(,)? } $(without { $($left:ident),* })?) => {
        impl<'a> $crate::state::Pack<'a> for $name {
            fn pack(&self, to: &mut $crate::state::Packer<'a>) {
                let Self { $($field,)* $($($left: _),*)? } = self;
                $(to.put($field);)*
            }

            fn unpack(from: &mut $crate::state::Unpacker<'_, 'a>) -> Option<Self> {
                Some(Self { $($field: from.take()?,)* $($($left: Default::default()),*)? })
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
