//! The shells in the cups, packed a byte to a cup, so that a handful is sown in one vector addition.

use crate::{Cup, Player, board::ROW};

pub(crate) const LANES: usize = 16;
const ROW_BYTES: u64 = 0x00ff_ffff_ffff_ffff;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub(crate) struct Cups(pub(crate) [u8; LANES]);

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

impl Cups {
    pub(crate) fn each_holding(shells: impl Fn(Cup) -> u8) -> Self {
        let mut cups = Self::default();
        Cup::all().for_each(|cup| cups.0[cup.index()] = shells(cup));
        cups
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

    /// Empties the middle cup of each row.
    #[inline]
    pub(crate) fn without_middles(self) -> Self {
        self.without(Player::South.middle_cup()).without(Player::North.middle_cup())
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
        // Adding 127 to a byte's low seven bits carries into its top bit, unless they are all zero.
        let (row, low_bits) = (self.row(player), 127 * EACH_BYTE);
        let tops = (((row & low_bits) + low_bits) | row) >> 7 & EACH_BYTE;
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
