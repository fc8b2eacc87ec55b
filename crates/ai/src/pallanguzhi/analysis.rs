//! Each cup's margin for the round, and `master`'s choice among them.

use rand::{Rng, seq::SliceRandom};
use thinnai_games::pallanguzhi::{Action, Position};

use super::{
    book,
    estimate::{self, SHELL},
    margin::Margin,
    ply::{Budget, Ply, Stopped, plies, secured},
    solver::Solver,
};
use crate::Limits;

const FIRST_EFFORT: u64 = 1 << 14;
/// An estimate is allowed the work of a proof divided by this.
const ESTIMATE_SHARE: u64 = 16;
/// An analysis estimates afresh each time that it proves, so each estimate is allowed less.
const ANALYSIS_SHARE: u64 = 64;
const DEEPEST_ESTIMATE: u32 = 60;
/// The most positions that `master` searches for one choice.
pub const MASTER_EFFORT: u64 = 6_000_000;
/// The most positions searched for the estimate that help falls back on.
const ESTIMATE_EFFORT: u64 = 250_000;

pub struct Analysis {
    pub margins: Vec<Margin>,
    pub positions_searched: u64,
}

/// A move, with what is known so far about the shells that it collects.
struct RootMove {
    ply: Ply,
    least: i32,
    most: i32,
    guess: i32,
}

impl RootMove {
    fn new(ply: Ply) -> Self {
        Self { ply, least: ply.won, most: ply.won + ply.left, guess: ply.won + ply.left / 2 }
    }

    fn is_proven(&self) -> bool {
        self.least == self.most
    }

    fn shells(&self) -> i32 {
        self.guess.clamp(self.least, self.most)
    }

    fn at_stake(&self) -> i32 {
        self.ply.won + self.ply.given + self.ply.left
    }

    fn test(&mut self, solver: &mut Solver, target: i32) -> Result<(), Stopped> {
        let bound = solver.test(&self.ply, target)?;
        *(if bound >= target { &mut self.least } else { &mut self.most }) = bound;
        Ok(())
    }

    /// Narrows the bounds, starting from the guess, until they meet.
    fn prove(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        while !self.is_proven() {
            self.test(solver, self.guess.clamp(self.least + 1, self.most))?;
        }
        Ok(())
    }
}

fn guess_again(moves: &mut [RootMove], budget: &mut Budget) {
    let open: Vec<_> = moves.iter().filter(|root| !root.is_proven()).map(|root| root.ply).collect();
    let scores = estimate::scores(&open, DEEPEST_ESTIMATE, budget);
    for (root, score) in moves.iter_mut().filter(|root| !root.is_proven()).zip(scores) {
        root.guess = (SHELL * (root.at_stake() + 1) + score) / (2 * SHELL);
    }
}

/// Searches, without the book, until every move's margin is proven or it is told to stop.
pub fn analyse(position: &Position, limits: &Limits) -> Analysis {
    let mut analyser = Analyser::new(limits);
    let margins = analyser.search(position, u64::MAX);
    Analysis { margins, positions_searched: analyser.spent() }
}

/// A solver for one round of one game, which keeps its proofs from position to position.
pub struct Analyser<'a>(Solver<'a>);

impl<'a> Analyser<'a> {
    pub fn new(limits: &Limits<'a>) -> Self {
        Self(Solver::new(limits))
    }

    /// The positions searched so far.
    pub fn spent(&self) -> u64 {
        self.0.budget.spent
    }

    /// Each move's margin, from the book or else from a search of at most about `most` positions.
    pub fn margins(&mut self, position: &Position, most: u64) -> Vec<Margin> {
        book::opening(position).unwrap_or_else(|| self.search(position, most))
    }

    /// The [`best`] of the [`margins`](Self::margins).
    pub fn best(&mut self, position: &Position, most: u64) -> Option<Margin> {
        best(position, &self.margins(position, most))
    }

    /// The [`margins`](Self::margins), but only if they come from the book or are all proven.
    pub fn settled(&mut self, position: &Position, most: u64) -> Option<Vec<Margin>> {
        book::opening(position)
            .or_else(|| Some(self.search(position, most)).filter(|all| are_exact(all)))
    }

    /// The margins that hints and rankings use. They are either all [`settled`](Self::settled) or
    /// all [`estimated`], never a mixture, so that they do not drift with the time allowed.
    pub fn appraised(&mut self, position: &Position, limits: &Limits) -> Vec<Margin> {
        self.settled(position, ESTIMATE_EFFORT).unwrap_or_else(|| {
            // The estimate is made first, since the proof may take all the time there is.
            let estimate = estimated(position, limits);
            self.settled(position, MASTER_EFFORT).unwrap_or(estimate)
        })
    }

    /// Searches for each move's margin. It cannot know when it will be stopped, so it alternates
    /// between estimating and proving, each time with more work than the last.
    pub fn search(&mut self, position: &Position, most: u64) -> Vec<Margin> {
        let solver = &mut self.0;
        let until = solver.budget.spent.saturating_add(most);
        let mut moves: Vec<_> = plies(position).into_iter().map(RootMove::new).collect();
        let mut effort = FIRST_EFFORT;
        while !moves.iter().all(RootMove::is_proven)
            && !solver.budget.told_to_stop()
            && solver.budget.spent < until
        {
            let before: Vec<_> = moves.iter().map(|root| root.guess).collect();
            guess_again(&mut moves, solver.budget.allow(effort.min(most) / ANALYSIS_SHARE));
            if solver.budget.told_to_stop() && effort > FIRST_EFFORT {
                // An estimate cut short is shallower than the one before it.
                moves.iter_mut().zip(before).for_each(|(root, guess)| root.guess = guess);
            }
            solver.budget.allow(effort.min(until.saturating_sub(solver.budget.spent)));
            moves.iter_mut().try_for_each(|root| root.prove(solver)).ok();
            effort = effort.saturating_mul(4);
        }
        margins_of(position, &moves)
    }
}

fn margins_of(position: &Position, moves: &[RootMove]) -> Vec<Margin> {
    let margin = |root: &RootMove| Margin {
        action: root.ply.action,
        margin: lead(position) + 2 * root.shells() - root.at_stake(),
        exact: root.is_proven(),
    };
    moves.iter().map(margin).collect()
}

/// A guess at each margin that depends on nothing but the position, unless it is stopped.
pub fn estimated(position: &Position, limits: &Limits) -> Vec<Margin> {
    let mut moves: Vec<_> = plies(position).into_iter().map(RootMove::new).collect();
    guess_again(&mut moves, Budget::new(limits.stop).allow(ESTIMATE_EFFORT));
    margins_of(position, &moves)
}

pub fn are_exact(margins: &[Margin]) -> bool {
    margins.iter().all(|each| each.exact)
}

/// The move with the best margin and, among equals, the greatest immediate gain. It is marked exact
/// only if it is proven to be the best.
pub fn best(position: &Position, margins: &[Margin]) -> Option<Margin> {
    let gain = |each: &Margin| Some(Ply::of(position, position.mover()?, each.action).gain());
    let best = margins.iter().max_by_key(|each| (each.margin, gain(each)))?;
    Some(Margin { exact: are_exact(margins), ..*best })
}

/// The shells that the mover has secured, less the opponent's.
fn lead(position: &Position) -> i32 {
    position
        .mover()
        .map_or(0, |mover| secured(position, mover) - secured(position, mover.opponent()))
}

/// Chooses a best move if one can be proved within [`MASTER_EFFORT`], and otherwise the best by a
/// deep estimate. It chooses at random among equal moves.
pub fn master(position: &Position, rng: &mut impl Rng, limits: &Limits) -> Option<Action> {
    if let Some(mut margins) = book::opening(position) {
        margins.shuffle(rng);
        return margins.iter().max_by_key(|each| each.margin).map(|best| best.action);
    }
    let mut solver = Solver::new(limits);
    let mut moves: Vec<_> = plies(position).into_iter().map(RootMove::new).collect();
    moves.shuffle(rng);
    for effort in [MASTER_EFFORT / 64, MASTER_EFFORT] {
        guess_again(&mut moves, solver.budget.allow(effort / ESTIMATE_SHARE));
        solver.budget.allow(effort);
        if let Ok(best) = prove_best(&mut moves, &mut solver) {
            return best;
        }
    }
    moves.iter().max_by_key(|root| root.shells()).map(|root| root.ply.action)
}

/// Proves the likeliest move's value, and then only that each other move is no better.
fn prove_best(moves: &mut [RootMove], solver: &mut Solver) -> Result<Option<Action>, Stopped> {
    moves.sort_by_key(|root| -root.shells());
    let mut best: Option<(i32, Action)> = None;
    for root in moves {
        let to_beat = best.map_or(-1, |(shells, _)| shells);
        if root.least <= to_beat && root.most > to_beat {
            root.test(solver, to_beat + 1)?;
        }
        if root.least > to_beat {
            root.prove(solver)?;
            best = Some((root.least, root.ply.action));
        }
    }
    Ok(best.map(|(_, action)| action))
}
