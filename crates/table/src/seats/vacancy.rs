//! Opening a seat again, and who may then take it.

use serde::Serialize;
use thinnai_games::Seat;
use ts_rs::TS;

use super::chair::Chair;
use crate::{
    Player, Presence, Refusal, Table,
    log::entry::{Event, Holder},
};

/// The open seats that someone without one may take, and the key to `sit` with.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Vacancy {
    pub seats: Vec<Seat>,
    pub key: String,
}

impl Table {
    /// Anyone may give up their own seat. The host may free one whose player is not there, and any
    /// member may free the host's, once the host has been away for as long as a stand-in needs.
    pub(crate) fn reopening(
        &self,
        player: &Player,
        seat: Seat,
        presence: &Presence,
        now: u64,
    ) -> Result<Event, Refusal> {
        let chair = self.seating.chair(seat)?;
        let holder = chair.player().filter(|_| chair.is_for_a_person());
        if holder == Some(player) || self.filled_by_mistake(player, seat, chair) {
            return Ok(Event::Seated { seat, holder: Holder::Open });
        }
        let holder = holder.ok_or(Refusal::NotAPerson)?;
        self.seating.check_host(holder).or(self.seating.check_host(player))?;
        let has_waited = self.seating.is_host(player)
            || chair.stand_in.is_some()
            || self.away_at(seat, presence).is_some_and(|at| at <= now);
        let is_away = has_waited && !presence.is_connected(holder);
        is_away.then_some(Event::Freed { seat }).ok_or(Refusal::NotAway)
    }

    /// The seats that were open, and that this player has filled and can still open again.
    pub(crate) fn reopenable(&self, player: &Player) -> Vec<Seat> {
        let chairs = self.seating.chairs().filter(|_| self.outcome().is_none());
        let mistakes = chairs.filter(|(seat, chair)| self.filled_by_mistake(player, *seat, chair));
        mistakes.map(|(seat, _)| seat).collect()
    }

    fn filled_by_mistake(&self, player: &Player, seat: Seat, chair: &Chair) -> bool {
        let is_own_doing = match chair.holder {
            Holder::Computer { .. } => self.seating.is_host(player),
            _ => self.seating.plays(player, seat) && self.seats_of(player).count() > 1,
        };
        let since_filled = &self.history.moves()[self.moves_up_to(chair.since)..];
        is_own_doing && chair.was_open && since_filled.iter().all(|played| played.seat != seat)
    }

    /// The seats that a player may take if not a member. `key` is from their link, if they have
    /// one.
    pub fn vacancy(&self, player: &Player, key: Option<&str>) -> Option<Vacancy> {
        if self.is_member(player) || !self.has_open_seat() {
            return None;
        }
        let known = self
            .seating
            .unseated(player)
            .map(|former| if former.may_return { self.seating.edition() } else { former.edition });
        let known = known.max((self.challenged() == Some(player)).then(|| self.seating.edition()));
        let edition = known.max(key.and_then(|key| self.edition_of(key)))?;
        let open = self.seating.chairs().filter(|(_, chair)| chair.holder == Holder::Open);
        let seats: Vec<_> =
            open.map(|(seat, _)| seat).filter(|&seat| self.seating.admits(edition, seat)).collect();
        (!seats.is_empty()).then(|| Vacancy { seats, key: self.invitation(edition) })
    }
}
