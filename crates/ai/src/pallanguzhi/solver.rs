//! Proving how many of the shells on the board the mover can collect before the round ends.
//!
//! Each search asks one yes-or-no question, "at least this many?", as in MTD(f). One solver serves
//! one round of one game, since its table does not tell rule sets or closed cups apart.

use arrayvec::ArrayVec;
use thinnai_games::{
    Game,
    pallanguzhi::{Action, Player, Position},
};

use super::{
    ply::{Budget, Ply, Stopped},
    transpositions::{Key, StoredBounds, Transpositions},
};

/// In choosing which move to try first, keeping the turn counts as leaving this many replies.
const KEPT_TURN: i32 = -6;

pub struct Solver<'a> {
    table: Transpositions,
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

impl<'a> Solver<'a> {
    pub fn new(memory: usize, budget: Budget<'a>) -> Self {
        Self { table: Transpositions::new(memory), budget }
    }

    /// Tests whether a move collects `target` shells. The result is a lower bound if it does, and
    /// an upper bound if not.
    pub fn test(&mut self, ply: &Ply, target: i32) -> Result<i32, Stopped> {
        let key = Key::of(&ply.after);
        let bound = match Bound::deciding(ply, (0, ply.left, 0), target)
            .or_else(|| self.recall(ply, key, target))
        {
            Some(bound) => bound,
            None => self.search_after(ply, key, target)?,
        };
        Ok(bound.shells)
    }

    /// Decides whether a move reaches the target, if the transposition table is enough to tell.
    #[inline]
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
        if self.table.wants_to_grow() {
            self.table.grow(&self.budget)?;
        }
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
            match Bound::deciding(&ply, (0, ply.left, 0), target) {
                Some(bound) if bound.shells >= target => return Ok((bound, Some(action))),
                Some(bound) => short = short.or(bound),
                None => {
                    let key = Key::of(&ply.after);
                    self.table.prefetch(key);
                    moves.push((ply, key));
                }
            }
        }

        let mut open: ArrayVec<(i32, u8), 7> = ArrayVec::new();
        for (index, (ply, key)) in (0..).zip(&moves) {
            match self.recall(ply, *key, target) {
                Some(bound) if bound.shells >= target => return Ok((bound, Some(ply.action))),
                Some(bound) => short = short.or(bound),
                None => open.push((0, index)),
            }
        }
        if open.len() > 1 {
            for (urgency, index) in &mut open {
                let (ply, _) = &moves[usize::from(*index)];
                *urgency =
                    if favourite == Some(ply.action) { i32::MIN } else { -promise(ply, target) };
            }
            open.sort_unstable();
        }
        for (_, index) in open {
            let (ply, key) = &moves[usize::from(index)];
            let bound = self.search_after(ply, *key, target)?;
            if bound.shells >= target {
                return Ok((bound, Some(ply.action)));
            }
            short = short.or(bound);
        }
        Ok((short, None))
    }
}

/// How soon to try a move: how far it is ahead of the pace needed for the target, as a share of the
/// shells left. Leaving the opponent few replies makes a shorter proof. The weights were chosen to
/// search fewest positions; looking further ahead here cost more than it saved.
#[inline]
fn promise(ply: &Ply, target: i32) -> i32 {
    let row = ply.after.mover().map_or(0, |next| ply.after.packed_row(next));
    let replies = row.to_le_bytes().iter().filter(|&&shells| shells > 0).count() as i32;
    let replies = if ply.keeps_turn { KEPT_TURN } else { replies };
    let ahead = 2 * (ply.won - target) + ply.left + 1;
    (8 * ahead + 100 - 4 * replies) * 1024 / (ply.left + 10)
}
