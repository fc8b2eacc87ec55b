//! When a player may be helped to choose.

use thinnai_games::{Position, Turn};

use crate::{Player, Refusal, Table};

impl Table {
    pub(crate) fn allows_help(&self) -> bool {
        self.help || !(self.people_oppose() || self.is_refereed())
    }

    /// The position in which a player may be helped to choose.
    pub fn position_for_help(&self, player: &Player) -> Result<Position, Refusal> {
        if !self.is_member(player) {
            Err(Refusal::NotYourTable)
        } else if !self.allows_help() {
            Err(Refusal::HelpIsOff)
        } else if !self.can_act(player) {
            Err(Refusal::NotYourTurn)
        } else if matches!(self.position.turn(), Turn::Chance(_)) {
            Err(Refusal::ThrowDue)
        } else {
            Ok(self.position)
        }
    }

    /// The positions that a player may not have analysed, because that would choose their move in a
    /// game with other players that is played without help.
    pub fn withheld(&self, player: &Player) -> Vec<Position> {
        let is_to_move =
            self.can_act(player) || (self.pace.is_paused() && self.own_turn(player).is_ok());
        if self.is_unhelped() && is_to_move { withheld_at(self.position) } else { Vec::new() }
    }

    /// Whether this is a game between players that is played without help.
    pub fn is_unhelped(&self) -> bool {
        self.seating.is_shared() && !self.allows_help()
    }
}

/// What is withheld from whoever is to move here: this position, and those that its moves lead to.
/// The starting position is never withheld, since every game passes through it.
pub fn withheld_at(position: Position) -> Vec<Position> {
    if position.is_start() {
        return Vec::new();
    }
    let after = |action: String| {
        let mut next = position;
        next.advance(&action).ok().map(|_| next)
    };
    position.legal().into_iter().filter_map(after).chain([position]).collect()
}
