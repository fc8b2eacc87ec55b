//! Telling whether two positions pose the same question, however they are dressed.

use crate::{
    Game, Position, pachisi,
    pallanguzhi::{self, Player},
};

impl Position {
    /// Whether the mover has the same board before them in both. The rules, the stores, the counts
    /// of rounds and quiet turns, and which side of the board the mover sits at are all left out.
    pub fn resembles(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pallanguzhi(one), Self::Pallanguzhi(other)) => {
                rows(one).is_some() && rows(one) == rows(other)
            }
            (Self::Pachisi(one), Self::Pachisi(other)) => {
                one.throw().map(|throw| throw.score()) == other.throw().map(|throw| throw.score())
                    && pieces(one).is_some()
                    && pieces(one) == pieces(other)
            }
            _ => false,
        }
    }
}

/// The mover's row, and then the other.
fn rows(game: &pallanguzhi::Position) -> Option<[u64; 2]> {
    let mover = game.mover()?;
    Some([mover, Player::opponent(mover)].map(|player| game.packed_row(player)))
}

/// Each colour's pieces, from the mover's on.
fn pieces(game: &pachisi::Position) -> Option<Vec<&[pachisi::Place]>> {
    let (mover, colours) = (game.mover()?, game.rules().colours());
    let mut pieces: Vec<_> = colours.iter().map(|&colour| game.pieces(colour)).collect();
    pieces.rotate_left(colours.iter().position(|&colour| colour == mover)?);
    Some(pieces)
}
