//! Looking a fixed number of turns ahead, for when there is no time for a proof.

use super::turns::{Budget, Stopped, Turn, turns};

/// Scores are in eighths of a shell, and a shell in one's own row counts as this much of one won.
pub const SHELL: i32 = 8;
const HELD: i32 = 1;
const BEYOND_ANY_SCORE: i32 = 1000;

fn glance(turn: &Turn) -> i32 {
    SHELL * turn.gain() + HELD * turn.held
}

/// What a move gains its mover over the opponent, with `depth` more turns of best play.
fn score(turn: &Turn, depth: u32, budget: &mut Budget) -> Result<i32, Stopped> {
    alpha_beta(turn, depth, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE, budget)
}

fn alpha_beta(
    turn: &Turn,
    depth: u32,
    alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    if depth == 0 || turn.left == 0 {
        return Ok(glance(turn));
    }
    budget.spend()?;
    let gain = SHELL * turn.gain();
    let mut replies = turns(&turn.after);
    if depth > 1 {
        replies.sort_unstable_by_key(|reply| -glance(reply));
    }
    let mut best_reply = -BEYOND_ANY_SCORE;
    for reply in &replies {
        let floor = best_reply.max(gain - beta);
        best_reply = best_reply.max(alpha_beta(reply, depth - 1, floor, gain - alpha, budget)?);
        if gain - best_reply <= alpha {
            break;
        }
    }
    Ok(gain - best_reply)
}

/// Every move's score, at the greatest depth up to `deepest` that the budget completes.
pub fn scores(moves: &[Turn], deepest: u32, budget: &mut Budget) -> Vec<i32> {
    let at =
        |depth| moves.iter().map(|turn| score(turn, depth, budget)).collect::<Result<_, _>>().ok();
    (1..=deepest).map_while(at).last().unwrap_or_else(|| moves.iter().map(glance).collect())
}
