//! The moves that have been played and not taken back. A server holds thousands of histories, so
//! most positions are not kept, but are played again from the nearest one that is.

use thinnai_games::{Position, Seat, Turn};

use crate::{Version, seats::chair::Absence};

/// One position is kept for every this many moves.
const STRIDE: usize = 32;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    moves: Vec<Played>,
    checkpoints: Vec<Position>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Played {
    pub version: Version,
    /// The action's text, padded with spaces. The longest is a move such as `12-22`.
    text: [u8; 6],
    pub seat: Seat,
    pub kind: Kind,
    /// Why the computer made this move for a person, if it did.
    pub absence: Option<Absence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Throw,
    Choice,
    ForcedPass,
}

impl Played {
    pub fn new(
        version: Version,
        before: &Position,
        action: &str,
        absence: Option<Absence>,
    ) -> Option<Self> {
        let kind = match before.turn() {
            Turn::Chance(_) => Kind::Throw,
            _ if before.forced_action().is_some() => Kind::ForcedPass,
            _ => Kind::Choice,
        };
        let mut text = [b' '; 6];
        text.get_mut(..action.len())?.copy_from_slice(action.as_bytes());
        Some(Self { version, text, seat: before.turn().seat()?, kind, absence })
    }

    pub fn action(&self) -> &str {
        str::from_utf8(self.text.trim_ascii_end()).expect("the bytes came from a string")
    }

    pub fn is_throw(&self) -> bool {
        self.kind == Kind::Throw
    }
}

impl History {
    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    pub fn push(&mut self, before: Position, played: Played) {
        if self.moves.len().is_multiple_of(STRIDE) {
            self.checkpoints.push(before);
        }
        self.moves.push(played);
    }

    pub fn truncate(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.checkpoints.truncate(kept.div_ceil(STRIDE));
    }

    /// Each move from this index on, with the position that it was made in.
    pub fn from(&self, place: usize) -> impl Iterator<Item = (Position, &Played)> {
        let checkpoint = self.checkpoints.get(place / STRIDE).filter(|_| place < self.moves.len());
        let mut position = checkpoint.copied();
        let replayed = self.moves.iter().skip(place - place % STRIDE).map_while(move |played| {
            let before = position?;
            position.as_mut()?.advance(played.action()).ok()?;
            Some((before, played))
        });
        replayed.skip(place % STRIDE)
    }

    pub fn before(&self, place: usize) -> Option<Position> {
        self.from(place).next().map(|(before, _)| before)
    }
}

#[test]
fn every_position_is_found_again_after_any_undo() {
    let mut position = Position::new(thinnai_games::GameKind::Pachisi, None, None).unwrap();
    let (mut history, mut plain) = (History::default(), Vec::new());
    for step in 0..400 {
        let legal = position.legal();
        let action = &legal[step % legal.len()];
        history.push(position, Played::new(step as Version, &position, action, None).unwrap());
        plain.push(position);
        position.advance(action).unwrap();
        if step % 7 == 6 {
            let kept = plain.len() - step % 4 - 1;
            position = plain[kept];
            plain.truncate(kept);
            history.truncate(kept);
        }
        for place in [0, plain.len() / 2, plain.len().saturating_sub(1), plain.len()] {
            assert!(history.from(place).map(|(before, _)| before).eq(plain[place..].to_vec()));
        }
    }
    assert!(plain.len() > 4 * STRIDE && size_of::<Played>() <= 16);
}
