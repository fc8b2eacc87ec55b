//! What a device is told about a table. Nothing here holds the seed or a device.

use std::collections::BTreeMap;

use serde::Serialize;
use thinnai_games::{GameView, Move, Outcome, Seat};
use ts_rs::TS;

use crate::{Device, Table, Version, entry::Holder};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableView {
    pub version: Version,
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub updated_at: u64,
    pub game: GameView,
    pub seats: BTreeMap<Seat, Occupant>,
    /// The seat to draw at the bottom of the screen.
    pub near: Seat,
    /// Whether the table is waiting for this device to throw or choose.
    pub can_act: bool,
    pub can_undo: bool,
    /// Whether a move was taken back against the computer.
    pub assisted: bool,
    /// Null while the game goes on.
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Occupant {
    Person {
        here: bool,
    },
    Computer {
        bot: String,
        /// Whether the seat began as a person's.
        standing_in: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GameResult {
    /// Empty for a draw.
    pub winners: Vec<Seat>,
    pub resigned: Option<Seat>,
}

/// What brings a client up to date: keep the first `keep` moves it has, then add `moves`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Update {
    pub view: TableView,
    pub keep: usize,
    pub moves: Vec<Move>,
}

impl Table {
    pub fn view(&self, device: &Device) -> TableView {
        let occupant = |seat: Seat, holder: &Holder| match holder {
            Holder::Person { device: holder } => Occupant::Person { here: holder == device },
            Holder::Computer { bot } => Occupant::Computer {
                bot: bot.clone(),
                standing_in: self.handed_over.contains(&seat),
            },
        };
        let result = |outcome| GameResult {
            winners: match outcome {
                Outcome::Win(side) => side.seats().collect(),
                Outcome::Draw => Vec::new(),
            },
            resigned: self.resigned,
        };
        TableView {
            version: self.version,
            updated_at: self.updated_at,
            game: self.position.view(),
            seats: self
                .seats
                .iter()
                .map(|(&seat, holder)| (seat, occupant(seat, holder)))
                .collect(),
            near: self.near,
            can_act: self.outcome().is_none()
                && self.due().is_none()
                && self.own_turn(device).is_ok(),
            can_undo: self.undo_target(device).is_some(),
            assisted: self.assisted,
            result: self.outcome().map(result),
        }
    }

    /// The update for a client that has seen version `since`. One that has seen nothing gets the
    /// whole game, with all moves but the last abridged.
    pub fn update(&self, device: &Device, since: Option<Version>) -> Update {
        let since = since.filter(|&since| since <= self.version);
        let keep = self.moves_up_to(since.unwrap_or(0));
        let replays = self.history[keep..].iter();
        let mut moves: Vec<_> =
            replays.filter_map(|played| played.before.preview(&played.action).ok()).collect();
        if since.is_none() {
            moves.iter_mut().rev().skip(1).for_each(Move::abridge);
        }
        Update { view: self.view(device), keep, moves }
    }
}
