//! The shells in the cups, packed a byte to a cup, so that a handful is sown in one addition. No
//! game has 256 shells, so nothing carries from one cup to the next.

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

    /// Shifting keeps the board in registers, where indexing would send it through memory.
    #[inline]
    pub(crate) const fn get(&self, cup: Cup) -> u8 {
        let packed = u128::from_le_bytes(self.0);
        let half = if cup.index() < 8 { packed as u64 } else { (packed >> 64) as u64 };
        (half >> (8 * (cup.index() % 8))) as u8
    }

    #[inline]
    fn packed(self) -> u128 {
        u128::from_le_bytes(self.0)
    }

    #[inline]
    fn unpacked(packed: u128) -> Self {
        Self(packed.to_le_bytes())
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self::unpacked(self.packed().wrapping_add(other.packed()))
    }

    #[inline]
    pub(crate) fn minus(self, other: Self) -> Self {
        Self::unpacked(self.packed().wrapping_sub(other.packed()))
    }

    /// Keeps only the cups that hold exactly `shells` and have a 1 in `among`.
    #[inline]
    pub(crate) fn holding_exactly(self, shells: u8, among: Self) -> Self {
        let half = |shift: u32| {
            let differences = (self.packed() >> shift) as u64 ^ (u64::from(shells) * EACH_BYTE);
            let equal = !not_zero(differences) & (among.packed() >> shift) as u64;
            u128::from(equal * u64::from(shells)) << shift
        };
        Self::unpacked(half(0) | half(64))
    }

    /// Empties a cup by masking them all. Writing only the cup's byte would stall the processor's
    /// next read of the board.
    #[inline]
    pub(crate) fn without(self, cup: Cup) -> Self {
        Self::unpacked(self.packed() & ALL_BUT[cup.index() % LANES].packed())
    }

    /// Empties the middle cup of each row.
    #[inline]
    pub(crate) fn without_middles(self) -> Self {
        self.without(Player::South.middle_cup()).without(Player::North.middle_cup())
    }

    /// A player's row as one integer, with cup 1 in the lowest byte.
    #[inline]
    pub(crate) fn row(self, player: Player) -> u64 {
        let [south, north] = [0, 8 * ROW].map(|shift| (self.packed() >> shift) as u64);
        (if player == Player::South { south } else { north }) & ROW_BYTES
    }

    #[inline]
    pub(crate) fn row_total(self, player: Player) -> u8 {
        (self.row(player).wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    /// A mask with a bit set for each cup of the player's row that has shells.
    #[inline]
    pub(crate) fn loaded(self, player: Player) -> u8 {
        (not_zero(self.row(player)).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }

    /// The first cup after `cup` that has shells.
    #[inline]
    pub(crate) fn next_loaded(self, cup: Cup) -> Option<Cup> {
        let next = cup.following();
        let from_next = self.packed().rotate_right(8 * next.index() as u32);
        let lane = (next.index() + from_next.trailing_zeros() as usize / 8) % LANES;
        (from_next != 0).then(|| Cup::at(lane as u8))
    }
}

/// Turns each byte that is not zero into 1.
#[inline]
fn not_zero(bytes: u64) -> u64 {
    // Adding 127 to a byte's low seven bits carries into its top bit, unless they are all zero.
    let low_bits = 127 * EACH_BYTE;
    (((bytes & low_bits) + low_bits) | bytes) >> 7 & EACH_BYTE
}
