//! Opening a seat again, and who may then take it.

use serde::Serialize;
use thinnai_games::Seat;
use ts_rs::TS;

use super::{commands::Chair, keys::Edition};
use crate::{
    Player, Presence, Refusal, Table,
    log::entry::{Event, Holder},
};

/// A player whose seat someone else has opened.
#[derive(Clone, Debug)]
pub(crate) struct Unseated {
    pub player: Player,
    pub seat: Seat,
    /// The last invitation that the player was shown.
    edition: Edition,
    /// Whether the player was the host, who may take back their seat and powers until someone
    /// else sits there.
    may_return: bool,
}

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
        let chair = self.chair(seat)?;
        let holder = chair.player().filter(|_| chair.is_for_a_person());
        if holder == Some(player) || self.filled_by_mistake(player, seat, chair) {
            return Ok(Event::Seated { seat, holder: Holder::Open });
        }
        let holder = holder.ok_or(Refusal::NotAPerson)?;
        self.check_host(holder).or(self.check_host(player))?;
        let has_waited = self.host == *player
            || chair.stand_in.is_some()
            || self.away_at(seat, presence).is_some_and(|at| at <= now);
        let is_away = has_waited && !presence.is_connected(holder);
        is_away.then_some(Event::Freed { seat }).ok_or(Refusal::NotAway)
    }

    /// The seats that were open, and that this player has filled and can still open again.
    pub(crate) fn reopenable(&self, player: &Player) -> Vec<Seat> {
        let chairs = self.chairs().filter(|_| self.outcome().is_none());
        let mistakes = chairs.filter(|(seat, chair)| self.filled_by_mistake(player, *seat, chair));
        mistakes.map(|(seat, _)| seat).collect()
    }

    fn filled_by_mistake(&self, player: &Player, seat: Seat, chair: &Chair) -> bool {
        let is_own_doing = match chair.holder {
            Holder::Computer { .. } => self.host == *player,
            _ => self.plays(player, seat) && self.seats_of(player).count() > 1,
        };
        let since_filled = &self.history.moves()[self.moves_up_to(chair.since)..];
        is_own_doing && chair.was_open && since_filled.iter().all(|played| played.seat != seat)
    }

    /// Opens someone else's seat to a new invitation, and to none of the earlier ones.
    pub(crate) fn free(&mut self, seat: Seat, by: Player) -> Option<()> {
        let chair = self.seats.get_mut(&seat)?;
        let former = chair.holder.clone();
        chair.note_name(former.name());
        let namesakes = std::mem::take(&mut chair.namesakes);
        let was_host = former.player() == Some(&self.host);
        self.reseat(seat, Holder::Open, by)?;
        let chair = self.seats.get_mut(&seat)?;
        (chair.kept_name, chair.namesakes) = (former.name().map(str::to_owned), namesakes);
        self.unseated.last_mut()?.may_return = was_host;
        self.freed.push(seat);
        Some(())
    }

    /// Keeps track of who has lost a seat, as `holder` takes the place of `former`.
    pub(crate) fn note_unseated(
        &mut self,
        seat: Seat,
        [former, holder]: [&Holder; 2],
        by: &Player,
    ) {
        if let Some(player) = holder.player() {
            if self.unseated(player).is_some_and(|former| former.may_return) {
                self.host = player.clone();
            }
            self.unseated.retain(|each| each.player != *player);
        }
        for each in self.unseated.iter_mut().filter(|each| each.seat == seat) {
            each.may_return = false;
        }
        if let Some(player) = former.player().filter(|each| *each != by && *holder == Holder::Open)
        {
            let (player, edition) = (player.clone(), self.edition());
            self.unseated.retain(|each| each.player != player);
            self.unseated.push(Unseated { player, seat, edition, may_return: false });
        }
    }

    /// How a player lost their last seat, if they did not give it up.
    pub(crate) fn unseated(&self, player: &Player) -> Option<&Unseated> {
        self.unseated.iter().find(|each| each.player == *player)
    }

    /// The seats that a player may take if not a member. `key` is from their link, if they have
    /// one.
    pub fn vacancy(&self, player: &Player, key: Option<&str>) -> Option<Vacancy> {
        if self.is_member(player) || !self.has_open_seat() {
            return None;
        }
        let known = self
            .unseated(player)
            .map(|former| if former.may_return { self.edition() } else { former.edition });
        let known = known.max((self.challenged() == Some(player)).then(|| self.edition()));
        let edition = known.max(key.and_then(|key| self.edition_of(key)))?;
        let open = self.chairs().filter(|(_, chair)| chair.holder == Holder::Open);
        let seats: Vec<_> =
            open.map(|(seat, _)| seat).filter(|&seat| self.admits(edition, seat)).collect();
        (!seats.is_empty()).then(|| Vacancy { seats, key: self.invitation(edition) })
    }
}
