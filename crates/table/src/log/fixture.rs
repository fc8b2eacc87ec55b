//! A table that a gathering makes for its members, who find themselves seated.

use std::collections::BTreeMap;

use thinnai_games::{Position, Seat};

use super::entry::{Creation, Event, Holder};
use crate::{Entry, GatheringId, Owner, Person, Player, Secret, seats::commands::STAND_IN};

#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    pub gathering: GatheringId,
    pub start: Position,
    /// The computer plays the seats that are left out.
    pub people: BTreeMap<Seat, Person>,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Terms {
    /// The gathering is the host, and gives [directions](crate::Direction).
    Refereed { move_seconds: Option<u32> },
    /// The table is its players' own. Whoever has the seat `challenged` has yet to take it.
    Friendly { host: Player, slow: bool, challenged: Option<Seat> },
}

impl From<Option<Person>> for Holder {
    fn from(person: Option<Person>) -> Self {
        match person {
            Some(Person { player, name, emblem }) => {
                Self::Person { player, name, emblem, program: false }
            }
            None => Self::Computer { bot: STAND_IN.to_owned() },
        }
    }
}

impl Fixture {
    /// Whom the open seat is for.
    pub fn challenged(&self) -> Option<&Player> {
        let Terms::Friendly { challenged, .. } = self.terms else { return None };
        Some(&self.people.get(&challenged?)?.player)
    }

    /// The first entry of the table's log.
    pub fn into_entry(mut self, secrets: [Secret; 2], now: u64) -> Entry {
        let seated = |seat| (seat, self.people.get(&seat).cloned().into());
        let seats = self.start.seats().into_iter().map(seated).collect();
        let mut creation =
            Creation::plain(&self.start, seats, Owner::Gathering(self.gathering.clone()), secrets);
        creation.gathering = Some(self.gathering);
        match self.terms {
            Terms::Refereed { move_seconds } => creation.move_seconds = move_seconds,
            Terms::Friendly { host, slow, challenged } => {
                (creation.host, creation.slow) = (Owner::Player(host), slow);
                creation.seats.extend(challenged.map(|seat| (seat, Holder::Open)));
                creation.challenged = challenged.and_then(|seat| self.people.remove(&seat));
            }
        }
        Entry { at: now, by: None, event: Event::Created(Box::new(creation)) }
    }
}
