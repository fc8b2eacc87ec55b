//! The levels below `master`. They err as people do, by not following a move far enough.

use rand::{Rng, RngExt};
use thinnai_games::{
    Game,
    pallanguzhi::{Action, Position, Step},
};

use super::{
    estimate::{self, SHELL},
    ply::{Budget, plies},
};
use crate::Limits;

const COUNTS_AT_ALL: f64 = 0.7;
const LOOKS_AT_THE_REPLY: f64 = 0.6;
const CASUAL_LIFTS: u32 = 8;
const CASUAL_REPLY_LIFTS: u32 = 3;
/// How many turns `strong` looks ahead after its own.
const STRONG_DEPTH: u32 = 4;

/// What a move seems to gain, to a player who loses track after `most_lifts` lifts. The position
/// after it is given too, if they followed it to its end and the round goes on.
fn followed(position: &Position, action: Action, most_lifts: u32) -> (i32, Option<Position>) {
    let (mut after, mut lifts, mut gain) = (*position, 0, 0);
    let round_end = after.play_until_sweep(action, &mut |step| match step {
        Step::Lifted { .. } => lifts += 1,
        Step::Captured { shells, by, .. } if lifts <= most_lifts => {
            gain += i32::from(shells) * if Some(by) == position.mover() { 1 } else { -1 };
        }
        Step::Claimed { cup, by } if lifts <= most_lifts && !position.has_claimed(by, cup) => {
            gain += i32::from(position.shells(cup)) / 2;
        }
        _ => {}
    });
    (gain, (lifts <= most_lifts && round_end.is_none()).then_some(after))
}

fn best_by(
    position: &Position,
    rng: &mut impl Rng,
    worth: impl Fn(Action) -> i32,
) -> Option<Action> {
    position.legal().into_iter().max_by_key(|&action| (worth(action), rng.next_u32()))
}

/// Follows one or two lifts, when it counts at all, and never thinks of the reply.
pub fn beginner(position: &Position, rng: &mut impl Rng) -> Option<Action> {
    let lifts = if rng.random_bool(COUNTS_AT_ALL) { rng.random_range(1..=2) } else { 0 };
    best_by(position, rng, |action| followed(position, action, lifts).0)
}

/// Follows most relays to their end, and often checks the shorter replies.
pub fn casual(position: &Position, rng: &mut impl Rng) -> Option<Action> {
    let wary = rng.random_bool(LOOKS_AT_THE_REPLY);
    best_by(position, rng, |action| {
        let (gain, after) = followed(position, action, CASUAL_LIFTS);
        let next = after.filter(|_| wary).and_then(|after| {
            let gain = |reply| followed(&after, reply, CASUAL_REPLY_LIFTS).0;
            let most = after.legal().into_iter().map(gain).max()?;
            Some(if after.mover() == position.mover() { most } else { -most })
        });
        gain + next.unwrap_or(0)
    })
}

/// Follows everything five turns ahead, and takes any move within a shell of the best.
pub fn strong(position: &Position, rng: &mut impl Rng, limits: &Limits) -> Option<Action> {
    let moves = plies(position);
    let scores = estimate::scores(&moves, STRONG_DEPTH, Budget::new(limits.stop).allow(u64::MAX));
    let best = moves.iter().zip(scores).max_by_key(|(_, score)| score + rng.random_range(0..SHELL));
    best.map(|(ply, _)| ply.action)
}
