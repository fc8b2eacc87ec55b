use std::collections::BTreeMap;

use serde::Deserialize;
use thinnai_games::{GameKind, Position, Seat};
use ts_rs::TS;

use super::entry::{Creation, Event, Holder};
use crate::{Emblem, Entry, Owner, Person, Refusal, Secret, Sender, name::read_name};

/// The settings for a new table.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Setup {
    pub game: GameKind,
    pub rules: Option<String>,
    pub position: Option<String>,
    pub seats: BTreeMap<Seat, SeatPlayer>,
    /// The seat drawn at the bottom of the screen. By default, the first that a person holds.
    pub near: Option<Seat>,
    /// Allows hints and previews even between people.
    pub help: Option<bool>,
    /// Makes the table one for days.
    pub slow: Option<bool>,
    /// Whom the one open seat is for. The service sets this.
    #[serde(skip)]
    pub challenged: Option<Person>,
    /// Whether the service runs on the players' own device. The service sets this, and a client
    /// cannot.
    #[serde(skip)]
    pub on_device: bool,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum SeatPlayer {
    /// Whoever creates the table, or someone beside them.
    Person {
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        emblem: Option<Emblem>,
    },
    Computer {
        bot: String,
    },
    /// Someone to be invited.
    Open {},
}

impl Setup {
    /// The first entry of the table's log.
    pub fn into_entry(
        self,
        sender: Sender,
        secrets: [Secret; 2],
        now: u64,
    ) -> Result<Entry, Refusal> {
        let position = Position::new(self.game, self.rules.as_deref(), self.position.as_deref())?;
        if position.turn().outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let order = position.seats();
        let is_person =
            |seat: &Seat| matches!(self.seats.get(seat), Some(SeatPlayer::Person { .. }));
        let near = self.near.or(order.iter().copied().find(is_person)).unwrap_or(order[0]);
        let all_seated = self.seats.len() == order.len()
            && order.iter().all(|seat| self.seats.contains_key(seat));
        if !all_seated || !order.contains(&near) {
            let letters: Vec<_> = order.iter().map(Seat::to_string).collect();
            return Err(Refusal::BadSeats { expected: letters.join(", ") });
        }

        let open = self.seats.values().filter(|it| matches!(it, SeatPlayer::Open {})).count();
        if self.challenged.is_some() && (open != 1 || !self.seats.keys().any(is_person)) {
            return Err(Refusal::BadChallenge);
        }

        if self.on_device && open > 0 {
            return Err(Refusal::OnDevice);
        }

        let mut seats = BTreeMap::new();
        for (seat, player) in self.seats {
            let holder = match player {
                SeatPlayer::Person { name, emblem } => Holder::Person {
                    player: sender.player.clone(),
                    name: read_name(name.as_deref())?,
                    emblem,
                    program: false,
                },
                SeatPlayer::Computer { bot } => Holder::Computer { bot },
                SeatPlayer::Open {} => Holder::Open,
            };
            seats.insert(seat, holder);
        }
        let creation = Creation {
            near,
            help: self.help.unwrap_or(false),
            on_device: self.on_device,
            slow: self.slow.unwrap_or(false),
            challenged: self.challenged,
            ..Creation::plain(&position, seats, Owner::Player(sender.player.clone()), secrets)
        };
        Ok(Entry { at: now, by: Some(sender), event: Event::Created(Box::new(creation)) })
    }
}
