//! Judging each action of a game, for a review.

use std::{
    iter::repeat_with,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::channel,
    },
};

use thinnai_games::{
    Game,
    pachisi::{Action, Position},
};

use super::{
    features::Threats,
    network::{Chances, TRAINED},
    policy::{self, Candidate, Candidates, played},
    search::{Expectimax, advice},
};
use crate::{Limits, review::Judgement};

/// How many of the search's depths are used for a quick first look at a choice. The last depth
/// takes five times as long.
const DEPTHS: usize = 2;
/// A choice that leads by this much at the first look needs no full search.
const PLAIN_LEAD: f32 = 0.005;
/// No choice needs a full search in a game that is this near to won or lost.
const DECIDED: f32 = 0.0005;
const RUN: usize = 32;
pub(super) const MISTAKE: f32 = 0.02;
const TURNING_POINT: f32 = 0.05;

pub(super) fn judge(
    game: &[(Position, Action)],
    limits: &Limits,
    rest: &dyn Fn(),
    report: &mut dyn FnMut(Judgement),
) {
    // Each thread takes a run of actions at a time, since its cache serves the next action too.
    let (next, (sender, judged)) = (AtomicUsize::new(0), channel());
    let untaken = || {
        let runs = repeat_with(|| next.fetch_add(RUN, Relaxed));
        let indices = runs.flat_map(|first| first..first + RUN);
        indices.take_while(|&index| index < game.len())
    };
    let lead = || {
        let mut search = Expectimax::default();
        for index in untaken().take_while(|_| !(limits.stop)()) {
            rest();
            let own = judgement(index, game[index], &mut search, limits);
            own.into_iter().chain(judged.try_iter()).for_each(&mut *report);
        }
        next.store(game.len(), Relaxed);
    };
    let help = || {
        let (mut search, limits) = (Expectimax::default(), Limits::new(0, &|| false));
        let own = untaken().filter_map(|index| judgement(index, game[index], &mut search, &limits));
        own.for_each(|each| drop(sender.send(each)));
    };
    limits.threads.share(lead, help);
    judged.try_iter().for_each(report);
}

fn judgement(
    index: usize,
    (position, action): (Position, Action),
    search: &mut Expectimax,
    limits: &Limits,
) -> Option<Judgement> {
    let mover = position.mover()?;
    let own = |chances: &Chances| chances[mover as usize];
    let (mut best, mut loss, mut luck) = (None, 0.0, 0.0);
    let mut chances = None;
    if position.throw().is_some() && position.legal().len() > 1 {
        let all = search.partly(&position, DEPTHS, limits);
        chances = all.iter().find(|each| each.action == action).map(|each| each.chances);
        let (top, lost) = cost(&position, action, &all, own, || search.fully(&position, limits));
        (best, loss) = (Some(top.to_string()), lost);
    } else if position.throw().is_none() && position.throw_off().next().is_none() {
        (luck, chances) = policy::luck(&position, action, mover);
    }
    let after = played(position, action);
    let chances = chances.unwrap_or_else(|| TRAINED.chances(&after, Threats::Seen));
    let colours = position.rules().colours().iter();
    Some(Judgement {
        index,
        seat: mover.seat(),
        best,
        loss,
        mistake: loss >= MISTAKE,
        luck,
        outlook: colours.map(|&colour| chances[colour as usize].min(1.0)).collect(),
        exact: false,
    })
}

/// The best action, and what the chosen one lost against it. The first look can only show that
/// nothing was lost. Every loss comes from the full search, which hints and rankings also use.
fn cost(
    position: &Position,
    action: Action,
    first_look: &Candidates,
    own: impl Fn(&Chances) -> f32,
    second_look: impl FnOnce() -> Candidates,
) -> (Action, f32) {
    let worth = |each: &Candidate| own(&each.chances).min(1.0);
    let chosen =
        |all: &Candidates| all.iter().find(|each| each.action == action).map_or(0.0, worth);
    let mut others = first_look.iter().filter(|each| each.action != action);
    let is_plain = others.all(|each| worth(each) + PLAIN_LEAD <= chosen(first_look));
    let is_near = |end: f32| first_look.iter().all(|each| (worth(each) - end).abs() < DECIDED);
    if is_plain || is_near(0.0) || is_near(1.0) {
        return (action, 0.0);
    }
    let all = second_look();
    let top = all.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)));
    // The hint avoids needless waiting, so it is not always the top action. Following it loses
    // nothing.
    top.filter(|top| worth(top) > chosen(&all) && action != advice(position, &all))
        .map_or((action, 0.0), |top| (top.action, worth(top) - chosen(&all)))
}

pub(super) fn swing(judgement: &Judgement, _after: f32) -> Option<f32> {
    Some(judgement.loss + judgement.luck.abs()).filter(|&swing| swing >= TURNING_POINT)
}
