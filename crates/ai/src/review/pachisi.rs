use thinnai_games::{
    Game,
    pachisi::{Action, Position},
};

use super::Judgement;
use crate::{
    Limits,
    pachisi::{
        features::Threats,
        network::{Chances, TRAINED},
        policy::{played, replies},
        search::searched,
    },
};

/// How many of the search's depths are used. The last would make a review ten times as slow.
const DEPTHS: usize = 2;
const MISTAKE: f32 = 0.02;
const TURNING_POINT: f32 = 0.05;

pub(super) fn judge(
    game: &[(Position, Action)],
    limits: &Limits,
    report: &mut impl FnMut(Judgement),
) {
    for (index, &(position, action)) in game.iter().enumerate().take_while(|_| !(limits.stop)()) {
        let Some(mover) = position.mover() else { continue };
        let own = |chances: &Chances| chances[mover as usize];
        let (mut best, mut loss, mut luck) = (None, 0.0, 0.0);
        let mut chances = None;
        if position.throw().is_some() && position.legal().len() > 1 {
            let all = searched(&position, DEPTHS, limits);
            chances = all.iter().find(|each| each.action == action).map(|each| each.chances);
            let top = all.iter().max_by(|a, b| own(&a.chances).total_cmp(&own(&b.chances)));
            best = top.map(|top| top.action.to_string());
            loss = top.zip(chances).map_or(0.0, |(top, chosen)| own(&top.chances) - own(&chosen));
        } else if position.throw().is_none() && position.throw_off().next().is_none() {
            for (throw, (probability, reply)) in
                position.legal().into_iter().zip(replies(&TRAINED, &position))
            {
                luck += (f32::from(throw == action) - probability) * own(&reply.chances);
                chances = chances.or((throw == action).then_some(reply.chances));
            }
        }
        let after = played(position, action);
        let chances = chances.unwrap_or_else(|| TRAINED.chances(&after, Threats::Seen));
        let colours = position.rules().colours().iter();
        report(Judgement {
            index,
            seat: mover.seat(),
            best,
            loss,
            mistake: loss >= MISTAKE,
            luck,
            outlook: colours.map(|&colour| chances[colour as usize].min(1.0)).collect(),
            exact: false,
        });
    }
}

pub(super) fn swing(judgement: &Judgement, _after: f32) -> Option<f32> {
    Some(judgement.loss + judgement.luck.abs()).filter(|&swing| swing >= TURNING_POINT)
}
