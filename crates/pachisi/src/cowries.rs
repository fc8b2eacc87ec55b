/// How many cowries are thrown, and how they are scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize), serde(into = "u8"))]
#[non_exhaustive]
pub enum Cowries {
    /// The usual six.
    Six,
    /// Seven, scored as Herklots gives them.
    Seven,
    /// Six, under `scores=alternative`.
    SixAlternative,
    /// Seven, under `scores=alternative`.
    SevenAlternative,
}

/// One way that the cowries can land.
///
/// ```
/// use thinnai_pachisi::Cowries;
///
/// let pachis = Cowries::Six.scoring(25).unwrap();
/// assert_eq!((pachis.mouths_up(), pachis.is_grace(), pachis.weight()), (0, true, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Throw {
    score: u8,
    mouths_up: u8,
    grace: bool,
    #[cfg_attr(feature = "wire", serde(skip))]
    weight: u8,
}

const fn plain(mouths_up: u8, score: u8, weight: u8) -> Throw {
    Throw { score, mouths_up, grace: false, weight }
}

const fn grace(mouths_up: u8, score: u8, weight: u8) -> Throw {
    Throw { score, mouths_up, grace: true, weight }
}

const SIX: [Throw; 7] = [
    plain(2, 2, 15),
    plain(3, 3, 20),
    plain(4, 4, 15),
    plain(5, 5, 6),
    grace(6, 6, 1),
    grace(1, 10, 6),
    grace(0, 25, 1),
];

const SEVEN: [Throw; 8] = [
    plain(2, 2, 21),
    plain(3, 3, 35),
    plain(4, 4, 35),
    grace(0, 6, 1),
    grace(1, 10, 7),
    grace(7, 12, 1),
    grace(5, 25, 21),
    grace(6, 30, 7),
];

const SIX_ALTERNATIVE: [Throw; 7] = [
    plain(2, 2, 15),
    plain(3, 3, 20),
    plain(4, 4, 15),
    grace(0, 6, 1),
    grace(1, 10, 6),
    grace(6, 12, 1),
    grace(5, 25, 6),
];

const SEVEN_ALTERNATIVE: [Throw; 8] = [
    plain(2, 2, 21),
    plain(3, 3, 35),
    plain(4, 4, 35),
    grace(0, 7, 1),
    grace(1, 10, 7),
    grace(7, 14, 1),
    grace(5, 25, 21),
    grace(6, 30, 7),
];

/// Tables that give the score of each of the equally likely falls, and the throw that has each
/// score.
struct Lookup {
    by_fall: [u8; 128],
    by_score: [Option<Throw>; 32],
}

const fn lookup(throws: &[Throw]) -> Lookup {
    let mut lookup = Lookup { by_fall: [0; 128], by_score: [None; 32] };
    let (mut fall, mut index, mut taken) = (0, 0, 0);
    while fall < 128 {
        let throw = throws[index % throws.len()];
        lookup.by_fall[fall] = throw.score;
        lookup.by_score[throw.score as usize] = Some(throw);
        (fall, taken) = (fall + 1, taken + 1);
        if taken == throw.weight {
            (index, taken) = (index + 1, 0);
        }
    }
    lookup
}

static LOOKUPS: [Lookup; 4] =
    [lookup(&SIX), lookup(&SEVEN), lookup(&SIX_ALTERNATIVE), lookup(&SEVEN_ALTERNATIVE)];

impl Cowries {
    /// The number of shells.
    pub const fn count(self) -> u8 {
        match self {
            Self::Six | Self::SixAlternative => 6,
            Self::Seven | Self::SevenAlternative => 7,
        }
    }

    /// Every possible throw, lowest score first.
    pub const fn throws(self) -> &'static [Throw] {
        match self {
            Self::Six => &SIX,
            Self::Seven => &SEVEN,
            Self::SixAlternative => &SIX_ALTERNATIVE,
            Self::SevenAlternative => &SEVEN_ALTERNATIVE,
        }
    }

    /// The throw that scores this, if any does.
    #[inline]
    pub fn scoring(self, score: u8) -> Option<Throw> {
        *LOOKUPS[self as usize].by_score.get(usize::from(score))?
    }

    /// The score that a uniformly random roll picks. The throws share out the rolls by weight,
    /// lowest score first.
    #[inline]
    pub(crate) fn score_of(self, roll: u64) -> u8 {
        LOOKUPS[self as usize].by_fall[roll as usize % 128]
    }
}

impl From<Cowries> for u8 {
    fn from(cowries: Cowries) -> Self {
        cowries.count()
    }
}

impl Throw {
    /// How far the throw moves a piece.
    pub const fn score(self) -> u8 {
        self.score
    }

    /// How many cowries lie mouth up.
    pub const fn mouths_up(self) -> u8 {
        self.mouths_up
    }

    /// Whether the throw lets a waiting piece enter and earns another throw.
    pub const fn is_grace(self) -> bool {
        self.grace
    }

    /// How many of the equally likely falls give this throw: of 64 with six cowries, or 128 with
    /// seven.
    pub const fn weight(self) -> u32 {
        self.weight as u32
    }
}
