//! What a player is told about a table. It holds no player's id, and keys only for a member.

use std::collections::BTreeMap;

use serde::Serialize;
use thinnai_games::{GameView, Move, Seat, Turn};
use ts_rs::TS;

use crate::{
    Emblem, GameResult, Player, Series, Table, TableId, Version,
    entry::Holder,
    history::Kind,
    keys::Keys,
    seats::{Absence, Chair},
    takeback::TakebackView,
    throws::Proof,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableView {
    pub version: Version,
    /// When something last happened in the game, in milliseconds since 1970.
    #[ts(type = "number")]
    pub updated_at: u64,
    pub game: GameView,
    pub seats: BTreeMap<Seat, Occupant>,
    /// The seat to draw at the bottom of the screen.
    pub near: Seat,
    /// The seat that players are numbered from. It follows its player through rematches.
    pub first: Seat,
    /// Whether more than one player takes part, or is invited to.
    pub shared: bool,
    /// Whether this player is the host.
    pub host: bool,
    /// The keys that this player may hand out. It is null for a watcher.
    pub keys: Option<Keys>,
    /// The seat that this player had until someone else opened it, if they now have none.
    pub unseated: Option<Seat>,
    /// The open seats that this player has filled, and can open again because they have not moved.
    pub reopenable: Vec<Seat>,
    /// Whether the game began from the starting position, is played at one device, and no person
    /// has chosen a move yet.
    pub untouched: bool,
    /// The people, or the open seats, that the game cannot go on without.
    pub waiting_for: Vec<Seat>,
    /// Whether the table is waiting for this player to throw or choose.
    pub can_act: bool,
    pub can_undo: bool,
    /// Whether hints and previews are allowed.
    pub help: bool,
    pub takeback: Option<TakebackView>,
    /// The indices of the moves that the computer made for someone who was away.
    pub stood_in: Vec<usize>,
    /// Whether a move was taken back against the computer.
    pub assisted: bool,
    /// What is needed to check the throws. It is null in a game without throws, or one played
    /// offline.
    pub proof: Option<Proof>,
    /// How the game ended. It is null while the game goes on.
    pub result: Option<GameResult>,
    pub series: Series,
    pub rematch: Option<Rematch>,
    /// A seat of the player who turned down the last rematch, until another is offered.
    pub rematch_declined_by: Option<Seat>,
    /// A seat of the player who asked for this game as a rematch, until another player plays in it.
    pub offered_by: Option<Seat>,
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

/// What brings a client up to date: keep the first `keep` moves it has, then add `moves`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Update {
    pub view: TableView,
    /// The update suits a client that has this version or a later one. If it is 0, the update holds
    /// the whole game.
    pub since: Version,
    pub keep: usize,
    pub moves: Vec<Move>,
}

impl Table {
    pub fn view(&self, player: &Player) -> TableView {
        let occupant = |chair: &Chair| match &chair.holder {
            Holder::Person { player: holder, name, emblem } => Occupant::Person {
                here: holder == player,
                host: *holder == self.host,
                name: name.clone(),
                emblem: *emblem,
                absence: chair.absence(),
            },
            Holder::Computer { bot } => Occupant::Computer { bot: bot.clone() },
            Holder::Open => Occupant::Open { name: chair.kept_name.clone() },
        };
        let seat_of = |player: &Player| self.seats_of(player).next();
        let rematch = |(by, _): &(Player, _)| Rematch { table: self.rematch_id(), by: seat_of(by) };
        let decliner = self.rematch_declined_by.as_ref().filter(|_| self.rematched.is_none());
        let moves = self.history.moves();
        let own: Vec<_> = self.seats_of(player).collect();
        TableView {
            version: self.version,
            updated_at: self.updated_at,
            game: self.position.view(),
            seats: self.chairs().map(|(seat, chair)| (seat, occupant(chair))).collect(),
            near: own.first().copied().filter(|_| !own.contains(&self.near)).unwrap_or(self.near),
            first: self.near,
            shared: self.is_shared(),
            host: self.host == *player,
            keys: self.keys(player),
            unseated: self.unseated(player).filter(|_| own.is_empty()).map(|former| former.seat),
            reopenable: self.reopenable(player),
            untouched: self.is_untouched(),
            waiting_for: self.waiting_for(),
            can_act: self.can_act(player),
            can_undo: self.undoing(player).is_ok(),
            help: self.allows_help(),
            takeback: self.takeback_view(),
            stood_in: (0..moves.len())
                .filter(|&at| moves[at].absence == Some(Absence::Away))
                .collect(),
            assisted: self.assisted,
            proof: self.proof(),
            result: self.result(),
            series: self.series(),
            rematch: self.rematched.as_ref().map(rematch),
            rematch_declined_by: decliner.and_then(seat_of),
            offered_by: self.rematch_offered_by().and_then(seat_of),
            previous: self.previous.clone(),
        }
    }

    fn is_untouched(&self) -> bool {
        let mut choices = self.history.moves().iter().filter(|played| played.kind == Kind::Choice);
        !self.is_shared()
            && self.seats_of(&self.host).next().is_some()
            && choices.all(|played| self.maker(played).and_then(Holder::player).is_none())
            && self.start().is_start()
    }

    pub(crate) fn can_act(&self, player: &Player) -> bool {
        self.outcome().is_none()
            && match self.own_turn(player) {
                Ok(Turn::Chance(_)) => self.unsalted().next().is_none(),
                turn => turn.is_ok() && self.position.forced_action().is_none(),
            }
    }

    /// The update for a client that has seen version `since`. One that has seen nothing gets the
    /// whole game, with all moves but the last abridged.
    pub fn update(&self, player: &Player, since: Option<Version>) -> Update {
        let since = since.filter(|&since| since <= self.version).unwrap_or(0);
        let keep = self.moves_up_to(since);
        let replays = self.history.from(keep);
        let mut moves: Vec<_> =
            replays.filter_map(|(before, played)| before.preview(played.action()).ok()).collect();
        if since == 0 {
            moves.iter_mut().rev().skip(1).for_each(Move::abridge);
        }
        Update { view: self.view(player), since, keep, moves }
    }
}
