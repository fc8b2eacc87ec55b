//! How a game was ended before its last move, if it was.

use thinnai_games::{Outcome, Seat};

use crate::{Forfeit, Table, Version};

#[derive(Clone, Debug, Default)]
pub(crate) struct Ending {
    resigned: Option<Seat>,
    forfeit: Option<Forfeit>,
    stopped: bool,
    version: Version,
}

impl Ending {
    pub fn concede(&mut self, seat: Seat, forfeit: Option<Forfeit>, version: Version) {
        (self.resigned, self.forfeit, self.version) = (Some(seat), forfeit, version);
    }

    pub fn stop(&mut self, version: Version) {
        (self.stopped, self.version) = (true, version);
    }

    pub fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    /// The seat that lost without choosing to resign, and why.
    pub fn forfeit(&self) -> Option<(Seat, Forfeit)> {
        self.resigned.zip(self.forfeit)
    }

    /// Whether the referee ended the game.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }
}

impl Table {
    pub fn outcome(&self) -> Option<Outcome> {
        let as_it_stands = || self.ending.stopped.then(|| self.position.outcome_as_it_stands());
        self.position.outcome_if_resigned(self.ending.resigned).or_else(as_it_stands)
    }

    /// The version that ended the game, if it is over.
    pub fn ended_at(&self) -> Version {
        self.moved_at.max(self.ending.version)
    }
}
