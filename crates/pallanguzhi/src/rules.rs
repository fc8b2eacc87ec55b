use std::{fmt, str::FromStr};

use thinnai_core::{
    RulesError,
    options::{Choice, RuleReader},
    text::number,
};

use crate::board::CUPS;

/// The last round of a game played "to the end". Players who repeat their moves would otherwise
/// never finish.
const MOST_ROUNDS: u8 = 99;

const SHELLS: Choice<u8> = Choice { key: "shells", values: &[("6", 6), ("5", 5), ("7", 7)] };
const CAPTURE: Choice<Capture> = Choice {
    key: "capture",
    values: &[("any-row", Capture::AnyRow), ("own-row", Capture::OwnRow)],
};
const PASU: Choice<Pasu> = Choice {
    key: "pasu",
    values: &[("owner", Pasu::Owner), ("sower", Pasu::Sower), ("none", Pasu::None)],
};
const OPPOSITE: Choice<bool> = Choice { key: "opposite", values: &[("no", false), ("yes", true)] };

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
        /// Who captures a four.
        pasu: Pasu,
        /// Whether the capture that ends a turn also takes the cup across the board.
        opposite: bool,
        /// The last round, 1 to 99.
        rounds: u8,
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

/// Who captures a cup at the moment that it comes to hold four.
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

impl Rules {
    /// The shells in a full cup.
    pub const fn shells(self) -> u8 {
        self.shells
    }

    /// The shells in the whole game.
    pub const fn total_shells(self) -> u8 {
        self.shells * CUPS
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

impl Default for Rules {
    fn default() -> Self {
        Self { shells: SHELLS.default(), preset: Preset::Standard { capture: CAPTURE.default() } }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut reader = RuleReader::new(text, &["standard", "traditional"])?;
        let shells = reader.choice(&SHELLS)?;
        let preset = if reader.preset() == "standard" {
            Preset::Standard { capture: reader.choice(&CAPTURE)? }
        } else {
            Preset::Traditional {
                pasu: reader.choice(&PASU)?,
                opposite: reader.choice(&OPPOSITE)?,
                rounds: reader.take("rounds", "1 to 99", read_rounds)?.unwrap_or(MOST_ROUNDS),
            }
        };
        reader.finish()?;
        Ok(Self { shells, preset })
    }
}

fn read_rounds(text: &str) -> Option<u8> {
    u8::try_from(number(text)?).ok().filter(|rounds| (1..=MOST_ROUNDS).contains(rounds))
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.preset {
            Preset::Standard { capture } => {
                f.write_str("standard")?;
                SHELLS.write(f, self.shells)?;
                CAPTURE.write(f, capture)
            }
            Preset::Traditional { pasu, opposite, rounds } => {
                f.write_str("traditional")?;
                SHELLS.write(f, self.shells)?;
                PASU.write(f, pasu)?;
                OPPOSITE.write(f, opposite)?;
                if rounds == MOST_ROUNDS { Ok(()) } else { write!(f, " rounds={rounds}") }
            }
        }
    }
}
