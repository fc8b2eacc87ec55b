//! One thread's search for the answer to "does this move collect at least this many shells?".

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;
use thinnai_games::{
    Game,
    pallanguzhi::{Action, Player, Position},
};

use super::{
    endgames::Endgames,
    ply::{Budget, Ply, Stopped},
    transpositions::{Key, StoredBounds, Transpositions},
};

/// In choosing which move to try first, keeping the turn counts as leaving this many replies.
const KEPT_TURN: i32 = -6;
/// Threads keep out of each other's way only where both players need at least this many shells. A
/// smaller search is over too soon for that to pay.
const SHARED_STAKE: i32 = 5;

/// These stand in for a move's [`promise`], and lie beyond any real one.
const FAVOURITE: i32 = 1 << 24;
const PUT_OFF: i32 = -FAVOURITE;
const SEARCHED: i32 = i32::MIN;

pub struct Proof<'a> {
    pub table: &'a Transpositions,
    pub endgames: &'a Endgames,
    /// What the threads are searching, by key. It is empty if there is only this one.
    pub busy: &'a [AtomicU64],
    pub budget: Budget<'a>,
}

/// A bound on the shells collected. It is a lower bound if it reaches the target asked about, and
/// an upper bound if not.
#[derive(Clone, Copy)]
struct Bound {
    shells: i32,
    /// See [`StoredBounds::reach`].
    reach: u8,
}

impl Bound {
    const NOTHING: Self = Self { shells: 0, reach: 0 };

    /// Combines the upper bounds of two moves into one for the choice between them.
    fn or(self, other: Self) -> Self {
        Self { shells: self.shells.max(other.shells), reach: self.reach.max(other.reach) }
    }

    /// Decides whether a move reaches the target, if these bounds on what the next mover collects
    /// after it are enough to tell.
    #[inline]
    fn deciding(ply: &Ply, (least, most, reach): (i32, i32, u8), target: i32) -> Option<Self> {
        let (worst, best) = if ply.keeps_turn { (least, most) } else { (most, least) };
        let (surely, at_best) = (Self::through(ply, worst, reach), Self::through(ply, best, reach));
        if surely.shells >= target {
            Some(surely)
        } else {
            (at_best.shells < target).then_some(at_best)
        }
    }

    /// Turns a bound on what the next mover collects after a move into a bound on what the move
    /// collects.
    #[inline]
    fn through(ply: &Ply, collected: i32, reach: u8) -> Self {
        // A capture restarts the count of quiet turns, so nothing after it depends on the count
        // here.
        let reach = if ply.after.quiet() == 0 { 0 } else { reach + 1 };
        Self { shells: ply.won + ply.movers_part(collected), reach }
    }
}

impl Proof<'_> {
    /// Returns a lower bound if the move reaches the target, and an upper bound if not.
    pub fn test(&mut self, ply: &Ply, target: i32) -> Result<i32, Stopped> {
        let key = Key::of(&ply.after);
        let bound = match self.glance(ply, target).or_else(|| self.recall(ply, key, target)) {
            Some(bound) => bound,
            None => self.search_after(ply, key, target)?,
        };
        Ok(bound.shells)
    }

    /// Decides whether a move reaches the target, if the shells left or the endgames tell.
    #[inline(always)]
    fn glance(&self, ply: &Ply, target: i32) -> Option<Bound> {
        let (least, most) = self.endgames.bounds(ply);
        Bound::deciding(ply, (least, most, 0), target)
    }

    /// Decides whether a move reaches the target, if the transposition table is enough to tell.
    #[inline(always)]
    fn recall(&self, ply: &Ply, key: Key, target: i32) -> Option<Bound> {
        let known = self.table.get(key).filter(|known| known.holds_at(ply.after.quiet()))?;
        Bound::deciding(ply, (known.least.into(), known.most.into(), known.reach), target)
    }

    fn search_after(&mut self, ply: &Ply, key: Key, target: i32) -> Result<Bound, Stopped> {
        // An opponent must collect one more than would still let the move reach its target.
        let next_target = ply.movers_part(target - ply.won) + i32::from(!ply.keeps_turn);
        let reply = self.search(&ply.after, key, ply.left, next_target)?;
        Ok(Bound::through(ply, reply.shells, reply.reach))
    }

    fn search(
        &mut self,
        position: &Position,
        key: Key,
        shells: i32,
        target: i32,
    ) -> Result<Bound, Stopped> {
        self.budget.spend()?;
        let spent_before = self.budget.spent;
        let before = self.table.get(key);
        let (bound, best) =
            self.try_moves(position, target, before.and_then(|known| Action::new(known.best)))?;

        let quiet = position.quiet();
        let mut known = before
            .filter(|known| known.holds_at(quiet))
            .unwrap_or(StoredBounds { most: shells as u8, ..StoredBounds::default() });
        match best {
            Some(best) => {
                (known.least, known.best) = (bound.shells as u8, best.cup(Player::South).number());
            }
            None => known.most = bound.shells as u8,
        }
        known.quiet = quiet;
        known.reach = known.reach.max(bound.reach);
        known.work = known.work.max((self.budget.spent - spent_before + 1).ilog2() as u8 + 1);
        self.table.put(key, known);
        Ok(bound)
    }

    /// Searches a position's moves. Returns the bound, and the move that reaches the target if one
    /// does.
    #[inline]
    fn try_moves(
        &mut self,
        position: &Position,
        target: i32,
        favourite: Option<Action>,
    ) -> Result<(Bound, Option<Action>), Stopped> {
        let Some(mover) = position.mover() else { return Ok((Bound::NOTHING, None)) };
        let mut short = Bound::NOTHING;
        let mut moves: ArrayVec<(Ply, Key), 7> = ArrayVec::new();
        for action in position.legal() {
            let ply = Ply::of(position, mover, action);
            match self.glance(&ply, target) {
                Some(bound) if bound.shells >= target => return Ok((bound, Some(action))),
                Some(bound) => short = short.or(bound),
                None => {
                    let key = Key::of(&ply.after);
                    self.table.prefetch(key);
                    moves.push((ply, key));
                }
            }
        }

        // The moves are ranked while their entries are on the way from memory. A rank's lowest bits
        // are its move's index.
        let mut ranks = [SEARCHED; 8];
        for (index, (ply, _)) in moves.iter().enumerate() {
            let promise =
                if favourite == Some(ply.action) { FAVOURITE } else { promise(ply, target) };
            ranks[index] = promise << 3 | index as i32;
        }
        for (index, (ply, key)) in moves.iter().enumerate() {
            match self.recall(ply, *key, target) {
                Some(bound) if bound.shells >= target => return Ok((bound, Some(ply.action))),
                Some(bound) => (short, ranks[index]) = (short.or(bound), SEARCHED),
                None => {}
            }
        }

        let mut may_put_off = false;
        loop {
            let rank = ranks.into_iter().fold(SEARCHED, i32::max);
            let index = (rank & 7) as usize;
            let Some((ply, key)) = moves.get(index).filter(|_| rank > SEARCHED) else {
                return Ok((short, None));
            };
            let bound = if self.busy.is_empty() || stake(ply, target) < SHARED_STAKE {
                self.search_after(ply, *key, target)?
            } else if let Some(bound) =
                self.share(ply, *key, target, may_put_off && rank >> 3 > PUT_OFF)?
            {
                bound
            } else {
                ranks[index] = PUT_OFF << 3 | index as i32;
                continue;
            };
            if bound.shells >= target {
                return Ok((bound, Some(ply.action)));
            }
            (short, ranks[index], may_put_off) = (short.or(bound), SEARCHED, true);
        }
    }

    /// Searches a move, unless it may be put off and another thread is at it. This is ABDADA: the
    /// threads search a position's first move together, and divide the rest.
    #[inline(never)]
    fn share(
        &mut self,
        ply: &Ply,
        key: Key,
        target: i32,
        may_put_off: bool,
    ) -> Result<Option<Bound>, Stopped> {
        if let Some(bound) = self.recall(ply, key, target) {
            return Ok(Some(bound));
        }
        let mark = &self.busy[key.hash() as usize % self.busy.len()];
        if may_put_off && mark.load(Relaxed) == key.hash() {
            return Ok(None);
        }
        mark.store(key.hash(), Relaxed);
        let bound = self.search_after(ply, key, target);
        mark.store(0, Relaxed);
        bound.map(Some)
    }
}

/// The fewer of the shells that each player still needs after a move.
#[inline]
fn stake(ply: &Ply, target: i32) -> i32 {
    (target - ply.won).min(ply.won + ply.left + 1 - target)
}

/// How soon to try a move: how far it is ahead of the pace needed for the target, as a share of the
/// shells left. Keeping many moves and leaving the opponent few makes a shorter proof. The weights
/// were chosen to search fewest positions; looking further ahead here searched more.
#[inline(always)]
fn promise(ply: &Ply, target: i32) -> i32 {
    let next = ply.after.mover().unwrap_or(Player::South);
    let [nexts, others] = [next, next.opponent()].map(|player| ply.after.packed_row(player));
    let (own, replies) = if ply.keeps_turn { (nexts, KEPT_TURN) } else { (others, loaded(nexts)) };
    let ahead = 2 * (ply.won - target) + ply.left + 1;
    let worth = 4 * ahead + 2 * (loaded(own) - replies) + loaded(own >> 32) + 50;
    (worth as f32 * 1024.0 / (ply.left + 10) as f32) as i32
}

/// How many of a packed row's cups have shells. It need not be right for a cup of over 128.
#[inline(always)]
fn loaded(row: u64) -> i32 {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    ((row.wrapping_add(127 * EACH_BYTE) >> 7 & EACH_BYTE).wrapping_mul(EACH_BYTE) >> 56) as i32
}
