use crate::{Colour, Place, Rules, Throw, colour::Colours, throw_off::ThrowOff};

/// A Pachisi position and its rule set. It is played through [`Game`].
///
/// ```
/// use thinnai_pachisi::{Colour, Game, Position};
///
/// let position = Position::parse("standard solo=2 pieces=2".parse()?, "Y:0,20 B:0,64 Y throw=4")?;
/// assert_eq!(position.mover(), Some(Colour::Yellow));
/// let moves: Vec<_> = position.legal().iter().map(ToString::to_string).collect();
/// assert_eq!(moves, ["20-24", "pass"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    /// Each colour's pieces, in ascending order. Pieces and colours that the rules leave out stay
    /// waiting.
    pub(crate) places: [[Place; 4]; 4],
    pub(crate) free_entry: Colours,
    /// Who acts or, once the game is over, the first colour of the winning side.
    pub(crate) colour: Colour,
    pub(crate) phase: Phase,
    /// The graces played in a row in this turn. They are counted only under `third-grace=void`.
    pub(crate) graces: u8,
    /// The colours whose side has yet to make the capture that `cut=yes` asks for.
    pub(crate) owes_capture: Colours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    ThrowOff(ThrowOff),
    ToThrow,
    ToMove(Throw),
    Over,
}

impl Position {
    /// Where a colour's pieces stand, in ascending order; none if the colour is not in play.
    #[inline]
    pub fn pieces(&self, colour: Colour) -> &[Place] {
        let count = if self.rules.is_in_play(colour) { self.rules.pieces() } else { 0 };
        &self.places[colour as usize][..count.into()]
    }

    /// Whether a colour has yet to bring out its first piece, which may enter on any throw.
    pub const fn has_free_entry(&self, colour: Colour) -> bool {
        self.free_entry.contains(colour)
    }

    /// Whether a colour is in play and has all its pieces home.
    #[inline]
    pub fn has_finished(&self, colour: Colour) -> bool {
        self.places[colour as usize][0] == Place::HOME
    }

    /// Who throws or moves, unless the game is over.
    #[inline]
    pub fn mover(&self) -> Option<Colour> {
        (self.phase != Phase::Over).then_some(self.colour)
    }

    /// Whose pieces the mover moves, unless the game is over. They are the mover's own, or its
    /// partner's once it has finished under `partner=throws`.
    #[inline]
    pub fn moves_for(&self) -> Option<Colour> {
        self.mover().map(|_| self.moving_colour())
    }

    #[inline(always)]
    pub(crate) fn moving_colour(&self) -> Colour {
        let for_partner = self.rules.partner_throws() && self.has_finished(self.colour);
        if for_partner { self.colour.opposite() } else { self.colour }
    }

    /// Whether a colour's pieces go round again, because its side has yet to capture under
    /// `cut=yes`.
    pub const fn owes_capture(&self, colour: Colour) -> bool {
        self.owes_capture.contains(colour)
    }

    /// How many graces in a row the mover has played, under `third-grace=void`. A waiting throw is
    /// not counted.
    pub const fn graces(&self) -> u8 {
        self.graces
    }

    /// The throw that is waiting to be played.
    pub const fn throw(&self) -> Option<Throw> {
        match self.phase {
            Phase::ToMove(throw) => Some(throw),
            _ => None,
        }
    }

    /// The colours still in the throw-off, with the score of each that has thrown in this bout.
    /// There are none once the starter is known.
    pub fn throw_off(&self) -> impl Iterator<Item = (Colour, Option<u8>)> {
        let throw_off = match self.phase {
            Phase::ThrowOff(throw_off) => Some(throw_off),
            _ => None,
        };
        throw_off.into_iter().flat_map(ThrowOff::contenders)
    }

    pub(crate) fn side_has_finished(&self, colour: Colour) -> bool {
        self.has_finished(colour)
            && self.rules.partner(colour).is_none_or(|partner| self.has_finished(partner))
    }
}
