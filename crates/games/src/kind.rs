//! The list of games, and what is known of each by its name.

use std::str::FromStr;

use crate::{Profile, Seat, described::Described, excerpt, pachisi, pallanguzhi};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(rename_all = "kebab-case"))]
pub enum GameKind {
    Pallanguzhi,
    Pachisi,
}

impl GameKind {
    /// A test checks that no game is missing from this list.
    pub const ALL: [Self; 2] = [Self::Pallanguzhi, Self::Pachisi];

    pub const fn profile(self) -> &'static Profile {
        match self {
            Self::Pallanguzhi => &pallanguzhi::Position::PROFILE,
            Self::Pachisi => &pachisi::Position::PROFILE,
        }
    }

    pub const fn name(self) -> &'static str {
        self.profile().name
    }

    /// Every game's name as `spell` writes it, joined with "or", for an error message.
    pub fn listed(spell: fn(&str) -> String) -> String {
        Self::ALL.map(|game| spell(game.name())).join(" or ")
    }
}

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" is not a game; write {games}", games = GameKind::listed(str::to_lowercase))]
pub struct UnknownGame(String);

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let named = |game: &Self| game.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownGame(excerpt(text)))
    }
}

/// Every seat of every game, with its English name.
pub(crate) fn all_seats() -> impl Iterator<Item = (Seat, &'static str)> {
    let seats = GameKind::ALL.into_iter().flat_map(|game| game.profile().seats);
    seats.map(|&(letter, name)| (Seat::new(letter), name))
}

/// A seat's English name, such as `South` or `Yellow`.
pub fn seat_name(seat: Seat) -> String {
    all_seats().find(|&(each, _)| each == seat).map_or(seat.to_string(), |(_, name)| name.into())
}
