use std::{fmt, str::FromStr};

use thinnai_core::{
    RulesError, Side,
    options::{self, Choice, RuleOption, RuleSet},
};

use crate::{Colour, Cowries};

const COWRIES: Choice<Cowries> =
    Choice { key: "cowries", values: &[("6", Cowries::Six), ("7", Cowries::Seven)] };
const SOLO: Choice<Option<u8>> =
    Choice { key: "solo", values: &[("", None), ("2", Some(2)), ("3", Some(3)), ("4", Some(4))] };
const PIECES: Choice<u8> = Choice { key: "pieces", values: &[("4", 4), ("3", 3), ("2", 2)] };
const ENTRY: Choice<Entry> =
    Choice { key: "entry", values: &[("grace", Entry::Grace), ("any", Entry::Any)] };
const SCORES: Choice<bool> =
    Choice { key: "scores", values: &[("usual", false), ("alternative", true)] };
const DECLINE: Choice<bool> = Choice { key: "decline", values: &[("yes", true), ("no", false)] };
const PAIRS: Choice<bool> = Choice { key: "pairs", values: &[("open", false), ("safe", true)] };
const CUT: Choice<bool> = Choice { key: "cut", values: &[("no", false), ("yes", true)] };
const PARTNER: Choice<bool> =
    Choice { key: "partner", values: &[("waits", false), ("throws", true)] };
const THIRD_GRACE: Choice<bool> =
    Choice { key: "third-grace", values: &[("counts", false), ("void", true)] };

/// A rule set, made by parsing its text. It is written without the options left at their default.
///
/// ```
/// use thinnai_pachisi::{Colour, Rules};
///
/// let rules: Rules = "standard pieces=4 solo=2".parse()?;
/// assert_eq!(rules.colours(), [Colour::Yellow, Colour::Black]);
/// assert_eq!(rules.to_string(), "standard solo=2");
/// # Ok::<(), thinnai_pachisi::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), ts(rename = "PachisiRules"))]
pub struct Rules {
    #[cfg_attr(feature = "wire", ts(type = "6 | 7"))]
    cowries: Cowries,
    solo: Option<u8>,
    pieces: u8,
    entry: Entry,
    alternative_scores: bool,
    may_decline: bool,
    safe_pairs: bool,
    needs_capture: bool,
    partner_throws: bool,
    void_third_grace: bool,
}

/// What a waiting piece needs in order to leave the Charkoni.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Entry {
    /// A grace, unless it is the first that its colour brings out.
    Grace,
    /// Any throw.
    Any,
}

impl Rules {
    /// The cowries thrown, and their scores.
    #[inline]
    pub const fn cowries(self) -> Cowries {
        match (self.cowries, self.alternative_scores) {
            (cowries, false) => cowries,
            (Cowries::Six, true) => Cowries::SixAlternative,
            (_, true) => Cowries::SevenAlternative,
        }
    }

    /// The pieces that each colour has.
    pub const fn pieces(self) -> u8 {
        self.pieces
    }

    /// What a waiting piece needs in order to enter.
    pub const fn entry(self) -> Entry {
        self.entry
    }

    /// Whether a throw that could be used may be declined (`decline=yes`).
    pub const fn may_decline(self) -> bool {
        self.may_decline
    }

    /// Whether two pieces of one colour on a square cannot be landed on (`pairs=safe`).
    pub const fn safe_pairs(self) -> bool {
        self.safe_pairs
    }

    /// Whether a side must capture before its pieces turn for home (`cut=yes`).
    pub const fn needs_capture(self) -> bool {
        self.needs_capture
    }

    /// Whether a finished colour goes on throwing for its partner (`partner=throws`).
    pub const fn partner_throws(self) -> bool {
        self.partner_throws
    }

    /// Whether the third grace in a row moves nothing and ends the turn (`third-grace=void`).
    pub const fn void_third_grace(self) -> bool {
        self.void_third_grace
    }

    /// The colours in play, in turn order.
    pub const fn colours(self) -> &'static [Colour] {
        match self.solo {
            Some(2) => &[Colour::Yellow, Colour::Black],
            Some(3) => &[Colour::Yellow, Colour::Red, Colour::Black],
            _ => &Colour::ALL,
        }
    }

    #[inline]
    pub(crate) const fn is_in_play(self, colour: Colour) -> bool {
        let absent = match self.solo {
            Some(2) => 0b1010,
            Some(3) => 0b1000,
            _ => 0,
        };
        absent >> colour as u8 & 1 == 0
    }

    /// A colour's partner, unless each colour plays for itself.
    pub const fn partner(self, colour: Colour) -> Option<Colour> {
        if self.solo.is_none() { Some(colour.opposite()) } else { None }
    }

    /// The colours in play that are not on this colour's side.
    pub fn opponents(self, colour: Colour) -> impl Iterator<Item = Colour> {
        let colours = self.colours().iter().copied();
        colours.filter(move |&other| other != colour && Some(other) != self.partner(colour))
    }

    pub(crate) fn side(self, colour: Colour) -> Side {
        match self.partner(colour) {
            Some(partner) => Side::partners(colour.min(partner).seat(), colour.max(partner).seat()),
            None => Side::alone(colour.seat()),
        }
    }
}

impl RuleSet for Rules {
    const PRESETS: &[Self] = &[Self {
        cowries: COWRIES.default(),
        solo: SOLO.default(),
        pieces: PIECES.default(),
        entry: ENTRY.default(),
        alternative_scores: SCORES.default(),
        may_decline: DECLINE.default(),
        safe_pairs: PAIRS.default(),
        needs_capture: CUT.default(),
        partner_throws: PARTNER.default(),
        void_third_grace: THIRD_GRACE.default(),
    }];

    fn preset_name(&self) -> &'static str {
        "standard"
    }

    fn options(&mut self) -> Vec<Box<dyn RuleOption + '_>> {
        vec![
            COWRIES.of(&mut self.cowries),
            SOLO.of(&mut self.solo),
            PIECES.of(&mut self.pieces),
            ENTRY.of(&mut self.entry),
            SCORES.of(&mut self.alternative_scores),
            DECLINE.of(&mut self.may_decline),
            PAIRS.of(&mut self.safe_pairs),
            CUT.of(&mut self.needs_capture),
            PARTNER.of(&mut self.partner_throws),
            THIRD_GRACE.of(&mut self.void_third_grace),
        ]
    }

    fn check(&self) -> Result<(), RulesError> {
        if self.partner_throws && self.solo.is_some() {
            let reason = "a colour that plays alone has no partner";
            return Err(RulesError::Conflict { option: "partner=throws", other: "solo", reason });
        }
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
