//! What has been proved about the positions met so far, in a table that grows as it fills.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use thinnai_games::pallanguzhi::{Cup, Player, Position};

use super::ply::{Budget, Stopped};

pub const QUIET_LIMIT: u8 = 100;
/// From this many quiet turns on, each count has an entry of its own. Lines that circle until the
/// limit would otherwise keep overwriting one another.
const LONG_QUIET: u8 = 24;
const FIRST_BUCKETS: usize = 1 << 10;
const GROWTH: usize = 4;
const POSITIONS_A_BUCKET: u64 = 6;
/// While the table grows, it asks whether to stop after every this many buckets.
const BATCH: usize = 1 << 12;

/// An 80-bit hash. Over the longest searches, the odds of any two positions sharing one are under
/// one in a million.
#[derive(Clone, Copy, Default)]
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

    pub fn hash(self) -> u64 {
        self.0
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

/// An entry as two words: the key's short part with the bounds, and the hash mixed with that word. If
/// two threads write at once and leave a word each, the entry fits no key.
#[derive(Clone, Copy)]
struct Entry {
    hash: u64,
    rest: u64,
}

impl Entry {
    #[inline(always)]
    fn new(key: Key, known: StoredBounds) -> Self {
        let StoredBounds { least, most, reach, quiet, best, work } = known;
        let [low, high] = key.1.to_le_bytes();
        Self {
            hash: key.0,
            rest: u64::from_le_bytes([low, high, least, most, reach, quiet, best, work]),
        }
    }

    #[inline(always)]
    fn known(self) -> StoredBounds {
        let [_, _, least, most, reach, quiet, best, work] = self.rest.to_le_bytes();
        StoredBounds { least, most, reach, quiet, best, work }
    }
}

/// Four entries, which fill one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

impl Bucket {
    #[inline(always)]
    fn entry(&self, slot: usize) -> Entry {
        let [mixed, rest] = self.0[slot].each_ref().map(|word| word.load(Relaxed));
        Entry { hash: mixed ^ rest, rest }
    }

    /// The slot that has this hash, or else 4 or more.
    #[inline(always)]
    fn slot_of(&self, hash: u64) -> usize {
        let matching = |slot: usize| u32::from(self.entry(slot).hash == hash) << slot;
        (matching(0) | matching(1) | matching(2) | matching(3)).trailing_zeros() as usize
    }

    /// Stores an entry in its own slot, or else in place of the one that took least work to prove.
    #[inline(always)]
    fn put(&self, entry: Entry) {
        let cost = |slot: usize| {
            let held = self.entry(slot);
            let work = if held.hash == entry.hash { 0 } else { usize::from(held.known().work) + 1 };
            4 * work + slot
        };
        let [mixed, rest] = &self.0[cost(0).min(cost(1)).min(cost(2).min(cost(3))) % 4];
        mixed.store(entry.hash ^ entry.rest, Relaxed);
        rest.store(entry.rest, Relaxed);
    }
}

/// Several threads may read and write it at once.
pub struct Transpositions {
    buckets: Vec<Bucket>,
    most_buckets: usize,
}

impl Transpositions {
    pub fn new(memory: usize) -> Self {
        // The allocator may still hold the tables that this one grew from, which add a third.
        let most_buckets = (memory / size_of::<Bucket>() * 7 / 10).max(1);
        let mut buckets = most_buckets;
        while buckets > FIRST_BUCKETS {
            buckets /= GROWTH;
        }
        Self { buckets: (0..buckets).map(|_| Bucket::default()).collect(), most_buckets }
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts fetching a key's bucket, so that the wait for memory overlaps other work.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        #[cfg(target_arch = "x86_64")]
        safe_arch::prefetch_t0(self.bucket(key.0));
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(self.bucket(key.0).entry(0));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<StoredBounds> {
        let bucket = self.bucket(key.0);
        let slot = bucket.slot_of(key.0);
        let entry = (slot < 4).then(|| bucket.entry(slot))?;
        (entry.hash == key.0 && entry.rest as u16 == key.1).then(|| entry.known())
    }

    #[inline(always)]
    pub fn put(&self, key: Key, known: StoredBounds) {
        self.bucket(key.0).put(Entry::new(key, known));
    }

    /// The count of positions searched at which the table should grow, if it can.
    pub fn grows_at(&self) -> Option<u64> {
        let buckets = self.buckets.len();
        (buckets * GROWTH <= self.most_buckets).then_some(POSITIONS_A_BUCKET * buckets as u64)
    }

    /// Moves the entries to a larger table. If the machine has less memory than was allowed, the
    /// table stays as it is.
    #[cold]
    pub fn grow(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let size = self.buckets.len() * GROWTH;
        let mut larger = Self { buckets: Vec::new(), ..*self };
        if larger.buckets.try_reserve_exact(size).is_err() {
            self.most_buckets = 0;
            return Ok(());
        }
        let carry_on = || if budget.told_to_stop() { Err(Stopped) } else { Ok(()) };
        while larger.buckets.len() < size {
            carry_on()?;
            larger.buckets.resize_with(size.min(larger.buckets.len() + BATCH), Bucket::default);
        }
        for batch in self.buckets.chunks(BATCH) {
            carry_on()?;
            let entries = batch.iter().flat_map(|bucket| (0..4).map(|slot| bucket.entry(slot)));
            let used = entries.filter(|entry| entry.known().work > 0);
            used.for_each(|entry| larger.bucket(entry.hash).put(entry));
        }
        *self = larger;
        Ok(())
    }
}
