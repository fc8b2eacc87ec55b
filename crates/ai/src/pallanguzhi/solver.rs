//! Proving how many of the shells on the board the mover can collect before the round ends.
//!
//! Each test asks one yes-or-no question, "at least this many?", as in MTD(f). The solver keeps the
//! tables that a [`Proof`] reads, and pauses it to enlarge them. Starting again costs little, since
//! what was proved is in the tables.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use thinnai_games::{
    Game,
    pallanguzhi::{Cup, Position, Rules},
};

use super::{
    endgames::Endgames,
    ply::{Budget, Ply, Stopped},
    proof::Proof,
    transpositions::Transpositions,
};
use crate::{Limits, Threads};

/// Working out the endgames takes 4 MB for a moment, which a search with less than this cannot spare.
const MEMORY_FOR_ENDGAMES: usize = 8_000_000;
/// The other threads join in only after this many positions.
const ALONE: u64 = 20_000;
const BUSY_MARKS: usize = 1 << 12;

pub struct Solver<'a> {
    pub budget: Budget<'a>,
    memory: usize,
    threads: Threads,
    /// What the tables hold good for: the rules, and how many cups are closed.
    round: Option<(Rules, usize)>,
    /// The positions searched with these tables.
    searched: u64,
    table: Transpositions,
    endgames: Endgames,
}

impl<'a> Solver<'a> {
    pub fn new(limits: &Limits<'a>) -> Self {
        Self {
            budget: Budget::new(limits.stop),
            memory: limits.memory,
            threads: limits.threads,
            round: None,
            searched: 0,
            table: Transpositions::new(0),
            endgames: Endgames::default(),
        }
    }

    /// Tests whether a move collects `target` shells. The result is a lower bound if it does, and
    /// an upper bound if not.
    pub fn test(&mut self, ply: &Ply, target: i32) -> Result<i32, Stopped> {
        self.turn_to(&ply.after);
        loop {
            let allowed = (self.enlarge_tables()? - self.searched).min(self.budget.left());
            let (bound, spent) = self.attempt(ply, target, allowed);
            self.searched += spent;
            self.budget.spent += spent;
            if let Some(bound) = bound {
                return Ok(bound);
            }
            if self.budget.left() == 0 || self.budget.told_to_stop() {
                return Err(Stopped);
            }
        }
    }

    /// Starts afresh if the tables are for a round that is played differently.
    fn turn_to(&mut self, position: &Position) {
        let round = (position.rules(), Cup::all().filter(|&cup| position.is_closed(cup)).count());
        if self.round.replace(round) != Some(round) {
            (self.table, self.searched) = (Transpositions::new(self.memory), 0);
            if self.memory >= MEMORY_FOR_ENDGAMES {
                self.endgames = Endgames::for_round(position);
            }
        }
    }

    /// Returns the count of positions searched at which to look again.
    fn enlarge_tables(&mut self) -> Result<u64, Stopped> {
        let is_due = |at: Option<u64>| at.is_some_and(|at| at <= self.searched);
        while is_due(self.table.grows_at()) {
            self.table.grow(&self.budget)?;
        }
        while is_due(self.endgames.extends_at()) {
            self.endgames.extend(&self.budget)?;
        }
        let next = [self.table.grows_at(), self.endgames.extends_at()];
        Ok(next.into_iter().flatten().min().unwrap_or(u64::MAX))
    }

    /// Searches about this many positions at most. Returns the bound if it was found, and the
    /// positions searched.
    fn attempt(&self, ply: &Ply, target: i32, allowed: u64) -> (Option<i32>, u64) {
        let threads = if self.searched < ALONE { Threads::ONE } else { self.threads };
        let marks = if threads.count > 1 { BUSY_MARKS } else { 0 };
        let busy: &Vec<_> = &(0..marks).map(|_| AtomicU64::new(0)).collect();
        let (bound, spent, is_over) = (OnceLock::new(), AtomicU64::new(0), AtomicBool::new(false));
        let Self { table, endgames, .. } = self;
        // The first thread to finish, or to be stopped, stops the others.
        let search = |stop: &dyn Fn() -> bool| {
            let stop = || is_over.load(Relaxed) || stop();
            let mut proof = Proof { table, endgames, busy, budget: Budget::new(&stop) };
            proof.budget.allow(allowed.div_ceil(threads.count as u64));
            proof.test(ply, target).map(|found| bound.set(found)).ok();
            is_over.store(true, Relaxed);
            spent.fetch_add(proof.budget.spent, Relaxed);
        };
        threads.share(|| search(&|| self.budget.told_to_stop()), || search(&|| false));
        (bound.into_inner(), spent.into_inner())
    }
}
