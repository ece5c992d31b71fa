//! Derived values as bytes, and back. Only the build that wrote the bytes reads them, and their keeper checks that they
//! are whole, so unpacking cannot fail.

use bytes::Bytes;
use cardwright_lang::Lazy;
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

const SOUND: &str = "this build packed these bytes";

pub fn pack<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    lz4_flex::compress_prepend_size(&postcard::to_stdvec(value).expect("every packed list knows its length"))
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(&lz4_flex::decompress_size_prepended(bytes).expect(SOUND)).expect(SOUND)
}

pub fn unpack_later<T: DeserializeOwned>(bytes: Bytes) -> Lazy<T> {
    Lazy::new(move || unpack(&bytes))
}

/// Several parts as one, from which [`split`] gets them without copying.
pub fn join(parts: &[impl AsRef<[u8]>]) -> Vec<u8> {
    struct Part<'a>(&'a [u8]);
    impl Serialize for Part<'_> {
        fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
            out.serialize_bytes(self.0)
        }
    }
    postcard::to_stdvec(&parts.iter().map(|part| Part(part.as_ref())).collect::<Vec<_>>())
        .expect("it is a list of lists")
}

pub fn split(whole: &Bytes) -> Vec<Bytes> {
    postcard::from_bytes::<Vec<&[u8]>>(whole).expect(SOUND).into_iter().map(|part| whole.slice_ref(part)).collect()
}

pub fn split_in<const PARTS: usize>(whole: &Bytes) -> [Bytes; PARTS] {
    split(whole).try_into().expect(SOUND)
}
