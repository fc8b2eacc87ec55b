//! What a player is told about a table. It holds no player's id, and keys only for a member.

use serde::Serialize;
use thinnai_games::{Seat, Turn};
use ts_rs::TS;

use crate::{
    Autoplay, Emblem, Outline, Player, Series, Table, TableId,
    log::{entry::Holder, history::Kind},
    play::{rematch::NextGame, takeback::TakebackView, throws::Proof},
    seats::{chair::Absence, keys::Keys},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableView {
    #[serde(flatten)]
    pub outline: Outline,
    /// The keys that this player may hand out. It is null for a watcher.
    pub keys: Option<Keys>,
    /// The open seats that this player has filled, and can open again because they have not moved.
    pub reopenable: Vec<Seat>,
    /// Whether the table is waiting for this player to throw or choose.
    pub can_act: bool,
    pub can_undo: bool,
    /// What the table plays for this player while it is slow.
    pub autoplay: Autoplay,
    /// Whether hints and previews are allowed.
    pub help: bool,
    pub takeback: Option<TakebackView>,
    /// The indices of the moves that the computer made for someone who was away, or out of time.
    pub stood_in: Vec<usize>,
    /// What is needed to check the throws. It is null in a game without throws, or one played
    /// on a device.
    pub proof: Option<Proof>,
    pub series: Series,
    pub rematch: Option<Rematch>,
    /// A seat of the player who turned down the last rematch, until another is offered.
    pub rematch_declined_by: Option<Seat>,
    /// The game that this is a rematch of.
    pub previous: Option<TableId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Occupant {
    Person {
        /// Whether this player holds the seat.
        here: bool,
        /// Whether the host holds the seat.
        host: bool,
        name: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        emblem: Option<Emblem>,
        /// It is true if the player has said that it is a program, and is otherwise left out.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        program: Option<bool>,
        /// Why the computer is playing for them, if it is.
        absence: Option<Absence>,
    },
    Computer {
        bot: String,
    },
    Open {
        /// The name that a freed seat keeps.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        name: Option<String>,
    },
}

/// The next game. This table's invitation and watching keys open it too.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Rematch {
    pub table: TableId,
    /// A seat of the player who began it.
    pub by: Option<Seat>,
}

impl Table {
    pub fn view(&self, player: &Player) -> TableView {
        let seat_of = |player: &Player| self.seats_of(player).next();
        let rematch =
            |next: &NextGame| Rematch { table: next.table.clone(), by: seat_of(&next.by) };
        let moves = self.history.moves();
        TableView {
            outline: self.summary().outline(player),
            keys: self.keys(player),
            reopenable: self.reopenable(player),
            can_act: self.can_act(player),
            can_undo: !self.is_refereed() && self.undoing(player).is_ok(),
            autoplay: self.autoplay(player),
            help: self.allows_help(),
            takeback: self.takeback_view(),
            stood_in: (0..moves.len())
                .filter(|&at| matches!(moves[at].absence, Some(Absence::Away | Absence::OutOfTime)))
                .collect(),
            proof: self.proof(),
            series: self.series(),
            rematch: self.rematches.begun().map(rematch),
            rematch_declined_by: self.rematches.declined_by().and_then(seat_of),
            previous: self.rematches.previous(),
        }
    }

    pub fn is_untouched(&self) -> bool {
        let mut choices = self.history.moves().iter().filter(|played| played.kind == Kind::Choice);
        !self.seating.is_shared()
            && self.host().player().is_some_and(|host| self.seats_of(host).next().is_some())
            && choices.all(|played| self.maker(played).and_then(Holder::player).is_none())
            && self.start().is_start()
    }

    pub(crate) fn can_act(&self, player: &Player) -> bool {
        let is_ready = match self.own_turn(player) {
            Ok(Turn::Chance(_)) => self.unsalted().next().is_none(),
            turn => turn.is_ok(),
        };
        is_ready && !self.pace.is_paused() && self.outcome().is_none() && self.due().is_none()
    }
}
