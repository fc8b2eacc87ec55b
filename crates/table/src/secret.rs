use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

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
    pub(crate) fn derive(&self, purpose: &str) -> [u8; 32] {
        self.mac(purpose).finalize().into_bytes().into()
    }

    pub(crate) fn derive_number(&self, purpose: &str) -> u64 {
        self.derive(purpose)[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// Whether the value derived for `purpose` starts with these bytes. The comparison takes
    /// constant time.
    pub(crate) fn derives(&self, purpose: &str, start: &[u8]) -> bool {
        self.mac(purpose).verify_truncated_left(start).is_ok()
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
