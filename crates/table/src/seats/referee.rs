//! Tables whose host is a gathering. Their players only play, and the host directs the rest.

use serde::{Deserialize, Serialize};
use thinnai_games::Seat;
use ts_rs::TS;

use crate::{
    Command, Entry, GatheringId, Owner, Person, Player, Refusal, Sender, Summary, Table,
    log::entry::{Event, Holder},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Direction {
    /// Gives a seat to someone, under their name, or else to the computer.
    Seat(Seat, Option<Person>),
    Pause(bool),
    /// The seat's side loses, because its players have left.
    Forfeit(Seat),
    /// The game ends as it stands.
    Stop,
    /// A member's place has moved to another device. This alone is for a friendly game.
    Move {
        from: Player,
        to: Player,
    },
}

/// Why a side lost without resigning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Forfeit {
    Time,
    Left,
}

impl Summary {
    /// Whether following a direction would change anything.
    pub fn needs(&self, direction: &Direction) -> bool {
        let is_news = match direction {
            Direction::Seat(seat, person) => self.holder(*seat).is_some_and(|holder| {
                let wanted = Holder::from(person.clone());
                (holder.player(), holder.name()) != (wanted.player(), wanted.name())
            }),
            Direction::Pause(paused) => self.paused != *paused,
            Direction::Forfeit(seat) => self.holder(*seat).is_some(),
            Direction::Stop => true,
            Direction::Move { from, .. } => {
                self.seats_of(from).next().is_some() || self.challenged() == Some(from)
            }
        };
        let is_for_friendly = matches!(direction, Direction::Move { .. });
        self.refereed != is_for_friendly && self.result.is_none() && is_news
    }
}

impl Table {
    pub fn gathering(&self) -> Option<&GatheringId> {
        self.gathering.as_ref()
    }

    pub fn host(&self) -> &Owner {
        self.seating.host()
    }

    pub fn is_refereed(&self) -> bool {
        matches!(self.host(), Owner::Gathering(_))
    }

    /// The entry for a direction, if the table needs it.
    pub fn directed(&self, direction: Direction, now: u64) -> Option<Entry> {
        self.summary().needs(&direction).then_some(())?;
        let event = match direction {
            Direction::Seat(seat, person) => Event::Seated { seat, holder: person.into() },
            Direction::Pause(paused) => Event::Paused { paused },
            Direction::Forfeit(seat) => Event::Forfeited { seat, cause: Forfeit::Left },
            Direction::Stop => Event::Stopped,
            Direction::Move { from, to } => {
                let event = self.moving(&from, &to)?;
                return Some(Entry { at: now, by: Some(Sender::unasked(&to)), event });
            }
        };
        Some(Entry { at: now, by: Some(self.host().as_sender()), event })
    }

    /// The event that gives one player's next seat to another, or else the challenge that awaits them.
    fn moving(&self, from: &Player, to: &Player) -> Option<Event> {
        let Some(seat) = self.seats_of(from).next() else {
            let person = Person { player: to.clone(), ..self.seating.challenge()?.clone() };
            return Some(Event::Challenged { person });
        };
        let holder = &self.seating.get(seat)?.holder;
        let name = holder.name().map(str::to_owned);
        let person = Person { player: to.clone(), name, emblem: holder.emblem() };
        Some(Event::Seated { seat, holder: Some(person).into() })
    }

    pub(crate) fn check_referee_allows(&self, command: &Command) -> Result<(), Refusal> {
        use Command::{Play, Resign, Salt, Throw};
        match command {
            Play { .. } | Throw {} if self.pace.is_paused() && self.outcome().is_none() => {
                Err(Refusal::Paused)
            }
            Play { .. } | Throw {} | Salt { .. } | Resign { .. } => Ok(()),
            _ if self.is_refereed() => Err(Refusal::Refereed),
            _ => Ok(()),
        }
    }
}
