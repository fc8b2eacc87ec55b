use thinnai_games::{
    Game,
    pallanguzhi::{Action, Player, Position},
};

use super::Judgement;
use crate::{Limits, pallanguzhi::analysis::Study};

/// In positions searched: for a whole game, and the least for one round and for one move.
const GAME_EFFORT: u64 = 12_000_000;
const ROUND_EFFORT: u64 = 400_000;
const MOVE_EFFORT: u64 = 20_000;
/// In shells. An estimate is easily out by less.
const ESTIMATED_MISTAKE: i32 = 6;

/// Each round is judged from its end, where proofs are quick and then help those before them.
pub(super) fn judge(
    game: &[(Position, Action)],
    limits: &Limits,
    report: &mut impl FnMut(Judgement),
) {
    let numbered: Vec<_> = game.iter().enumerate().collect();
    let rounds: Vec<_> = numbered.chunk_by(|(_, a), (_, b)| a.0.round() == b.0.round()).collect();
    let effort = (GAME_EFFORT / rounds.len().max(1) as u64).max(ROUND_EFFORT);
    for round in rounds {
        let mut study = Study::new(limits);
        for &(index, (position, action)) in round.iter().rev().take_while(|_| !(limits.stop)()) {
            let share = effort.saturating_sub(study.spent()) / 2;
            let margins = study.margins(position, share.max(MOVE_EFFORT));
            let played = margins.iter().find(|each| each.action == *action);
            let best = margins.iter().max_by_key(|each| (each.margin, each.action == *action));
            let (Some(played), Some(best), Some(mover)) = (played, best, position.mover()) else {
                continue;
            };
            let (loss, exact) =
                (best.margin - played.margin, margins.iter().all(|each| each.exact));
            let standing = |player| if player == mover { played.margin } else { -played.margin };
            report(Judgement {
                index,
                seat: mover.seat(),
                best: (position.legal().len() > 1).then(|| best.action.to_string()),
                loss: loss as f32,
                mistake: loss >= if exact { 1 } else { ESTIMATED_MISTAKE },
                luck: 0.0,
                outlook: Player::BOTH.map(|player| standing(player) as f32).to_vec(),
                exact,
            });
        }
    }
}

/// A turning point gives up a win or a draw.
pub(super) fn swing(judgement: &Judgement, after: f32) -> Option<f32> {
    let before = after + judgement.loss;
    (judgement.mistake && before >= 0.0 && after <= 0.0).then_some(judgement.loss)
}
