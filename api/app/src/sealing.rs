//! Values that a client carries for the server, and can neither read nor alter.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use ring::hkdf::{HKDF_SHA256, Salt};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::access::random_bytes;
use crate::error::{Code, Error, Result};

const SALT_BYTES: usize = 24;
/// Before compression, so that a short text cannot stand for a huge one.
const MOST_BYTES: usize = 4 << 20;
/// What is sealed does not name its fields. So this comes first, and changes whenever those of any kind do.
const LAYOUT: &[u8] = b"cw-2";

/// A kind of value that is sealed. One kind never opens as another.
pub(crate) trait Sealed: Serialize + DeserializeOwned {
    /// The argument in which it comes back.
    const NAME: &str;
    /// Its length is rounded up to a multiple of this, since how well it compresses depends on hidden cards.
    const BLOCK: usize;
}

/// Seals with ChaCha20-Poly1305. Each value has a key of its own, made from the secret and a random salt, so one secret
/// can seal any number of them.
#[derive(Clone)]
pub struct Sealer {
    secret: String,
}

impl Sealer {
    pub fn new(secret: String) -> Self {
        Self { secret }
    }

    fn key<T: Sealed>(&self, salt: &[u8]) -> (LessSafeKey, Nonce) {
        let (material, purpose) = (Salt::new(HKDF_SHA256, salt).extract(self.secret.as_bytes()), [T::NAME.as_bytes()]);
        let key = material.expand(&purpose, &CHACHA20_POLY1305).expect("HKDF can make one key");
        (LessSafeKey::new(UnboundKey::from(key)), Nonce::assume_unique_for_key([0; 12]))
    }

    pub(crate) fn seal<T: Sealed>(&self, value: &T) -> Result<String> {
        let failed = || Error::new(Code::Internal, format!("the {} could not be sealed", T::NAME));
        let bytes = postcard::to_stdvec(value).map_err(|_| failed())?;
        if bytes.len() > MOST_BYTES {
            return Err(Error::limit(format!("the {} would hold over {MOST_BYTES} bytes", T::NAME)));
        }
        let packed = lz4_flex::compress_prepend_size(&bytes);
        let mut body = [LAYOUT, &(packed.len() as u32).to_le_bytes(), &packed].concat();
        body.resize(body.len().next_multiple_of(T::BLOCK), 0);
        let salt = random_bytes::<SALT_BYTES>()?;
        let (key, nonce) = self.key::<T>(&salt);
        key.seal_in_place_append_tag(nonce, Aad::empty(), &mut body).map_err(|_| failed())?;
        Ok(URL_SAFE_NO_PAD.encode([&salt[..], &body].concat()))
    }

    pub(crate) fn open<T: Sealed>(&self, text: &str) -> Result<T> {
        let foreign = || Error::invalid(format!("that `{}` was altered, or was not made by this service", T::NAME));
        let mut bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| foreign())?;
        let (salt, body) = bytes.split_at_mut_checked(SALT_BYTES).ok_or_else(foreign)?;
        let (key, nonce) = self.key::<T>(salt);
        let body = key.open_in_place(nonce, Aad::empty(), body).map_err(|_| foreign())?;
        unpack(body).ok_or_else(of_another_version::<T>)
    }
}

fn unpack<T: Sealed>(body: &[u8]) -> Option<T> {
    let (length, padded) = body.strip_prefix(LAYOUT)?.split_first_chunk()?;
    let packed = padded.get(..u32::from_le_bytes(*length) as usize)?;
    postcard::from_bytes(&lz4_flex::decompress_size_prepended(packed).ok()?).ok()
}

pub(crate) fn of_another_version<T: Sealed>() -> Error {
    Error::new(Code::Conflict, format!("another version of Cardwright made that `{}`", T::NAME))
}
