//! Packing numbers, ids and collections.

use std::ops::Range;
use std::sync::Arc;

use cardwright_lang::ir::{EventId, NoteId, Phase, Slot, TagId, TurnStepId, ZoneId, Zones, bits};
use cardwright_lang::word::Word;
use smallvec::{Array, SmallVec};

use super::{Pack, Packer, Unpacker};
use crate::scenario::Position;
use crate::state::{EntryIndex, EventIndex, HandleId, ModifierId, ObjectId};

macro_rules! packed_by_serde {
    ($($name:ty),*) => {$(
        impl<'a> Pack<'a> for $name {
            #[inline]
            fn pack(&self, to: &mut Packer<'a>) {
                to.write(self);
            }

            #[inline]
            fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
                from.read()
            }
        }
    )*};
}
packed_by_serde!(u128, Word, Position, rand_pcg::Pcg32);

macro_rules! packed_as_number {
    ($($name:ty),*) => {$(
        impl<'a> Pack<'a> for $name {
            #[inline]
            fn pack(&self, to: &mut Packer<'a>) {
                to.write_number(*self as u64);
            }

            #[inline]
            fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
                from.read_number().map(|number| number as Self)
            }
        }
    )*};
}
packed_as_number!(u8, u16, u32, u64, usize, i16, i32);

impl<'a> Pack<'a> for bool {
    #[inline]
    fn pack(&self, to: &mut Packer<'a>) {
        to.write_number(u64::from(*self));
    }

    #[inline]
    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        from.read_number().map(|number| number != 0)
    }
}

macro_rules! packed_by_index {
    ($($name:ty),*) => {$(
        impl<'a> Pack<'a> for $name {
            #[inline]
            fn pack(&self, to: &mut Packer<'a>) {
                to.put(&self.index());
            }

            #[inline]
            fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
                from.take().map(Self::new)
            }
        }
    )*};
}
packed_by_index!(EventId, NoteId, Slot, TagId, TurnStepId, ZoneId, EventIndex, HandleId, ModifierId, ObjectId);

/// The trace is left behind.
impl<'a> Pack<'a> for Option<EntryIndex> {
    fn pack(&self, _: &mut Packer<'a>) {}

    fn unpack(_: &mut Unpacker<'_, 'a>) -> Option<Self> {
        Some(None)
    }
}

impl<'a> Pack<'a> for Zones {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put(&self.bits());
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        from.take().map(|all| bits(all).map(ZoneId::new).collect())
    }
}

impl<'a> Pack<'a> for Phase {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put(&(*self as usize));
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        Self::NAMES.get(from.take::<usize>()?).map(|&(_, phase)| phase)
    }
}

/// One of the scenario's ids.
impl<'a> Pack<'a> for &'a str {
    fn pack(&self, to: &mut Packer<'a>) {
        to.write(*self);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        let id: String = from.read()?;
        from.sources.ids.get(id.as_str()).copied()
    }
}

impl<'a, T: Pack<'a>> Pack<'a> for Option<T> {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put(&self.is_some());
        if let Some(value) = self {
            to.put(value);
        }
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        if from.take()? { from.take().map(Some) } else { Some(None) }
    }
}

impl<'a, A: Pack<'a>, B: Pack<'a>> Pack<'a> for (A, B) {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put(&self.0);
        to.put(&self.1);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        Some((from.take()?, from.take()?))
    }
}

impl<'a> Pack<'a> for Range<usize> {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put(&(self.start, self.end));
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        Some(from.take()?..from.take()?)
    }
}

impl<'a> Packer<'a> {
    fn put_all<T: Pack<'a>>(&mut self, items: &[T]) {
        self.put(&items.len());
        items.iter().for_each(|item| self.put(item));
    }
}

impl<'a, T: Pack<'a>> Pack<'a> for Vec<T> {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put_all(self);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        let count: usize = from.take()?;
        let mut items = Self::with_capacity(count.min(from.bytes.len()));
        for _ in 0..count {
            items.push(from.take()?);
        }
        Some(items)
    }
}

impl<'a, A: Array<Item: Pack<'a>>> Pack<'a> for SmallVec<A> {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put_all(self);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        (0..from.take::<usize>()?).map(|_| from.take()).collect()
    }
}

impl<'a, T: Pack<'a>> Pack<'a> for Arc<[T]> {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put_all(self);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        from.take::<Vec<T>>().map(Self::from)
    }
}

impl<'a, T: Pack<'a>, const N: usize> Pack<'a> for [T; N] {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put_all(self);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        from.take::<Vec<T>>()?.try_into().ok()
    }
}
