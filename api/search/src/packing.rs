//! Derived values as bytes, and back. The bytes stay where they are kept until a part of them is needed.
//!
//! Only the build that packed them reads them, so a part whose checksum holds can always be unpacked.

use std::ops::Range;
use std::sync::Arc;

use cardwright_lang::Lazy;
use serde::Serialize;
use serde::de::DeserializeOwned;

const SOUND: &str = "this build packed these bytes";
const NUMBER_BYTES: usize = size_of::<u32>();

/// Where packed bytes are kept.
pub trait Storage: Send + Sync {
    fn read(&self, range: Range<usize>) -> Option<Vec<u8>>;

    /// Some of it could not be read, or was not as it was written.
    fn report_damage(&self) {}
}

impl Storage for Vec<u8> {
    fn read(&self, range: Range<usize>) -> Option<Vec<u8>> {
        self.get(range).map(<[u8]>::to_vec)
    }
}

pub fn pack<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    with_checksum(lz4_flex::compress_prepend_size(&postcard::to_stdvec(value).expect("each list knows its length")))
}

/// Several packed parts as one.
pub fn join(parts: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let lengths = pack(&Vec::from_iter(parts.iter().map(|part| part.as_ref().len())));
    let mut whole = with_checksum((lengths.len() as u32).to_le_bytes().to_vec());
    whole.extend(lengths);
    parts.iter().for_each(|part| whole.extend_from_slice(part.as_ref()));
    whole
}

fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// What [`pack`] or [`join`] gave. Reading one that is damaged reports that to its storage, and panics.
#[derive(Clone)]
pub struct Part {
    storage: Arc<dyn Storage>,
    range: Range<usize>,
}

impl Part {
    pub fn new(storage: Arc<dyn Storage>, range: Range<usize>) -> Self {
        Self { storage, range }
    }

    pub fn unpack<T: DeserializeOwned>(&self) -> T {
        postcard::from_bytes(&lz4_flex::decompress_size_prepended(&self.checked()).expect(SOUND)).expect(SOUND)
    }

    pub fn unpack_later<T: DeserializeOwned>(self) -> Lazy<T> {
        Lazy::new(move || self.unpack())
    }

    pub fn split(&self) -> Vec<Self> {
        let mut start = self.range.start;
        let mut next = |length: usize| {
            start += length;
            Self::new(self.storage.clone(), start - length..start)
        };
        let length = u32::from_le_bytes(next(2 * NUMBER_BYTES).checked().try_into().expect(SOUND));
        next(length as usize).unpack::<Vec<usize>>().into_iter().map(next).collect()
    }

    pub fn split_in<const PARTS: usize>(&self) -> [Self; PARTS] {
        self.split().try_into().ok().expect(SOUND)
    }

    fn checked(&self) -> Vec<u8> {
        let whole = self.storage.read(self.range.clone()).and_then(|mut bytes| {
            let sum = bytes.split_off(bytes.len().checked_sub(NUMBER_BYTES)?);
            (sum == crc32fast::hash(&bytes).to_le_bytes()).then_some(bytes)
        });
        whole.unwrap_or_else(|| {
            self.storage.report_damage();
            panic!("an index file is damaged; it will be made again")
        })
    }
}

impl From<Vec<u8>> for Part {
    fn from(bytes: Vec<u8>) -> Self {
        let range = 0..bytes.len();
        Self::new(Arc::new(bytes), range)
    }
}
