//! Offering a seat, or a place in a gathering, to another device.
//!
//! The key that really moves one stays with the platform. A client gets an offer's key, which stands for
//! that one for a short time, and only while the device that asked for it is its player's.

use thinnai_games::Seat;
use thinnai_table::{Identity, Player, Refusal, TableId};

use crate::{Hold, Platform, Reply};

/// An offer's key is longer than any other, so the others need not be looked up.
pub const OFFER_KEY_LENGTH: usize = 32;

/// Who makes an offer, and at which of their devices.
#[derive(Clone, Copy)]
pub struct Offerer<'a> {
    pub identity: &'a Identity,
    pub device: &'a Player,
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
        Ok(Reply::Found { table, key: platform.offer(offerer, &stands_for).await? })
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
