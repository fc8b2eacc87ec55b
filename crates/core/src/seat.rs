use std::fmt;

use arrayvec::ArrayVec;

/// A place at a game, known by its letter in the notation: `S`, `N`, `Y`, `R`, `B` or `G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct Seat(char);

/// The seats of a game, in turn order.
pub type Seats = ArrayVec<Seat, 4>;

impl Seat {
    /// The seat written with this capital letter.
    pub const fn new(letter: char) -> Self {
        Self(letter)
    }

    /// The seat's letter.
    pub const fn letter(self) -> char {
        self.0
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The seats that win or lose together.
///
/// ```
/// use thinnai_core::{Seat, Side};
///
/// let side = Side::partners(Seat::new('Y'), Seat::new('B'));
/// assert!(side.contains(Seat::new('B')));
/// assert_eq!(side.to_string(), "YB");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Side {
    first: Seat,
    partner: Option<Seat>,
}

impl Side {
    /// A seat that plays for itself.
    pub const fn alone(seat: Seat) -> Self {
        Self { first: seat, partner: None }
    }

    /// Two seats, in turn order, that play together.
    pub const fn partners(first: Seat, partner: Seat) -> Self {
        Self { first, partner: Some(partner) }
    }

    /// The side's seats, in turn order.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        std::iter::once(self.first).chain(self.partner)
    }

    /// Whether a seat is on this side.
    pub fn contains(self, seat: Seat) -> bool {
        self.seats().any(|member| member == seat)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seats().try_for_each(|seat| seat.fmt(f))
    }
}

/// How a game ended. Written as the winning side's letters, or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(side) => side.fmt(f),
            Self::Draw => f.write_str("draw"),
        }
    }
}
