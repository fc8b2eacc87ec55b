//! The commands that change who sits where.

use thinnai_games::Seat;

use super::chair::{Absence, Chair};
use crate::{
    Emblem, Pass, Player, Presence, Refusal, Table,
    log::entry::{Event, Holder},
    name::read_name,
};

/// The level that plays in a person's place.
pub const STAND_IN: &str = "casual";

impl Table {
    pub fn members(&self) -> impl Iterator<Item = &Player> {
        self.seating.members()
    }

    pub fn is_member(&self, player: &Player) -> bool {
        self.seating.is_member(player)
    }

    pub fn seats_of(&self, player: &Player) -> impl Iterator<Item = Seat> {
        self.seating.seats_of(player)
    }

    pub fn has_open_seat(&self) -> bool {
        self.outcome().is_none() && self.seating.is_any_open()
    }

    /// The event for taking a seat. `name` and `emblem` are used only for an open seat, since a seat
    /// that moves to another device keeps its own.
    pub(crate) fn sitting(
        &self,
        player: &Player,
        seat: Seat,
        key: &str,
        (name, emblem): (Option<&str>, Option<Emblem>),
        program: bool,
    ) -> Result<Event, Refusal> {
        let chair = self.seating.chair(seat)?;
        let (name, emblem) =
            if self.edition_of(key).is_some_and(|edition| self.seating.admits(edition, seat)) {
                // A program, or someone who has a seat already, is not the one who lost this one.
                let kept = chair
                    .kept_name
                    .clone()
                    .filter(|_| !program && self.seats_of(player).next().is_none());
                (self.seating.check_open(seat).and(read_name(name))?.or(kept), emblem)
            } else if self.pass(key) == Some(Pass::Seat { seat }) {
                (chair.holder.name().map(str::to_owned), chair.holder.emblem())
            } else {
                return Err(Refusal::BadKey);
            };
        Ok(Event::Seated {
            seat,
            holder: Holder::Person { player: player.clone(), name, emblem, program },
        })
    }

    pub(crate) fn naming(
        &self,
        player: &Player,
        seat: Seat,
        name: Option<&str>,
    ) -> Result<Event, Refusal> {
        self.seating.check_holder(player, seat)?;
        Ok(Event::Named { seat, name: read_name(name)? })
    }

    pub(crate) fn filling(&self, player: &Player, seat: Seat, bot: &str) -> Result<Event, Refusal> {
        self.seating.check_host(player).and(self.seating.check_open(seat))?;
        Ok(Event::Seated { seat, holder: Holder::Computer { bot: bot.to_owned() } })
    }

    pub(crate) fn standing_in(
        &self,
        player: &Player,
        seat: Seat,
        presence: &Presence,
        now: u64,
    ) -> Result<Event, Refusal> {
        if !self.seats_of(player).any(|own| self.seating.plays(player, own)) {
            return Err(Refusal::NotPlaying);
        }
        let away = self.away_at(seat, presence).is_some_and(|at| at <= now);
        if !away || self.seating.plays(player, seat) {
            return Err(Refusal::NotAway);
        }
        Ok(Event::StoodIn { seat, bot: STAND_IN.to_owned() })
    }

    pub(crate) fn returning(&self, player: &Player) -> Result<Event, Refusal> {
        let stood_in = |(_, chair): (_, &Chair)| {
            chair.player() == Some(player) && chair.absence() == Some(Absence::Away)
        };
        self.seating.chairs().any(stood_in).then_some(Event::Returned).ok_or(Refusal::NotAway)
    }

    pub(crate) fn resignation(&self, player: &Player, seat: Seat) -> Result<Event, Refusal> {
        let is_for_computer = !self.is_refereed() && self.is_computer_beaten_by(player, seat);
        if !self.seating.plays(player, seat) && !is_for_computer {
            Err(Refusal::NotYourSeat { seat })
        } else if self.position.sides().len() > 2 {
            Ok(Event::HandedOver { seat, bot: STAND_IN.to_owned() })
        } else {
            Ok(Event::Resigned { seat })
        }
    }

    /// A computer that cannot win gives up when the winner asks. A person must do so themselves.
    fn is_computer_beaten_by(&self, player: &Player, seat: Seat) -> bool {
        let holder = self.seating.get(seat).map(|chair| &chair.holder);
        matches!(holder, Some(Holder::Computer { .. }))
            && self.position.sure_winner().is_some_and(|winner| self.seating.plays(player, winner))
    }
}
