use std::{fmt, str::FromStr};

use thinnai_core::{
    RulesError,
    options::{self, Choice, RuleOption, RuleSet},
    text::number,
};

use crate::{Cup, board::CUPS};

/// The last round of a game played "to the end". Players who repeat their moves would otherwise
/// never finish.
const MOST_ROUNDS: u8 = 99;

const SHELLS: Choice<u8> = Choice { key: "shells", values: &[("6", 6), ("5", 5), ("7", 7)] };
const TRADITIONAL_SHELLS: Choice<u8> =
    Choice { key: "shells", values: &[("6", 6), ("5", 5), ("7", 7), ("4", 4), ("12", 12)] };
const CAPTURE: Choice<Capture> = Choice {
    key: "capture",
    values: &[("any-row", Capture::AnyRow), ("own-row", Capture::OwnRow)],
};
const PASU: Choice<Pasu> = Choice {
    key: "pasu",
    values: &[("owner", Pasu::Owner), ("sower", Pasu::Sower), ("none", Pasu::None)],
};
const NO_OR_YES: &[(&str, bool)] = &[("no", false), ("yes", true)];
const OPPOSITE: Choice<bool> = Choice { key: "opposite", values: NO_OR_YES };
const THEN: Choice<Then> = Choice {
    key: "then",
    values: &[("stop", Then::Stop), ("sow-on", Then::SowOn), ("move-again", Then::MoveAgain)],
};
const EMPTY_ROW: Choice<bool> =
    Choice { key: "empty-row", values: &[("ends", false), ("passes", true)] };
const KASI: Choice<bool> = Choice { key: "kasi", values: NO_OR_YES };
const CLOCKWISE: Choice<bool> = Choice { key: "clockwise", values: NO_OR_YES };

/// A rule set, made by parsing its text. It is written without the options left at their default.
///
/// ```
/// use thinnai_pallanguzhi::Rules;
///
/// let rules: Rules = "Traditional pasu=owner shells = 5".parse()?;
/// assert_eq!(rules.shells(), 5);
/// assert_eq!(rules.to_string(), "traditional shells=5");
/// # Ok::<(), thinnai_pallanguzhi::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), ts(rename = "PallanguzhiRules"))]
pub struct Rules {
    shells: u8,
    #[cfg_attr(feature = "wire", serde(flatten))]
    preset: Preset,
}

/// A way of playing, with the options that belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "preset", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Preset {
    /// One round. What happens next depends on the cup where the last shell fell.
    #[non_exhaustive]
    Standard {
        /// Where a last shell in an empty cup captures.
        capture: Capture,
    },
    /// Several rounds. What happens next depends on the cup after the last shell.
    #[non_exhaustive]
    Traditional {
        /// Who captures a pasu.
        pasu: Pasu,
        /// Whether the capture that ends a turn also takes the cup across the board.
        opposite: bool,
        /// The last round, 1 to 99.
        rounds: u8,
        /// What follows a capture of the cup beyond an empty one.
        then: Then,
        /// Whether a player with no cup to lift is passed over. If not, the round ends.
        empty_row_passes: bool,
        /// Whether the middle cup of each row is a kasi, which is claimed and never lifted.
        kasi: bool,
        /// Whether the board is drawn mirrored. It changes no position or action.
        clockwise: bool,
    },
}

/// On which row a last shell in an empty cup captures the opposite cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Capture {
    /// On either row.
    AnyRow,
    /// Only on the mover's row.
    OwnRow,
}

/// Who captures a cup at the moment that it comes to hold a [pasu](Rules::pasu_shells).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Pasu {
    /// The owner of its row.
    Owner,
    /// Whoever is sowing.
    Sower,
    /// Nobody.
    None,
}

/// What follows when the cup beyond an empty one has yielded at least one shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Then {
    /// The turn ends.
    Stop,
    /// The mover lifts the next cup that has shells, and sows on.
    SowOn,
    /// The mover takes a second turn, which never earns a third.
    MoveAgain,
}

impl Rules {
    /// The shells in a full cup.
    pub const fn shells(self) -> u8 {
        self.shells
    }

    /// The shells in the whole game.
    pub const fn total_shells(self) -> u8 {
        if self.has_kasis() { self.shells * (CUPS - 2) + 2 } else { self.shells * CUPS }
    }

    /// The shells that make a pasu: four, or six with twelve a cup.
    pub const fn pasu_shells(self) -> u8 {
        if self.shells == 12 { 6 } else { 4 }
    }

    /// Whether each row has a kasi.
    #[inline]
    pub const fn has_kasis(self) -> bool {
        matches!(self.preset, Preset::Traditional { kasi: true, .. })
    }

    /// Whether this cup is a kasi.
    #[inline]
    pub const fn is_kasi(self, cup: Cup) -> bool {
        self.has_kasis() && cup.is_middle()
    }

    /// The shells with which a cup begins a round.
    pub(crate) const fn filling(self, cup: Cup) -> u8 {
        if self.is_kasi(cup) { 1 } else { self.shells }
    }

    /// The preset and its options.
    pub const fn preset(self) -> Preset {
        self.preset
    }

    /// The round after which the game ends at the latest.
    pub const fn last_round(self) -> u8 {
        match self.preset {
            Preset::Standard { .. } => 1,
            Preset::Traditional { rounds, .. } => rounds,
        }
    }
}

impl RuleSet for Rules {
    const PRESETS: &[Self] = &[
        Self { shells: SHELLS.default(), preset: Preset::Standard { capture: CAPTURE.default() } },
        Self {
            shells: TRADITIONAL_SHELLS.default(),
            preset: Preset::Traditional {
                pasu: PASU.default(),
                opposite: OPPOSITE.default(),
                rounds: MOST_ROUNDS,
                then: THEN.default(),
                empty_row_passes: EMPTY_ROW.default(),
                kasi: KASI.default(),
                clockwise: CLOCKWISE.default(),
            },
        },
    ];

    fn preset_name(&self) -> &'static str {
        match self.preset {
            Preset::Standard { .. } => "standard",
            Preset::Traditional { .. } => "traditional",
        }
    }

    fn options(&mut self) -> Vec<Box<dyn RuleOption + '_>> {
        let Self { shells, preset } = self;
        match preset {
            Preset::Standard { capture } => vec![SHELLS.of(shells), CAPTURE.of(capture)],
            Preset::Traditional {
                pasu,
                opposite,
                rounds,
                then,
                empty_row_passes,
                kasi,
                clockwise,
            } => vec![
                TRADITIONAL_SHELLS.of(shells),
                PASU.of(pasu),
                OPPOSITE.of(opposite),
                Box::new(Rounds(rounds)),
                THEN.of(then),
                EMPTY_ROW.of(empty_row_passes),
                KASI.of(kasi),
                CLOCKWISE.of(clockwise),
            ],
        }
    }
}

/// The option `rounds`, which takes a number and so is not a [`Choice`].
struct Rounds<'a>(&'a mut u8);

impl RuleOption for Rounds<'_> {
    fn key(&self) -> &'static str {
        "rounds"
    }

    fn spellings(&self) -> Vec<String> {
        [MOST_ROUNDS].into_iter().chain(1..MOST_ROUNDS).map(|rounds| rounds.to_string()).collect()
    }

    fn get(&self) -> Option<String> {
        (*self.0 != MOST_ROUNDS).then(|| self.0.to_string())
    }

    fn set(&mut self, text: &str) -> Result<(), String> {
        let rounds = number(text).filter(|rounds| (1..=MOST_ROUNDS.into()).contains(rounds));
        *self.0 = rounds.ok_or_else(|| format!("1 to {MOST_ROUNDS}"))? as u8;
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::PRESETS[0]
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        options::read(text)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        options::write(*self, f)
    }
}
