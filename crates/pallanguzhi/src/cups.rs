//! The shells in the cups, packed a byte to a cup, so that a handful is sown in one vector addition.

use crate::{
    Cup, Player,
    board::{CUPS, ROW},
};

const LANES: usize = 16;
const ROW_BYTES: u64 = 0x00ff_ffff_ffff_ffff;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub(crate) struct Cups(pub(crate) [u8; LANES]);

/// Shells dropped one to a cup, at most once round the board.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub(crate) shells: Cups,
    pub(crate) last: Cup,
}

/// Every stretch, indexed by the cup before its first shell and then by its number of shells.
type Stretches = [[Stretch; LANES]; LANES];

/// The stretches for each pattern of closed cups. Only one row can have closed cups, so the index
/// is South's open cups less North's, which runs from -6 to 6, plus 6.
static STRETCHES: [Stretches; 2 * ROW as usize - 1] = {
    let none = Stretch { shells: Cups([0; LANES]), last: Cup::of(Player::South, 1) };
    let mut all = [[[none; LANES]; LANES]; 2 * ROW as usize - 1];
    let mut pattern = 0;
    while pattern < 2 * ROW - 1 {
        let open = if pattern < ROW { [pattern + 1, ROW] } else { [ROW, 2 * ROW - 1 - pattern] };
        let (mut from, mut starts) = (none.last, 0);
        while starts < CUPS {
            let (mut stretch, mut length) = (Stretch { last: from, ..none }, 1);
            while length <= open[0] + open[1] {
                stretch.last = stretch.last.next_open(open);
                stretch.shells.0[stretch.last.index()] = 1;
                all[pattern as usize][from.index()][length as usize] = stretch;
                length += 1;
            }
            (from, starts) = (from.following(), starts + 1);
        }
        pattern += 1;
    }
    all
};

/// For each cup, a mask that clears that cup's byte and keeps all the others.
static ALL_BUT: [Cups; LANES] = {
    let mut all = [Cups([u8::MAX; LANES]); LANES];
    let mut lane = 0;
    while lane < LANES {
        all[lane].0[lane] = 0;
        lane += 1;
    }
    all
};

impl Stretch {
    /// The stretch that drops `length` shells in the open cups after `from`.
    #[inline]
    pub(crate) fn after(from: Cup, length: u8, [south, north]: [u8; 2]) -> &'static Self {
        let pattern = usize::from(ROW - 1 + south - north);
        &STRETCHES[pattern][from.index() % LANES][usize::from(length) % LANES]
    }
}

impl Cups {
    pub(crate) fn each_holding(shells: u8) -> Self {
        Self(std::array::from_fn(|lane| if lane < CUPS.into() { shells } else { 0 }))
    }

    #[inline]
    pub(crate) const fn get(&self, cup: Cup) -> u8 {
        self.0[cup.index() % LANES]
    }

    #[inline]
    pub(crate) fn combine(self, other: Self, each: impl Fn(u8, u8) -> u8) -> Self {
        Self(std::array::from_fn(|lane| each(self.0[lane], other.0[lane])))
    }

    /// Empties a cup by masking the whole vector. Writing only the cup's byte would stall the
    /// processor's next read of the vector.
    #[inline]
    pub(crate) fn without(self, cup: Cup) -> Self {
        self.combine(ALL_BUT[cup.index() % LANES], |shells, kept| shells & kept)
    }

    /// A player's row as one integer, with cup 1 in the lowest byte.
    #[inline]
    pub(crate) fn row(self, player: Player) -> u64 {
        let start = usize::from(ROW) * player as usize;
        self.0[start..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes)) & ROW_BYTES
    }

    #[inline]
    pub(crate) fn row_total(self, player: Player) -> u8 {
        (self.row(player).wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    /// A mask with a bit set for each cup of the player's row that has shells.
    #[inline]
    pub(crate) fn loaded(self, player: Player) -> u8 {
        // No cup holds 128, so adding 127 carries into the top bit of every byte but a zero.
        let tops = (self.row(player) + 127 * EACH_BYTE) >> 7 & EACH_BYTE;
        (tops.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }

    /// The first cup after `cup` that has shells.
    #[inline]
    pub(crate) fn next_loaded(self, cup: Cup) -> Option<Cup> {
        let next = cup.following();
        let from_next = u128::from_le_bytes(self.0).rotate_right(8 * next.index() as u32);
        let lane = (next.index() + from_next.trailing_zeros() as usize / 8) % LANES;
        (from_next != 0).then(|| Cup::at(lane as u8))
    }
}
