//! Who sits where, and the commands that change it.

use serde::{Deserialize, Serialize};
use thinnai_games::Seat;
use ts_rs::TS;

use crate::{
    Emblem, Pass, Player, Presence, Refusal, Table, Version,
    log::entry::{Event, Holder},
    name::read_name,
};

/// The level that plays in a person's place.
pub const STAND_IN: &str = "casual";

#[derive(Clone, Debug)]
pub(crate) struct Chair {
    pub holder: Holder,
    /// The version at which the holder came.
    pub since: Version,
    /// The bot that is playing for the person, and why.
    pub stand_in: Option<(String, Absence)>,
    /// Whether the holder came to an open seat, rather than with the table.
    pub was_open: bool,
    /// The name that a freed seat keeps for whoever sits down without giving one.
    pub kept_name: Option<String>,
    /// The earlier holders from whom the seat's name has come.
    pub namesakes: Vec<Player>,
    /// The people who have left the seat, each with the version at which they did.
    earlier: Vec<(Holder, Version)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Absence {
    Away,
    Resigned,
    /// Their time has run out, and the computer is making that one move.
    OutOfTime,
}

impl Chair {
    pub fn new(holder: Holder) -> Self {
        Self {
            holder,
            since: 1,
            stand_in: None,
            was_open: false,
            kept_name: None,
            namesakes: Vec::new(),
            earlier: Vec::new(),
        }
    }

    pub fn player(&self) -> Option<&Player> {
        self.holder.player()
    }

    /// Who made the seat's move at a version.
    pub fn holder_at(&self, version: Version) -> &Holder {
        let gone = self.earlier.partition_point(|&(_, left)| left < version);
        self.earlier.get(gone).map_or(&self.holder, |(holder, _)| holder)
    }

    /// A player as they were when they last left the seat.
    pub fn former(&self, player: &Player) -> Option<&Holder> {
        self.earlier.iter().map(|(holder, _)| holder).rfind(|it| it.player() == Some(player))
    }

    /// Keeps track of the namesakes, as the seat is about to take a name.
    pub fn note_name(&mut self, name: Option<&str>) {
        if name.is_none() || name != self.holder.name().or(self.kept_name.as_deref()) {
            self.namesakes.clear();
        } else if let Some(player) = self.holder.player().filter(|it| !self.namesakes.contains(it))
        {
            self.namesakes.push(player.clone());
        }
    }

    /// The bot that plays this seat, whether as its own or standing in.
    pub fn bot(&self) -> Option<&str> {
        match &self.holder {
            Holder::Computer { bot } => Some(bot),
            _ => self.stand_in.as_ref().map(|(bot, _)| bot.as_str()),
        }
    }

    pub fn absence(&self) -> Option<Absence> {
        self.stand_in.as_ref().map(|&(_, absence)| absence)
    }

    pub fn has_resigned(&self) -> bool {
        self.absence() == Some(Absence::Resigned)
    }

    /// Whether a person plays this seat, or yet may.
    pub fn is_for_a_person(&self) -> bool {
        self.bot().is_none() || matches!(self.absence(), Some(Absence::Away | Absence::OutOfTime))
    }
}

impl Table {
    pub(crate) fn chairs(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        self.position.seats().into_iter().filter_map(|seat| Some((seat, self.seats.get(&seat)?)))
    }

    /// The host, and every player who holds a seat.
    pub fn members(&self) -> impl Iterator<Item = &Player> {
        self.seats.values().filter_map(Chair::player).chain([&self.host])
    }

    pub fn is_member(&self, player: &Player) -> bool {
        self.members().any(|member| member == player)
    }

    pub fn seats_of(&self, player: &Player) -> impl Iterator<Item = Seat> {
        self.chairs().filter(move |(_, chair)| chair.player() == Some(player)).map(|(seat, _)| seat)
    }

    /// Whether the player holds the seat, with no computer standing in.
    pub(crate) fn plays(&self, player: &Player, seat: Seat) -> bool {
        let chair = self.seats.get(&seat);
        chair.is_some_and(|chair| chair.player() == Some(player) && chair.stand_in.is_none())
    }

    pub fn has_open_seat(&self) -> bool {
        self.outcome().is_none() && self.seats.values().any(|chair| chair.holder == Holder::Open)
    }

    /// Whether more than one player takes part, or is invited to.
    pub(crate) fn is_shared(&self) -> bool {
        self.members().any(|member| *member != self.host)
            || self.seats.values().any(|chair| chair.holder == Holder::Open)
    }

    /// Whether a seat is empty because its player has gone of their own accord.
    pub(crate) fn is_deserted(&self) -> bool {
        let has_gone = |player| !self.is_member(player) && self.unseated(player).is_none();
        let empty = self.seats.values().filter(|chair| chair.holder == Holder::Open);
        empty.filter_map(|chair| chair.earlier.last()?.0.player()).any(has_gone)
    }

    pub(crate) fn chair(&self, seat: Seat) -> Result<&Chair, Refusal> {
        self.seats.get(&seat).ok_or(Refusal::NoSuchSeat)
    }

    fn check_open(&self, seat: Seat) -> Result<(), Refusal> {
        let open = self.chair(seat)?.holder == Holder::Open;
        open.then_some(()).ok_or(Refusal::SeatTaken)
    }

    pub(crate) fn check_holder(&self, player: &Player, seat: Seat) -> Result<(), Refusal> {
        let holds = self.chair(seat)?.player() == Some(player);
        holds.then_some(()).ok_or(Refusal::NotYourSeat { seat })
    }

    pub(crate) fn check_host(&self, player: &Player) -> Result<(), Refusal> {
        (self.host == *player).then_some(()).ok_or(Refusal::NotHost)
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
        let chair = self.chair(seat)?;
        let (name, emblem) =
            if self.edition_of(key).is_some_and(|edition| self.admits(edition, seat)) {
                // A program, or someone who has a seat already, is not the one who lost this one.
                let kept = chair
                    .kept_name
                    .clone()
                    .filter(|_| !program && self.seats_of(player).next().is_none());
                (self.check_open(seat).and(read_name(name))?.or(kept), emblem)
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
        self.check_holder(player, seat)?;
        Ok(Event::Named { seat, name: read_name(name)? })
    }

    pub(crate) fn filling(&self, player: &Player, seat: Seat, bot: &str) -> Result<Event, Refusal> {
        self.check_host(player).and(self.check_open(seat))?;
        Ok(Event::Seated { seat, holder: Holder::Computer { bot: bot.to_owned() } })
    }

    pub(crate) fn standing_in(
        &self,
        player: &Player,
        seat: Seat,
        presence: &Presence,
        now: u64,
    ) -> Result<Event, Refusal> {
        if !self.seats_of(player).any(|own| self.plays(player, own)) {
            return Err(Refusal::NotPlaying);
        }
        let away = self.away_at(seat, presence).is_some_and(|at| at <= now);
        if !away || self.plays(player, seat) {
            return Err(Refusal::NotAway);
        }
        Ok(Event::StoodIn { seat, bot: STAND_IN.to_owned() })
    }

    pub(crate) fn returning(&self, player: &Player) -> Result<Event, Refusal> {
        let stood_in = |(_, chair): (_, &Chair)| {
            chair.player() == Some(player) && chair.absence() == Some(Absence::Away)
        };
        self.chairs().any(stood_in).then_some(Event::Returned).ok_or(Refusal::NotAway)
    }

    pub(crate) fn resignation(&self, player: &Player, seat: Seat) -> Result<Event, Refusal> {
        let is_for_computer = !self.is_refereed() && self.is_computer_beaten_by(player, seat);
        if !self.plays(player, seat) && !is_for_computer {
            Err(Refusal::NotYourSeat { seat })
        } else if self.position.sides().len() > 2 {
            Ok(Event::HandedOver { seat, bot: STAND_IN.to_owned() })
        } else {
            Ok(Event::Resigned { seat })
        }
    }

    /// A computer that cannot win gives up when the winner asks. A person must do so themselves.
    fn is_computer_beaten_by(&self, player: &Player, seat: Seat) -> bool {
        let holder = self.seats.get(&seat).map(|chair| &chair.holder);
        matches!(holder, Some(Holder::Computer { .. }))
            && self.position.sure_winner().is_some_and(|winner| self.plays(player, winner))
    }

    pub(crate) fn reseat(&mut self, seat: Seat, holder: Holder, by: Player) -> Option<()> {
        let chair = self.seats.get_mut(&seat)?;
        chair.note_name(holder.name());
        let former = std::mem::replace(&mut chair.holder, holder.clone());
        (chair.since, chair.kept_name) = (self.version, None);
        chair.was_open = former == Holder::Open;
        chair.stand_in.take_if(|(_, why)| *why == Absence::Away);
        // A seat that moves to another device is still the same person's.
        if former.player().is_some() && holder.player().is_none() {
            chair.earlier.push((former.clone(), self.version));
        }
        self.removed_by.retain(|player| holder.player() != Some(player));
        self.challenged.take_if(|_| former == Holder::Open);
        holder.player().inspect(|player| self.note_named(player));
        self.note_unseated(seat, [&former, &holder], &by);

        // If this was the host's last seat, whoever moved or freed it becomes the host.
        if former.player() == Some(&self.host) && self.seats_of(&self.host).next().is_none() {
            self.host = by;
        }
        if !self.salts_fixed {
            self.salts.remove(&seat);
        }
        self.takeback = None;
        // A partner who comes and goes must not win time for the mover, or a clean sheet.
        if self.clock.is_none() || self.waiting_for().contains(&seat) {
            self.waiting_since = self.updated_at;
        }
        if former.player().zip(holder.player()).is_some_and(|(was, is)| was != is) {
            self.clock.iter_mut().for_each(|clock| clock.forgive(seat));
        }
        Some(())
    }
}
