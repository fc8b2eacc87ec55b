use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

/// A table's secret, from which all its luck is derived. Games in progress depend on the
/// derivation, so it cannot change.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] [u8; 32]);

impl Seed {
    pub fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The roll behind a game's throw `index`, counting from 0.
    pub(crate) fn throw(&self, index: usize) -> u64 {
        self.derive(&format!("throw {index}"))
    }

    /// The seed for a computer's choice of move `index`. It tells nothing about any throw.
    pub(crate) fn choice(&self, index: usize) -> u64 {
        self.derive(&format!("choice {index}"))
    }

    fn derive(&self, purpose: &str) -> u64 {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        let digest = mac.chain_update(purpose).finalize().into_bytes();
        digest[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(secret)")
    }
}
