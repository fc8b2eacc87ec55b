//! The board: each colour's route, the shared ring and the castles.

use std::fmt;

use crate::Colour;

const RING_SQUARES: u8 = 68;
const SQUARES_BETWEEN_TIPS: u8 = RING_SQUARES / 4;
const OWN_TIP: u8 = 8;
const OWN_TIP_AGAIN: u8 = OWN_TIP + RING_SQUARES;
const GRID_CENTRE: u8 = 9;

/// A mask with a bit set for each step that is a castle. The castles are the tip of each arm, and
/// the squares four along the outer column on either side of a tip.
const CASTLES: u128 = {
    let (mut castles, mut step) = (0, OWN_TIP);
    while step <= OWN_TIP_AGAIN {
        castles |= (matches!((step - OWN_TIP) % SQUARES_BETWEEN_TIPS, 0 | 4 | 13) as u128) << step;
        step += 1;
    }
    castles
};

/// A value that fits in the seven bits that steps use, but is never a piece's step.
const NOWHERE: u8 = 127;

/// A table for finding opponents on a square, indexed by whether there are partners, then by a
/// colour and its step. An entry gives, for each of the sixteen pieces, the step at which that
/// piece would be an opponent on the same square. There are two such lists, because a colour's own
/// tip has two steps.
static MEETINGS: [[[[[u8; 16]; 2]; 128]; 4]; 2] = {
    let mut all = [[[[[NOWHERE; 16]; 2]; 128]; 4]; 2];
    let mut entry = 0;
    while entry < 2 * 4 * 128 * 16 {
        let (partners, colour, step, piece) =
            (entry / 8192, entry / 2048 % 4, entry / 16 % 128, entry % 16);
        let apart = (4 + colour - piece / 4) % 4;
        if let Some(square) = Place(step as u8).ring_square(Colour::ALL[apart])
            && apart != 0
            && (partners == 0 || apart != 2)
        {
            let steps = &mut all[partners][colour][step];
            steps[0][piece] = square + OWN_TIP;
            steps[1][piece] = if square == 0 { OWN_TIP_AGAIN } else { NOWHERE };
        }
        entry += 1;
    }
    all
};

/// Where a piece stands: its step along its own colour's route, 0 to 84.
///
/// ```
/// use thinnai_pachisi::{Colour, Place};
///
/// let (tip, own_tip) = (Place::new(25).unwrap(), Place::new(8).unwrap());
/// assert!(tip.is_castle());
/// assert_eq!(tip.square(Colour::Yellow), own_tip.square(Colour::Red));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Place(u8);

/// A square on a 19 by 19 grid, counted from the top left with Yellow at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// From the left, 0 to 18.
    pub column: u8,
    /// From the top, 0 to 18.
    pub row: u8,
}

impl Place {
    /// Waiting in the Charkoni.
    pub const WAITING: Self = Self(0);
    /// Home in the Charkoni.
    pub const HOME: Self = Self(84);

    /// The place at this step, if the route is that long.
    pub const fn new(step: u8) -> Option<Self> {
        if step <= Self::HOME.0 { Some(Self(step)) } else { None }
    }

    /// The step, 0 to 84.
    pub const fn step(self) -> u8 {
        self.0
    }

    /// Whether a piece here has been round the ring and is heading home.
    pub const fn is_returning(self) -> bool {
        self.0 >= OWN_TIP_AGAIN && self.0 < Self::HOME.0
    }

    /// Whether this is a castle, where no piece can be captured.
    #[inline]
    pub const fn is_castle(self) -> bool {
        // A table is quicker than shifting 128 bits.
        const BY_STEP: &[bool; 256] = &{
            let (mut table, mut step) = ([false; 256], 0);
            while step < 128 {
                table[step] = CASTLES >> step & 1 == 1;
                step += 1;
            }
            table
        };
        BY_STEP[self.0 as usize]
    }

    /// Which of the 68 shared squares a piece of this colour is on, counting from Yellow's tip.
    pub const fn ring_square(self, colour: Colour) -> Option<u8> {
        match self.0 {
            OWN_TIP..=OWN_TIP_AGAIN => {
                Some((SQUARES_BETWEEN_TIPS * colour as u8 + self.0 - OWN_TIP) % RING_SQUARES)
            }
            _ => None,
        }
    }

    /// Where a piece of this colour is drawn. The Charkoni is the middle of the grid.
    pub fn square(self, colour: Colour) -> Square {
        let (arm, column, row) = match self.ring_square(colour) {
            Some(square) => {
                let arm = square / SQUARES_BETWEEN_TIPS;
                match square % SQUARES_BETWEEN_TIPS {
                    0 => (arm, GRID_CENTRE, 18),
                    inwards @ 1..=8 => (arm, 10, 19 - inwards),
                    outwards => (arm, outwards + 2, 10),
                }
            }
            None => match self.0.min(Self::HOME.0 - self.0) {
                0 => (0, GRID_CENTRE, GRID_CENTRE),
                depth => (colour as u8, GRID_CENTRE, 10 + depth),
            },
        };
        // The square was worked out for the bottom arm, so turn it counter-clockwise to its own
        // arm.
        (0..arm).fold(Square { column, row }, |square, _| Square {
            column: square.row,
            row: 2 * GRID_CENTRE - square.column,
        })
    }

    /// The place that lies `score` steps on. It may be past home, and so is not always a real
    /// place.
    pub(crate) const fn advanced(self, score: u8) -> Self {
        Self(self.0 + score)
    }

    /// Whether this place lies past the ring, on the way home or beyond it.
    pub(crate) const fn is_past_the_ring(self) -> bool {
        self.0 > OWN_TIP_AGAIN
    }

    /// The place on the ring that a piece reaches instead of this one, if it may not turn for home.
    #[inline(always)]
    pub(crate) const fn kept_on_the_ring(self) -> Self {
        if self.is_past_the_ring() { Self(self.0 - RING_SQUARES) } else { self }
    }

    /// Returns a byte for each of the sixteen pieces, which is not zero if that piece is an
    /// opponent of `colour` on this square.
    #[inline(always)]
    pub(crate) fn meetings(self, colour: Colour, partners: bool, pieces: &[[Place; 4]; 4]) -> u128 {
        const LOW_BITS: u128 = u128::from_le_bytes([0x7f; 16]);
        let pieces =
            u128::from_le_bytes(std::array::from_fn(|piece| pieces[piece / 4][piece % 4].0));
        // Adding 127 carries into the top bit of every byte but a zero.
        let differing = |steps: [u8; 16]| (pieces ^ u128::from_le_bytes(steps)) + LOW_BITS;
        let [out, back] =
            MEETINGS[usize::from(partners)][colour as usize][usize::from(self.0 % 128)];
        !(differing(out) & differing(back) | LOW_BITS)
    }

    /// No throw scores 1, so a piece never stands one step from either end.
    pub(crate) const fn can_hold_a_piece(self) -> bool {
        self.0 != 1 && !self.is_one_short()
    }

    #[inline]
    pub(crate) const fn is_one_short(self) -> bool {
        self.0 == Self::HOME.0 - 1
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
