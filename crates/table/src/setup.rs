use std::collections::BTreeMap;

use serde::Deserialize;
use thinnai_games::{GameKind, Position, Seat};
use ts_rs::TS;

use crate::{
    Entry, Refusal, Seed, Sender,
    entry::{Event, Holder},
};

/// What a new table is to be.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Setup {
    pub game: GameKind,
    pub rules: Option<String>,
    pub position: Option<String>,
    pub seats: BTreeMap<Seat, Player>,
    /// The seat drawn at the bottom of the screen. By default, the first that a person holds.
    pub near: Option<Seat>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "SeatPlayer")]
pub enum Player {
    /// Someone at the device that creates the table.
    Person {},
    Computer {
        bot: String,
    },
}

impl Setup {
    /// The first entry of the table's log.
    pub fn into_entry(self, sender: Sender, seed: Seed, now: u64) -> Result<Entry, Refusal> {
        let position = Position::new(self.game, self.rules.as_deref(), self.position.as_deref())?;
        if position.turn().outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let order = position.seats();
        let is_person = |seat: &Seat| matches!(self.seats.get(seat), Some(Player::Person {}));
        let near = self.near.or(order.iter().copied().find(is_person)).unwrap_or(order[0]);
        let all_seated = self.seats.len() == order.len()
            && order.iter().all(|seat| self.seats.contains_key(seat));
        if !all_seated || !order.contains(&near) {
            let letters: Vec<_> = order.iter().map(Seat::to_string).collect();
            return Err(Refusal::BadSeats { expected: letters.join(", ") });
        }

        let holder = |player| match player {
            Player::Person {} => Holder::Person { device: sender.device.clone() },
            Player::Computer { bot } => Holder::Computer { bot },
        };
        let event = Event::Created {
            game: self.game,
            rules: position.rules(),
            position: position.to_string(),
            seats: self.seats.into_iter().map(|(seat, player)| (seat, holder(player))).collect(),
            near,
            seed,
        };
        Ok(Entry { at: now, by: Some(sender), event })
    }
}
