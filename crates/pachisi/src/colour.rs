use std::fmt;

use thinnai_core::Seat;

/// A player's colour. Seen from above, Yellow sits at the bottom and turns go counter-clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub enum Colour {
    /// Written `Y`; at the bottom.
    #[cfg_attr(feature = "wire", serde(rename = "Y"))]
    Yellow,
    /// Written `R`; at the right.
    #[cfg_attr(feature = "wire", serde(rename = "R"))]
    Red,
    /// Written `B`; at the top.
    #[cfg_attr(feature = "wire", serde(rename = "B"))]
    Black,
    /// Written `G`; at the left.
    #[cfg_attr(feature = "wire", serde(rename = "G"))]
    Green,
}

impl Colour {
    /// Every colour, in turn order.
    pub const ALL: [Self; 4] = [Self::Yellow, Self::Red, Self::Black, Self::Green];

    /// The colour's seat.
    pub const fn seat(self) -> Seat {
        Seat::new(['Y', 'R', 'B', 'G'][self as usize])
    }

    /// The colour at a seat, if it is a Pachisi seat.
    pub fn from_seat(seat: Seat) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.seat() == seat)
    }

    /// The colour across the board, which is the partner unless the rules say `solo`.
    pub const fn opposite(self) -> Self {
        self.after(2)
    }

    /// The colour that sits this many places later in turn order.
    pub(crate) const fn after(self, places: usize) -> Self {
        Self::ALL[(self as usize + places) % 4]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Yellow", "Red", "Black", "Green"][*self as usize])
    }
}

/// A set of colours, a bit to each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colours(u8);

impl Colours {
    pub(crate) fn of(colours: &[Colour]) -> Self {
        Self(colours.iter().map(|&colour| 1 << colour as u8).sum())
    }

    #[inline]
    pub(crate) const fn contains(self, colour: Colour) -> bool {
        self.0 >> colour as u8 & 1 == 1
    }

    #[inline]
    pub(crate) const fn remove(&mut self, colour: Colour) {
        self.0 &= !(1 << colour as u8);
    }
}
