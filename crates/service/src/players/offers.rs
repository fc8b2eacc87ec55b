//! Offering a seat, or a place in a gathering, to another device.
//!
//! The key that really moves one stays with the platform. A client gets an offer's key, which stands for
//! that one for a short time, and only while the device that asked for it is its player's.

use thinnai_games::Seat;
use thinnai_gathering::Ticket;
use thinnai_table::{GatheringId, Refusal, TableId};

use crate::{Hold, Offer, Offerer, Platform, Reply, platform::fresh_key};

/// An offer's key is longer than any other, so the others need not be looked up.
const OFFER_KEY_LENGTH: usize = 32;
/// How long a link that hands over a seat, a place or a player works, in milliseconds.
pub(crate) const LINK_LIFE: u64 = 10 * 60 * 1000;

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
        let holds = |player: &&_| hold.table().seats_of(player).any(|own| own == seat);
        let holder = offerer.identity.ids().find(holds).ok_or(Refusal::NotYourSeat { seat })?;
        hold.table().seat_key(holder, seat)?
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
