//! Judging each action of a game, for a review.

use thinnai_games::pallanguzhi::{Action, Player, Position};

use super::{
    analysis::{Analyser, MASTER_EFFORT, are_exact, best, estimated},
    margin::Margin,
};
use crate::{Limits, review::Judgement};

/// The positions searched for a whole game, and the fewest allowed for one round and for one move.
const GAME_EFFORT: u64 = 12_000_000;
const ROUND_EFFORT: u64 = 400_000;
const MOVE_EFFORT: u64 = 20_000;
/// If a round's review proves a move within this many positions, a hint can prove it too, even
/// though a hint starts with an empty table.
const HINTS_REACH: u64 = MASTER_EFFORT * 2 / 3;
/// The positions searched in a whole game to check doubtful mistakes again.
const SECOND_EFFORT: u64 = 2 * MASTER_EFFORT;
/// An estimated loss counts as a mistake from this many shells. An estimate can easily be wrong by
/// less.
const ESTIMATED_MISTAKE: i32 = 6;

/// Each round is judged from its end, where proofs are quick and then help those before them.
pub(super) fn judge(
    game: &[(Position, Action)],
    limits: &Limits,
    rest: &dyn Fn(),
    report: &mut dyn FnMut(Judgement),
) {
    let numbered: Vec<_> = game.iter().enumerate().collect();
    let rounds: Vec<_> = numbered.chunk_by(|(_, a), (_, b)| a.0.round() == b.0.round()).collect();
    let effort = (GAME_EFFORT / rounds.len().max(1) as u64).max(ROUND_EFFORT);
    let mut spent_again = 0;
    for round in rounds {
        rest();
        let (mut analyser, mut doubtful) = (Analyser::new(limits), Vec::new());
        for &(index, turn) in round.iter().rev().take_while(|_| !(limits.stop)()) {
            let share = effort.saturating_sub(analyser.spent()) / 2;
            let settled = analyser.settled(&turn.0, share.max(MOVE_EFFORT));
            let margins = settled.unwrap_or_else(|| estimated(&turn.0, limits));
            let Some(judged) = judgement(index, turn, &margins) else { continue };
            if judged.mistake && (!judged.exact || analyser.spent() > HINTS_REACH) {
                doubtful.push((turn, judged));
            } else {
                report(judged);
            }
        }
        drop(analyser);

        // A hint may prove what the search above could not, or the reverse, so doubtful mistakes
        // are judged again with the hint's own search. Once that search fails to prove a move, it
        // would only repeat the estimates for the round's earlier moves, so those are skipped.
        let mut is_beyond_proof = false;
        for (turn, mut judged) in doubtful {
            if spent_again < SECOND_EFFORT && (judged.exact || !is_beyond_proof) {
                rest();
                let mut analyser = Analyser::new(limits);
                let margins = analyser.appraised(&turn.0, limits);
                spent_again += analyser.spent();
                is_beyond_proof = !judged.exact && !are_exact(&margins);
                judged = judgement(judged.index, turn, &margins).unwrap_or(judged);
            }
            report(judged);
        }
    }
}

fn judgement(index: usize, turn: &(Position, Action), margins: &[Margin]) -> Option<Judgement> {
    let (position, action) = turn;
    let (mover, best) = (position.mover()?, best(position, margins)?);
    let played = margins.iter().find(|each| each.action == *action)?;
    let loss = best.margin - played.margin;
    let standing = |player| if player == mover { played.margin } else { -played.margin };
    Some(Judgement {
        index,
        seat: mover.seat(),
        best: (margins.len() > 1).then(|| if loss > 0 { best.action } else { *action }.to_string()),
        loss: loss as f32,
        mistake: is_mistake(loss, best.exact),
        luck: 0.0,
        outlook: Player::BOTH.map(|player| standing(player) as f32).to_vec(),
        exact: best.exact,
    })
}

pub(super) fn is_mistake(loss: i32, exact: bool) -> bool {
    loss >= if exact { 1 } else { ESTIMATED_MISTAKE }
}

/// A turning point gives up a win or a draw.
pub(super) fn swing(judgement: &Judgement, after: f32) -> Option<f32> {
    let before = after + judgement.loss;
    (judgement.mistake && before >= 0.0 && after <= 0.0).then_some(judgement.loss)
}
