//! An invitation to one player, which reaches them with no link.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Emblem, Player, Table};

/// Someone as others know them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub player: Player,
    pub name: Option<String>,
    pub emblem: Option<Emblem>,
}

/// Whom the open seat is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Challenge {
    pub name: Option<String>,
    pub emblem: Option<Emblem>,
    /// Whether that is this player.
    pub here: bool,
    pub declined: bool,
}

impl Table {
    /// Who has been challenged, until they answer or someone else takes the seat.
    pub(crate) fn challenged(&self) -> Option<&Player> {
        let player = &self.seating.challenge()?.player;
        (self.outcome().is_none() && !self.seating.has_removed(player)).then_some(player)
    }
}
