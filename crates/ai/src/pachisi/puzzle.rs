//! Positions in which one way of playing the throw is clearly best. Confirming one takes seconds, so
//! they are found beforehand, by `cargo xtask practice puzzles`, and kept in a bank.

use thinnai_games::{
    Game,
    pachisi::{Action, Place, Position, Rules},
};

use super::{
    baseline::{Priority, greedy_move, priority},
    motive::motive,
    policy::{Candidate, played},
    risk::risk,
    rollout,
    search::{Expectimax, advice, values},
};
use crate::{
    Limits, Value,
    puzzle::{Grade, Puzzle, Reason, Try},
};

/// Each line has a grade, a rule set and a position, with bars between.
const BANK: &str = include_str!("../../data/pachisi-puzzles.txt");
/// The least chance by which the answer leads in the deep search.
pub const CLEAR: f32 = 0.03;
/// A link to a puzzle must still open after the network has been trained again.
const STILL_CLEAR: f32 = CLEAR / 3.0;
/// With a smaller lead than this, a puzzle is hard.
const PLAIN: f32 = 0.05;
/// A smaller difference in the chance of being hit is no reason.
const SAFER: f32 = 0.1;

/// Every puzzle in the bank under a position's rules.
pub fn bank(like: &Position) -> impl Iterator<Item = (Grade, Position)> {
    let rules = like.rules();
    BANK.lines().filter_map(move |line| {
        let [grade, text, position] = line.split(" | ").collect::<Vec<_>>().try_into().ok()?;
        let grade = Grade::ALL.into_iter().find(|each| format!("{each:?}") == grade)?;
        (text.parse::<Rules>().ok()? == rules)
            .then(|| Some((grade, Position::parse(rules, position).ok()?)))?
    })
}

pub(super) fn from_bank(
    like: &Position,
    seed: u64,
    grade: Grade,
    limits: &Limits,
) -> Option<Puzzle> {
    let fitting: Vec<_> = bank(like).filter(|&(each, _)| each == grade).collect();
    check(&fitting[seed.checked_rem(fitting.len() as u64)? as usize].1, limits)
}

pub(super) fn check(position: &Position, limits: &Limits) -> Option<Puzzle> {
    examine(position, STILL_CLEAR, limits)
}

/// The puzzle in a position, if the deep search's choice leads by this much.
pub fn examine(position: &Position, least_lead: f32, limits: &Limits) -> Option<Puzzle> {
    let mover = position.throw().and(position.mover())?;
    let mut all = Expectimax::default().fully(position, limits);
    let worth = |each: &Candidate| each.chances[mover as usize].min(1.0);
    all.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    let [best, next, ..] = all[..] else { return None };
    let lead = worth(&best) - worth(&next);
    if lead < least_lead || advice(position, &all) != best.action {
        return None;
    }
    let tried = |(place, value): (usize, Value)| Try {
        value: value.into(),
        solves: place == 0,
        margin: 0,
        line: Vec::new(),
    };
    Some(Puzzle {
        rules: position.rules().to_string(),
        position: position.to_string(),
        sight: 0,
        grade: match best.action {
            action if action == greedy_move(position) => Grade::Easy,
            Action::Move { .. } if lead >= PLAIN => Grade::Medium,
            _ => Grade::Hard,
        },
        tries: values(position, &all).into_iter().enumerate().map(tried).collect(),
        reason: reason(position, best.action, next.action),
    })
}

/// Whether rollouts put the answer ahead of each other choice, by three standard errors and by at
/// least half of what the search must.
pub fn is_confirmed(position: &Position, puzzle: &Puzzle) -> bool {
    let mut all = puzzle.tries.iter().filter_map(|it| {
        Some(rollout::rollouts(
            position,
            position.parse_action(&it.value.action).ok()?,
            position.mover()?,
        ))
    });
    let is_clear = |lead: rollout::Estimate| lead.mean > (3.0 * lead.error).max(CLEAR / 2.0);
    all.next().is_some_and(|best| all.all(|other| is_clear(rollout::lead(&best, &other))))
}

/// The network gives no reasons, so this is a fact that parts the best choice from the next.
fn reason(position: &Position, best: Action, next: Action) -> Option<Reason> {
    let Action::Move { from, to } = best else {
        return Some(Reason::Wait { motive: motive(position)? });
    };
    if let Priority::Capture { victims_steps } = priority(*position, from, to) {
        return Some(Reason::Capture { steps: victims_steps });
    }
    let colour = position.moves_for()?;
    let danger = |action| {
        let after = played(*position, action);
        let risks = after.pieces(colour).iter().map(|&place| (risk(&after, colour, place), place));
        let stake = |&(risk, place): &(f32, Place)| risk * f32::from(place.step());
        risks.max_by(|a, b| stake(a).total_cmp(&stake(b))).map_or(0.0, |(risk, _)| risk)
    };
    let (left, otherwise) = (danger(best), danger(next));
    let is_shielded = to.is_castle() || to.is_returning();
    (otherwise - left >= SAFER).then_some(match is_shielded {
        true => Reason::Shield { risk: left, otherwise },
        false => Reason::Risk { risk: left, otherwise },
    })
}
