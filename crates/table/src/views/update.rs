//! Bringing a client's list of moves up to date.

use serde::Serialize;
use thinnai_games::{GameView, Move};
use ts_rs::TS;

use crate::{Player, Table, TableView, Version};

/// How many moves a client gets if it asks only for the recent ones.
const RECENT: usize = 48;

/// What brings a client up to date: keep the first `keep` moves it has, then add `moves`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Update {
    pub view: TableView,
    /// The update suits a client that has this version or a later one. If it is 0, the update holds
    /// the whole game, or else its recent moves after `keep` that are left out.
    pub since: Version,
    pub keep: usize,
    pub moves: Vec<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub missed: Option<Box<Missed>>,
}

/// The last of an update's moves, which its player has not seen.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Missed {
    pub moves: usize,
    pub before: GameView,
}

impl Table {
    /// The update for a client that has seen version `since`. One that has seen nothing gets the
    /// whole game, with all moves but the last abridged.
    pub fn update(&self, player: &Player, since: Option<Version>) -> Update {
        let since = since.filter(|&since| since <= self.version).unwrap_or(0);
        let keep = self.moves_up_to(since);
        let moves = self.moves_from(keep, if since == 0 { 1 } else { usize::MAX });
        Update { view: self.view(player), since, keep, moves, missed: None }
    }

    /// The recent moves, for a client that has none. Its player last looked at version `seen`.
    pub fn recent(&self, player: &Player, seen: Option<Version>) -> Update {
        let all = self.history.moves().len();
        let keep = all.saturating_sub(RECENT);
        let first_missed = seen.map_or(all, |seen| self.moves_up_to(seen).max(keep));
        let missed = (self.history.before(first_missed))
            .map(|before| Box::new(Missed { moves: all - first_missed, before: before.view() }));
        let moves = self.moves_from(keep, (all - first_missed).max(1));
        Update { view: self.view(player), since: 0, keep, moves, missed }
    }

    /// The moves from an index on, of which all but the last `whole` are abridged.
    fn moves_from(&self, first: usize, whole: usize) -> Vec<Move> {
        let replays = self.history.from(first);
        let mut moves: Vec<_> =
            replays.filter_map(|(before, played)| before.preview(played.action()).ok()).collect();
        moves.iter_mut().rev().skip(whole).for_each(Move::abridge);
        moves
    }
}
