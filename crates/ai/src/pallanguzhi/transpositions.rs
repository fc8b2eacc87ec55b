//! What has been proved about the positions met so far, in a table that grows as it fills.

use thinnai_games::pallanguzhi::{Cup, Player, Position};

use super::ply::{Budget, Stopped};

pub const QUIET_LIMIT: u8 = 100;
/// From this many quiet turns on, each count has an entry of its own. Lines that circle until the
/// limit would otherwise keep overwriting one another.
const LONG_QUIET: u8 = 10;
const FIRST_BUCKETS: usize = 1 << 10;
const GROWTH: usize = 4;
/// While the table grows, it asks whether to stop after every this many buckets.
const BATCH: usize = 1 << 12;

/// An 80-bit hash. Over the longest searches, the odds of any two positions sharing one are under
/// one in a million.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key(u64, u16);

impl Key {
    /// Hashes a position. The stores are left out, and a board has the same key whichever player
    /// faces it. The closed cups do not change within a round, so it is enough to hash which row
    /// has them.
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let Some(mover) = position.mover() else { return Self::default() };
        let [mut own, mut other] = [mover, mover.opponent()].map(|player| {
            let last_cup = Cup::new(player, 7);
            position.packed_row(player)
                | u64::from(last_cup.is_some_and(|cup| position.is_closed(cup))) << 63
        });
        other |= u64::from(position.is_second_turn()) << 56;
        for kasi in position.kasis() {
            let is_own = kasi.owner() == mover;
            let claimed = |player: Player| u64::from(position.has_claimed(player, kasi));
            let claims = claimed(mover) | claimed(mover.opponent()) << 1;
            other |= claims << if is_own { 57 } else { 59 };
            // Once both have claimed a kasi, all that is left to play for in it is an odd shell.
            if claims == 0b11 {
                *(if is_own { &mut own } else { &mut other }) &=
                    !(0xfe << (8 * (kasi.number() - 1)));
            }
        }
        let quiet = if position.quiet() < LONG_QUIET { 0 } else { u64::from(position.quiet()) };
        let mix = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let left = mix(own ^ quiet << 56 ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
        let right = mix(other ^ left, 0xd1b5_4a32_d192_ed03);
        let hash = mix(own ^ right, 0xaef1_7502_108e_f2d9);
        Self(hash, right as u16)
    }
}

/// Bounds on the shells that the mover will collect from a position.
#[derive(Clone, Copy, Default)]
pub struct StoredBounds {
    pub least: u8,
    pub most: u8,
    /// The longest run of quiet turns, from here, that the proofs looked at.
    pub reach: u8,
    /// The position's own count of quiet turns when the proofs were made.
    pub quiet: u8,
    /// The number of the cup that last reached a target, or 0.
    pub best: u8,
    /// The number of binary digits in the count of positions that the proofs took. Zero marks an
    /// empty entry.
    pub work: u8,
}

impl StoredBounds {
    /// Whether the bounds hold when the count of quiet turns is `quiet`. A proof that never reached
    /// the limit on quiet turns holds for any other count that would not reach it either.
    #[inline]
    pub fn holds_at(&self, quiet: u8) -> bool {
        self.quiet == quiet || self.quiet.max(quiet) + self.reach < QUIET_LIMIT
    }
}

/// Four entries, laid out to fill one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    hashes: [u64; 4],
    checks: [u16; 4],
    known: [StoredBounds; 4],
}

pub struct Transpositions {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    puts: usize,
}

impl Transpositions {
    pub fn new(memory: usize) -> Self {
        // The allocator may still hold the tables that this one grew from, which add a third.
        let most_buckets = (memory / size_of::<Bucket>() * 7 / 10).max(1);
        let mut buckets = most_buckets;
        while buckets > FIRST_BUCKETS {
            buckets /= GROWTH;
        }
        Self { buckets: vec![Bucket::default(); buckets], most_buckets, puts: 0 }
    }

    #[inline]
    fn index(&self, key: Key) -> usize {
        ((u128::from(key.0) * self.buckets.len() as u128) >> 64) as usize
    }

    /// Starts fetching a key's bucket, so that the wait for memory overlaps other work.
    #[inline]
    pub fn prefetch(&self, key: Key) {
        let bucket = &self.buckets[self.index(key)];
        #[cfg(target_arch = "x86_64")]
        safe_arch::prefetch_t0(bucket);
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(bucket.hashes[0]);
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<StoredBounds> {
        let bucket = &self.buckets[self.index(key)];
        bucket.slot_of(key).map(|slot| bucket.known[slot])
    }

    /// Stores bounds in the key's own entry, or else in place of those that took least work to
    /// prove.
    #[inline]
    pub fn put(&mut self, key: Key, known: StoredBounds) {
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        let cheapest = || (0..4).min_by_key(|&slot| bucket.known[slot].work).unwrap_or(0);
        let slot = bucket.slot_of(key).unwrap_or_else(cheapest);
        self.puts += 1;
        (bucket.hashes[slot], bucket.checks[slot], bucket.known[slot]) = (key.0, key.1, known);
    }

    #[inline]
    pub fn wants_to_grow(&self) -> bool {
        self.puts > 5 * self.buckets.len() && self.buckets.len() * GROWTH <= self.most_buckets
    }

    /// Moves the entries to a larger table. If the machine has less memory than was allowed, the
    /// table stays as it is.
    #[cold]
    pub fn grow(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let size = self.buckets.len() * GROWTH;
        let mut larger = Self { buckets: Vec::new(), puts: 0, ..*self };
        if larger.buckets.try_reserve_exact(size).is_err() {
            self.most_buckets = 0;
            return Ok(());
        }
        let carry_on = || if budget.told_to_stop() { Err(Stopped) } else { Ok(()) };
        while larger.buckets.len() < size {
            carry_on()?;
            larger.buckets.resize(size.min(larger.buckets.len() + BATCH), Bucket::default());
        }
        for batch in self.buckets.chunks(BATCH) {
            carry_on()?;
            for Bucket { hashes, checks, known } in batch {
                let used = (0..4).filter(|&slot| known[slot].work > 0);
                used.for_each(|slot| larger.put(Key(hashes[slot], checks[slot]), known[slot]));
            }
        }
        *self = larger;
        Ok(())
    }
}

impl Bucket {
    #[inline]
    fn slot_of(&self, key: Key) -> Option<usize> {
        let matching = |slot: usize| u32::from(self.hashes[slot] == key.0) << slot;
        let slot =
            (matching(0) | matching(1) | matching(2) | matching(3)).trailing_zeros() as usize;
        (self.checks.get(slot) == Some(&key.1)).then_some(slot)
    }
}
