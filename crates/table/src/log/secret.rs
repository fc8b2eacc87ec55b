use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

const KEY_BYTES: usize = 10;
pub(crate) const CODE_DIGITS: usize = 9;

/// Random bytes from which other things are derived. Stored games and links already sent depend on
/// every derivation, so none can change.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] [u8; 32]);

impl Secret {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    pub(crate) fn bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// HMAC-SHA256 of `purpose`.
    pub fn derive(&self, purpose: &str) -> [u8; 32] {
        self.mac(purpose).finalize().into_bytes().into()
    }

    pub fn derive_number(&self, purpose: &str) -> u64 {
        self.derive(purpose)[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// A key for a link.
    pub fn key(&self, purpose: &str) -> String {
        hex::encode(&self.derive(purpose)[..KEY_BYTES])
    }

    /// The comparison takes constant time.
    pub fn is_key(&self, key: &str, purpose: &str) -> bool {
        let bytes: Result<[u8; KEY_BYTES], _> = hex::FromHex::from_hex(key);
        bytes.is_ok_and(|bytes| self.mac(purpose).verify_truncated_left(&bytes).is_ok())
    }

    /// A short code, to be read out.
    pub fn code(&self, purpose: &str) -> String {
        format!("{:0CODE_DIGITS$}", self.derive_number(purpose) % 10u64.pow(CODE_DIGITS as u32))
    }

    fn mac(&self, purpose: &str) -> Hmac<Sha256> {
        let mac = Hmac::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        Mac::chain_update(mac, purpose)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}
