//! Values that a client carries for the server, and can neither read nor alter.

use std::io::BufReader;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use ring::hkdf::{HKDF_SHA256, Salt};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::access::random_bytes;
use crate::error::{Code, Error, Result};

const SALT_BYTES: usize = 24;
/// Before compression, so that a short text cannot stand for a huge one.
const MOST_BYTES: usize = 4 << 20;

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
        let json = serde_json::to_vec(value).map_err(|_| failed())?;
        if json.len() > MOST_BYTES {
            return Err(Error::limit(format!("the {} would hold over {MOST_BYTES} bytes", T::NAME)));
        }
        let mut body = Vec::new();
        let mut packer = flate2::read::DeflateEncoder::new(&json[..], Compression::fast());
        std::io::copy(&mut packer, &mut body).map_err(|_| failed())?;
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
        let packed = key.open_in_place(nonce, Aad::empty(), body).map_err(|_| foreign())?;
        serde_json::from_reader(BufReader::new(DeflateDecoder::new(&packed[..])))
            .map_err(|_| Error::new(Code::Conflict, format!("another version of Cardwright made that `{}`", T::NAME)))
    }
}
