//! Pallanguzhi: its rules crate, and what the crates above need to know of it.

mod diagram;
#[cfg(feature = "wire")]
pub(crate) mod view;

pub use thinnai_pallanguzhi::*;

use crate::{Profile, Seat, ValueWording, Way, described::Described};

impl Described for Position {
    const PROFILE: Profile = Profile {
        name: "Pallanguzhi",
        has_throws: false,
        // South always starts, so the players swap seats. Their places on screen stay the same.
        rematch_seat: |seat| Player::BOTH[usize::from(seat == Player::South.seat())].seat(),
        tally: "shells",
        action_seconds: 15,
        values: ValueWording {
            action: "Cup",
            meaning: "margin when the round ends",
            unit: "shells",
            scale: 1.0,
            decimals: 0,
            provable: true,
        },
        ways: &[
            Way { id: "one-round", rules: "standard" },
            Way { id: "in-rounds", rules: "traditional" },
            Way { id: "sowing-on", rules: "traditional pasu=sower then=sow-on" },
            Way { id: "kasi-pandi", rules: "traditional shells=12 kasi=yes clockwise=yes" },
            Way {
                id: "vamana-guntalu",
                rules: "traditional pasu=none opposite=yes empty-row=passes kasi=yes",
            },
            Way {
                id: "ali-guli-mane",
                rules: "traditional shells=5 pasu=none opposite=yes then=move-again empty-row=passes",
            },
            Way { id: "family-ali-guli-mane", rules: "traditional shells=5 pasu=none" },
        ],
        spellings: "pallanguzhi pallanguli pallankuzhi pallankuli pallanguzi \
            pallankuzi pallamkuzhi pallanghuzi pallaanguzhi \
            பல்லாங்குழி पल्लांगुड\u{93c}ी पल्लांगु\u{95c}ी पल्लांगुली",
        seats: &[('S', "South"), ('N', "North")],
        is_action: |word| {
            Self::start(Rules::default()).parse_action(word) != Err(ActionError::NotACup)
        },
        is_position,
        begins_turn: |_| true,
    };

    fn throw_for(&self, _: u8) -> Option<Action> {
        None
    }

    fn forced_action(&self) -> Option<Action> {
        None
    }

    /// Stores are emptied between rounds, so only the last round's count is final.
    fn sure_winner(&self) -> Option<Seat> {
        self.mover().filter(|_| self.round() == self.rules().last_round())?;
        let shells: u8 = Player::BOTH.map(|player| self.holding(player)).iter().sum();
        Player::BOTH.into_iter().find(|&player| self.store(player) > shells / 2).map(Player::seat)
    }

    fn tally(&self, seat: Seat) -> u32 {
        let player = Player::BOTH.into_iter().find(|player| player.seat() == seat);
        player.map_or(0, |player| self.holding(player).into())
    }

    fn resembles(&self, other: &crate::Position) -> bool {
        let crate::Position::Pallanguzhi(other) = other else { return false };
        let rows = |game: &Self| {
            game.mover().map(|mover| [mover, mover.opponent()].map(|row| game.packed_row(row)))
        };
        rows(self).is_some() && rows(self) == rows(other)
    }

    fn diagram(&self) -> String {
        diagram::draw(self)
    }
}

fn is_position(text: &str) -> bool {
    let is_row = |c: char| c.is_ascii_digit() || ",x".contains(c);
    let Some((south, north)) = text.split_once('/') else { return false };
    let cups = south.split(',').count() + north.split(',').count();
    south.chars().all(is_row) && north.starts_with(is_row) && cups > Cup::all().count() / 2
}
