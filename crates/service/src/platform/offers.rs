//! Keeping the seats and places that are on offer.

use thinnai_table::{GatheringId, Identity, Player, Refusal};

/// The defaults suit a platform that has one player.
pub trait KeepsOffers {
    /// Stores an offer in place of any other that stands for the same key.
    async fn add_offer(&self, _: Offer<'_>) -> Result<(), Refusal> {
        Err(Refusal::NoServer)
    }

    async fn cancel_offer(&self, _stands_for: &str) -> Result<(), Refusal> {
        Err(Refusal::NoServer)
    }

    /// The key that an offer's key stands for, while the offer holds.
    async fn offered(&self, _key: &str) -> Result<Option<String>, Refusal> {
        Ok(None)
    }

    /// The gathering that has this short code now, and the key that the code stands for.
    async fn gathering_with_code(&self, _: &str) -> Result<Option<(GatheringId, String)>, Refusal> {
        Ok(None)
    }
}

pub struct Offer<'a> {
    pub stands_for: &'a str,
    pub key: &'a str,
    pub offerer: Offerer<'a>,
    pub expires_at: u64,
    /// A place has a short code too, which must lead to its gathering.
    pub code: Option<(&'a GatheringId, &'a str)>,
}

/// Who makes an offer, and at which of their devices.
#[derive(Clone, Copy)]
pub struct Offerer<'a> {
    pub identity: &'a Identity,
    pub device: &'a Player,
}
