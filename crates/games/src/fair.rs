//! The construction of throws that can be checked, as in `docs/throws.md`.

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

pub type Bytes = [u8; 32];

pub fn commitment(seed: &Bytes) -> Bytes {
    Sha256::digest(seed).into()
}

pub fn written(salts: &[Bytes]) -> String {
    salts.iter().map(hex::encode).collect::<Vec<_>>().join(",")
}

/// How the cowries fall in a game's throw number `index`.
/// [`Position::throw_for`](crate::Position::throw_for) turns the result into a throw.
pub fn fall(seed: &Bytes, salts: &[Bytes], index: usize) -> u8 {
    let mac = Hmac::<Sha256>::new_from_slice(seed).expect("HMAC takes a key of any length");
    mac.chain_update(format!("{}:{index}", written(salts))).finalize().into_bytes()[0]
}
