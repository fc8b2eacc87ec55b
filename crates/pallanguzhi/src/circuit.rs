//! The way that shells travel in a round: through every cup that is not closed.

use crate::{
    Cup, Player,
    board::{CUPS, MIDDLE, ROW},
    cups::{Cups, LANES},
};

/// Every pattern of open cups that a row with closed ones can have, with a bit for each cup from
/// cup 1 up. The closed cups end the row, except that a kasi stays open among them.
const SHORT_ROWS: [u16; 8] = {
    let kasi = 1 << (MIDDLE - 1);
    [0b1, 0b11, 0b111, 0b1111, 0b1_1111, 0b11_1111, kasi | 0b1, kasi | 0b11]
};
const FULL_ROW: u16 = (1 << ROW) - 1;

/// What is worked out ahead for one pattern of open cups. The arrays are indexed by a cup, and then
/// by a number of shells dropped after it, at most once round the board.
struct Table {
    open: u16,
    length: u8,
    dropped: [[Cups; LANES]; LANES],
    last: [[Cup; LANES]; LANES],
}

/// The whole board comes first. Only one row can have closed cups.
static TABLES: [Table; 1 + 2 * SHORT_ROWS.len()] = {
    let mut all = [const { table(FULL_ROW | FULL_ROW << ROW) }; _];
    let mut short = 0;
    while short < SHORT_ROWS.len() {
        all[1 + 2 * short] = table(SHORT_ROWS[short] | FULL_ROW << ROW);
        all[2 + 2 * short] = table(FULL_ROW | SHORT_ROWS[short] << ROW);
        short += 1;
    }
    all
};

const fn table(open: u16) -> Table {
    let length = open.count_ones() as u8;
    let mut dropped = [[Cups([0; LANES]); LANES]; LANES];
    let mut last = [[Cup::of(Player::South, 1); LANES]; LANES];
    let mut from = 0;
    while from < CUPS as usize {
        let (mut cup, mut shells) = (Cup::at(from as u8), 0);
        while shells < length as usize {
            cup = cup.following();
            if open >> cup.index() & 1 == 1 {
                shells += 1;
                dropped[from][shells] = dropped[from][shells - 1];
                dropped[from][shells].0[cup.index()] = 1;
                last[from][shells] = cup;
            }
        }
        from += 1;
    }
    Table { open, length, dropped, last }
}

/// The cups that are open in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Circuit(u8);

impl Circuit {
    pub(crate) const WHOLE_BOARD: Self = Self(0);

    /// The circuit through these cups, if the rules can leave exactly those open.
    pub(crate) fn through(is_open: impl Fn(Cup) -> bool) -> Option<Self> {
        let open: u16 = Cup::all().map(|cup| u16::from(is_open(cup)) << cup.index()).sum();
        TABLES.iter().position(|table| table.open == open).map(|index| Self(index as u8))
    }

    #[inline(always)]
    const fn table(self) -> &'static Table {
        &TABLES[self.0 as usize]
    }

    pub(crate) const fn includes(self, cup: Cup) -> bool {
        self.table().open >> cup.index() & 1 == 1
    }

    /// The number of open cups.
    #[inline(always)]
    pub(crate) fn length(self) -> u8 {
        self.table().length
    }

    /// Drops shells one to a cup after `from`, at most once round. Returns what each cup gains, and
    /// the cup where the last shell falls.
    #[inline(always)]
    pub(crate) fn stretch(self, from: Cup, shells: u8) -> (Cups, Cup) {
        let (table, from, shells) = (self.table(), from.index() % LANES, shells as usize % LANES);
        (table.dropped[from][shells], table.last[from][shells])
    }

    /// The first open cup after this one.
    #[inline(always)]
    pub(crate) fn after(self, cup: Cup) -> Cup {
        self.stretch(cup, 1).1
    }
}
