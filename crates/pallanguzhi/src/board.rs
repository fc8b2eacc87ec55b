use std::fmt;

use thinnai_core::Seat;

/// The number of cups in one player's row.
pub(crate) const ROW: u8 = 7;
/// The number of cups on the board.
pub(crate) const CUPS: u8 = 2 * ROW;
/// The number of the cup in the middle of a row.
pub(crate) const MIDDLE: u8 = 4;

/// The owner of a row. South moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub enum Player {
    /// Written `S`.
    #[cfg_attr(feature = "wire", serde(rename = "S"))]
    South,
    /// Written `N`.
    #[cfg_attr(feature = "wire", serde(rename = "N"))]
    North,
}

impl Player {
    /// Both players, in turn order.
    pub const BOTH: [Self; 2] = [Self::South, Self::North];

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }

    /// The player's seat.
    pub const fn seat(self) -> Seat {
        match self {
            Self::South => Seat::new('S'),
            Self::North => Seat::new('N'),
        }
    }

    /// The cup in the middle of the player's row, which is their kasi under `kasi=yes`.
    pub const fn middle_cup(self) -> Cup {
        Cup::of(self, MIDDLE)
    }

    /// The player's cups, from 1 to 7.
    pub fn row(self) -> impl Iterator<Item = Cup> {
        (1..=ROW).map(move |number| Cup::of(self, number))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::South => "South",
            Self::North => "North",
        })
    }
}

/// One of the fourteen cups.
///
/// ```
/// use thinnai_pallanguzhi::{Cup, Player};
///
/// let cup = Cup::new(Player::South, 1).unwrap();
/// assert_eq!(Some(cup.opposite()), Cup::new(Player::North, 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Cup(u8);

impl Cup {
    /// A player's cup, if `number` is 1 to 7. The numbers rise the way the shells travel.
    pub fn new(owner: Player, number: u8) -> Option<Self> {
        (1..=ROW).contains(&number).then(|| Self::of(owner, number))
    }

    pub(crate) const fn of(owner: Player, number: u8) -> Self {
        Self(owner as u8 * ROW + number - 1)
    }

    pub(crate) const fn at(index: u8) -> Self {
        Self(index)
    }

    /// Every cup in the order of sowing, from South's cup 1.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CUPS).map(Self)
    }

    /// The cup's place in [`all`](Self::all), 0 to 13.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whose row the cup is in.
    pub const fn owner(self) -> Player {
        if self.0 < ROW { Player::South } else { Player::North }
    }

    /// The cup's number in its row, 1 to 7.
    pub const fn number(self) -> u8 {
        self.0 % ROW + 1
    }

    /// The cup straight across the board.
    pub const fn opposite(self) -> Self {
        Self(CUPS - 1 - self.0)
    }

    #[inline]
    pub(crate) const fn is_middle(self) -> bool {
        self.0 == MIDDLE - 1 || self.0 == ROW + MIDDLE - 1
    }

    /// The next cup in the order of sowing, open or closed.
    pub(crate) const fn following(self) -> Self {
        if self.0 == CUPS - 1 { Self(0) } else { Self(self.0 + 1) }
    }
}
