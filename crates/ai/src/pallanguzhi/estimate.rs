//! Looking a fixed number of turns ahead, for when there is no time for a proof.

use super::ply::{Budget, Ply, Stopped, plies};

/// Scores are in eighths of a shell, and a shell in one's own row counts as this much of one won.
pub const SHELL: i32 = 8;
const HELD: i32 = 1;
const BEYOND_ANY_SCORE: i32 = 10_000;

fn glance(ply: &Ply) -> i32 {
    SHELL * ply.gain() + HELD * ply.held
}

/// What a move gains its mover over the opponent, with `depth` more turns of best play.
fn score(ply: &Ply, depth: u32, budget: &mut Budget) -> Result<i32, Stopped> {
    alpha_beta(ply, depth, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE, budget)
}

fn alpha_beta(
    ply: &Ply,
    depth: u32,
    alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Result<i32, Stopped> {
    if depth == 0 || ply.left == 0 {
        return Ok(glance(ply));
    }
    budget.spend()?;
    let gain = SHELL * ply.gain();
    let mut replies = plies(&ply.after);
    if depth > 1 {
        replies.sort_unstable_by_key(|reply| -glance(reply));
    }
    // The next mover's scores add to this move's if it keeps the turn, and otherwise take from it.
    let (sign, least, most) = if ply.keeps_turn {
        (1, alpha - gain, beta - gain)
    } else {
        (-1, gain - beta, gain - alpha)
    };
    let mut best_reply = -BEYOND_ANY_SCORE;
    for reply in &replies {
        best_reply =
            best_reply.max(alpha_beta(reply, depth - 1, best_reply.max(least), most, budget)?);
        if best_reply >= most {
            break;
        }
    }
    Ok(gain + sign * best_reply)
}

/// Every move's score, at the greatest depth up to `deepest` that the budget completes.
pub fn scores(moves: &[Ply], deepest: u32, budget: &mut Budget) -> Vec<i32> {
    let at =
        |depth| moves.iter().map(|ply| score(ply, depth, budget)).collect::<Result<_, _>>().ok();
    (1..=deepest).map_while(at).last().unwrap_or_else(|| moves.iter().map(glance).collect())
}
