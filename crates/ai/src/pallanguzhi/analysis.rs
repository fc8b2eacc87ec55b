//! Each cup's margin for the round, and `master`'s choice among them.

use rand::{Rng, seq::SliceRandom};
use thinnai_games::pallanguzhi::{Action, Position};

use super::{
    book,
    estimate::{self, SHELL},
    solver::Solver,
    turns::{Budget, Stopped, Turn, turns},
};
use crate::Limits;

const FIRST_EFFORT: u64 = 1 << 14;
/// An estimate gets this fraction of the work that a proof does.
const ESTIMATE_SHARE: u64 = 16;
const DEEPEST_ESTIMATE: u32 = 60;
/// `master`'s work for one choice, in positions searched.
pub const MASTER_EFFORT: u64 = 6_000_000;
/// The work of the estimate that help falls back on.
const ESTIMATE_EFFORT: u64 = 250_000;

/// The mover's shells less the opponent's, stores included, when the round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    pub action: Action,
    pub margin: i32,
    pub exact: bool,
}

pub struct Analysis {
    pub margins: Vec<Margin>,
    pub positions_searched: u64,
}

/// A move, with what is known so far about the shells that it collects.
struct Line {
    turn: Turn,
    least: i32,
    most: i32,
    guess: i32,
}

impl Line {
    fn new(turn: Turn) -> Self {
        Self { turn, least: turn.won, most: turn.won + turn.left, guess: turn.won + turn.left / 2 }
    }

    fn is_proven(&self) -> bool {
        self.least == self.most
    }

    fn shells(&self) -> i32 {
        self.guess.clamp(self.least, self.most)
    }

    fn at_stake(&self) -> i32 {
        self.turn.won + self.turn.given + self.turn.left
    }

    fn test(&mut self, solver: &mut Solver, target: i32) -> Result<(), Stopped> {
        let bound = solver.test(&self.turn, target)?;
        *(if bound >= target { &mut self.least } else { &mut self.most }) = bound;
        Ok(())
    }

    /// Closes in on the value from the guess.
    fn prove(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        while !self.is_proven() {
            self.test(solver, self.guess.clamp(self.least + 1, self.most))?;
        }
        Ok(())
    }
}

fn guess_again(lines: &mut [Line], budget: &mut Budget) {
    let open: Vec<_> =
        lines.iter().filter(|line| !line.is_proven()).map(|line| line.turn).collect();
    let scores = estimate::scores(&open, DEEPEST_ESTIMATE, budget);
    for (line, score) in lines.iter_mut().filter(|line| !line.is_proven()).zip(scores) {
        line.guess = (SHELL * (line.at_stake() + 1) + score) / (2 * SHELL);
    }
}

/// Works, without the book, until every move is proven or it is told to stop.
pub fn analyse(position: &Position, limits: &Limits) -> Analysis {
    let mut study = Study::new(limits);
    let margins = study.search(position, u64::MAX);
    Analysis { margins, positions_searched: study.spent() }
}

/// A solver for one round of one game, which keeps its proofs from position to position.
pub struct Study<'a>(Solver<'a>);

impl<'a> Study<'a> {
    pub fn new(limits: &Limits<'a>) -> Self {
        Self(Solver::new(limits.memory, Budget::new(limits.stop)))
    }

    /// The positions searched so far.
    pub fn spent(&self) -> u64 {
        self.0.budget.spent
    }

    /// From the book, or else by searching about `most` positions at most.
    pub fn margins(&mut self, position: &Position, most: u64) -> Vec<Margin> {
        book::opening(position).unwrap_or_else(|| self.search(position, most))
    }

    /// The [`best`] of the [`margins`](Self::margins).
    pub fn best(&mut self, position: &Position, most: u64) -> Option<Margin> {
        best(position, &self.margins(position, most))
    }

    /// As [`margins`](Self::margins), but only if they are the book's or are all proven.
    pub fn settled(&mut self, position: &Position, most: u64) -> Option<Vec<Margin>> {
        book::opening(position)
            .or_else(|| Some(self.search(position, most)).filter(|all| are_exact(all)))
    }

    /// What hints and rankings go by. It is either settled or [`estimated`], and never in between,
    /// so that it does not drift with the time allowed.
    pub fn appraised(&mut self, position: &Position, limits: &Limits) -> Vec<Margin> {
        self.settled(position, ESTIMATE_EFFORT).unwrap_or_else(|| {
            // It comes first, since the proof may take all the time there is.
            let estimate = estimated(position, limits);
            self.settled(position, MASTER_EFFORT).unwrap_or(estimate)
        })
    }

    /// The one move that wins, if about `most` positions show that no other does. Asking only
    /// whether each wins is far less work than finding by how much.
    pub fn sole_winner(&mut self, position: &Position, most: u64) -> Option<Action> {
        self.0.budget.allow(most);
        let mut winner = None;
        for line in turns(position).into_iter().map(Line::new) {
            let needed = (line.at_stake() - lead(position)).div_euclid(2) + 1;
            if self.0.test(&line.turn, needed).ok()? >= needed
                && winner.replace(line.turn.action).is_some()
            {
                return None;
            }
        }
        winner
    }

    /// It cannot know how long it has, so it takes turns at estimating and proving, each time with
    /// more work than the last.
    pub fn search(&mut self, position: &Position, most: u64) -> Vec<Margin> {
        let solver = &mut self.0;
        let until = solver.budget.spent.saturating_add(most);
        let mut lines: Vec<_> = turns(position).into_iter().map(Line::new).collect();
        let mut effort = FIRST_EFFORT;
        while !lines.iter().all(Line::is_proven)
            && !solver.budget.told_to_stop()
            && solver.budget.spent < until
        {
            let before: Vec<_> = lines.iter().map(|line| line.guess).collect();
            guess_again(&mut lines, solver.budget.allow(effort.min(most) / ESTIMATE_SHARE));
            if solver.budget.told_to_stop() && effort > FIRST_EFFORT {
                // An estimate cut short is shallower than the one before it.
                lines.iter_mut().zip(before).for_each(|(line, guess)| line.guess = guess);
            }
            solver.budget.allow(effort.min(until.saturating_sub(solver.budget.spent)));
            lines.iter_mut().try_for_each(|line| line.prove(solver)).ok();
            effort = effort.saturating_mul(4);
        }
        margins_of(position, &lines)
    }
}

fn margins_of(position: &Position, lines: &[Line]) -> Vec<Margin> {
    let margin = |line: &Line| Margin {
        action: line.turn.action,
        margin: lead(position) + 2 * line.shells() - line.at_stake(),
        exact: line.is_proven(),
    };
    lines.iter().map(margin).collect()
}

/// A guess at each margin that depends on nothing but the position, unless it is stopped.
pub fn estimated(position: &Position, limits: &Limits) -> Vec<Margin> {
    let mut lines: Vec<_> = turns(position).into_iter().map(Line::new).collect();
    guess_again(&mut lines, Budget::new(limits.stop).allow(ESTIMATE_EFFORT));
    margins_of(position, &lines)
}

pub fn are_exact(margins: &[Margin]) -> bool {
    margins.iter().all(|each| each.exact)
}

/// Among equals, the one that gains most at once. It is exact only if proven to be the best.
pub fn best(position: &Position, margins: &[Margin]) -> Option<Margin> {
    let gain = |each: &Margin| Some(Turn::of(position, position.mover()?, each.action).gain());
    let best = margins.iter().max_by_key(|each| (each.margin, gain(each)))?;
    Some(Margin { exact: are_exact(margins), ..*best })
}

/// The mover's store less the opponent's.
fn lead(position: &Position) -> i32 {
    let store = |player| i32::from(position.store(player));
    position.mover().map_or(0, |mover| store(mover) - store(mover.opponent()))
}

/// A best move if that can be proved within its work, and otherwise the best by a deep estimate.
/// Among equals it varies.
pub fn master(position: &Position, rng: &mut impl Rng, limits: &Limits) -> Option<Action> {
    if let Some(mut margins) = book::opening(position) {
        margins.shuffle(rng);
        return margins.iter().max_by_key(|each| each.margin).map(|best| best.action);
    }
    let mut solver = Solver::new(limits.memory, Budget::new(limits.stop));
    let mut lines: Vec<_> = turns(position).into_iter().map(Line::new).collect();
    lines.shuffle(rng);
    for effort in [MASTER_EFFORT / 64, MASTER_EFFORT] {
        guess_again(&mut lines, solver.budget.allow(effort / ESTIMATE_SHARE));
        solver.budget.allow(effort);
        if let Ok(best) = prove_best(&mut lines, &mut solver) {
            return best;
        }
    }
    lines.iter().max_by_key(|line| line.shells()).map(|line| line.turn.action)
}

/// Proves the likeliest move's value, and then only that each other move is no better.
fn prove_best(lines: &mut [Line], solver: &mut Solver) -> Result<Option<Action>, Stopped> {
    lines.sort_by_key(|line| -line.shells());
    let mut best: Option<(i32, Action)> = None;
    for line in lines {
        let to_beat = best.map_or(-1, |(shells, _)| shells);
        if line.least <= to_beat && line.most > to_beat {
            line.test(solver, to_beat + 1)?;
        }
        if line.least > to_beat {
            line.prove(solver)?;
            best = Some((line.least, line.turn.action));
        }
    }
    Ok(best.map(|(_, action)| action))
}
