//! Offering a seat, or a place in a gathering, to another device.
//!
//! The key that really moves one stays with the platform. A client gets an offer's key, which stands for
//! that one for a short time, and only while the device that asked for it is its player's.

use thinnai_games::Seat;
use thinnai_gathering::Ticket;
use thinnai_table::{GatheringId, Identity, Player, Refusal, TableId};

use crate::{Hold, Platform, Reply, platform::fresh_key};

/// An offer's key is longer than any other, so the others need not be looked up.
const OFFER_KEY_LENGTH: usize = 32;
/// How long a link that hands over a seat, a place or a player works, in milliseconds.
pub(crate) const LINK_LIFE: u64 = 10 * 60 * 1000;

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

/// Makes an offer. Its code works only if it is of a place, in this gathering.
pub(crate) async fn offer(
    platform: &impl Platform,
    gathering: Option<&GatheringId>,
    offerer: Offerer<'_>,
    stands_for: &str,
) -> Result<Ticket, Refusal> {
    let ticket = Ticket { key: fresh_key(platform)?, code: platform.fresh_secret()?.code("offer") };
    let (code, expires_at) = (gathering.map(|id| (id, &*ticket.code)), platform.now() + LINK_LIFE);
    platform.add_offer(Offer { stands_for, key: &ticket.key, offerer, expires_at, code }).await?;
    Ok(ticket)
}

/// Offers a seat in place of any earlier offer of it, or else only cancels that.
pub(crate) async fn offer_seat(
    platform: &impl Platform,
    offerer: Offerer<'_>,
    (table, seat): (TableId, Seat),
    offered: bool,
) -> Result<Reply, Refusal> {
    let stands_for = {
        let hold = platform.hold_latest(&table).await?;
        let seat_key = |player| hold.table().seat_key(player, seat).ok();
        offerer.identity.ids().find_map(seat_key).ok_or(Refusal::NotYourSeat { seat })?
    };
    if offered {
        Ok(Reply::Found { table, key: offer(platform, None, offerer, &stands_for).await?.key })
    } else {
        platform.cancel_offer(&stands_for).await.map(|()| Reply::Noted)
    }
}

/// Replaces the key of an offer that still holds with the key that it stands for.
pub(crate) async fn redeem(
    platform: &impl Platform,
    key: Option<&mut String>,
) -> Result<(), Refusal> {
    let is_offer =
        |key: &str| key.len() == OFFER_KEY_LENGTH && key.chars().all(|c| c.is_ascii_hexdigit());
    if let Some(key) = key.filter(|key| is_offer(key))
        && let Some(stands_for) = platform.offered(key).await?
    {
        *key = stands_for;
    }
    Ok(())
}
