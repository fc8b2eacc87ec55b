//! Expectimax over the network. At each throw it follows only the reply that the network likes best.

use std::collections::HashMap;

use arrayvec::ArrayVec;
use thinnai_games::pachisi::{Action, Position};

use super::{
    features::Threats,
    network::{Chances, TRAINED, add_scaled},
    policy::{
        Candidate, Candidates, best_of, candidates, chooser, only_action, replies, without_stalling,
    },
};
use crate::{Limits, Value, Worth};

/// At each depth, a line is followed until it is less likely than this. The search goes to each
/// depth in turn, and stops early once only one candidate is left.
const DEPTHS: [f32; 3] = [0.5, 0.04, 0.008];
/// Before each depth, the candidates further than this behind the best are dropped.
const MARGINS: [f32; 3] = [0.03, 0.012, 0.004];

/// How many positions' replies are cached. They take about 2 MB, which is enough for a few choices.
const MOST_KEPT: usize = 3500;

/// A search, with a cache of the network's replies in recent positions. Lines often meet, and a
/// game's next choice revisits many of the last one's positions. The cache changes no value.
#[derive(Default)]
pub struct Expectimax(HashMap<Position, ArrayVec<(f32, Candidate), 8>>);

pub fn master(position: &Position, limits: &Limits) -> Action {
    let Some(mover) = chooser(position) else { return only_action(position) };
    let all = candidates(&TRAINED, position, Threats::Seen);
    let (mut contenders, mut search) = (all.clone(), Expectimax::default());
    for (least_likely, margin) in DEPTHS.into_iter().zip(MARGINS) {
        let best = contenders.iter().map(|each| each.merit(mover)).fold(f32::MIN, f32::max);
        contenders.retain(|each| each.merit(mover) >= best - margin);
        if contenders.len() == 1 {
            break;
        }
        let Some(deeper) = search.deepened(&contenders, least_likely, limits) else { break };
        contenders = deeper;
    }
    without_stalling(&TRAINED, position, best_of(contenders, mover), all)
}

/// The best of the candidates, unless that is a pass which gains almost nothing or could be
/// repeated for ever.
pub fn advice(position: &Position, all: &Candidates) -> Action {
    let best = chooser(position).and_then(|mover| best_of(all.iter().copied(), mover));
    best.map_or(only_action(position), |best| {
        without_stalling(&TRAINED, position, Some(best), all.clone())
    })
}

/// The mover's side's chance after each action.
pub fn values(position: &Position, all: &Candidates) -> Vec<Value> {
    let value = |each: &Candidate| {
        let worth = Worth::Chance(each.chances[position.mover()? as usize].min(1.0));
        Some(Value { action: each.action.to_string(), worth, exact: each.after.mover().is_none() })
    };
    all.iter().filter_map(value).collect()
}

impl Expectimax {
    /// Searches every action to this many of the depths.
    pub fn partly(&mut self, position: &Position, depths: usize, limits: &Limits) -> Candidates {
        let mut all = candidates(&TRAINED, position, Threats::Seen);
        for least_likely in DEPTHS.into_iter().take(depths) {
            let Some(deeper) = self.deepened(&all, least_likely, limits) else { break };
            all = deeper;
        }
        all
    }

    /// Searches every action as deeply as `master` ever does. Hints, rankings and a review's losses
    /// use this.
    pub fn fully(&mut self, position: &Position, limits: &Limits) -> Candidates {
        self.partly(position, DEPTHS.len(), limits)
    }

    /// Searches each candidate to one depth. Returns `None` if the search was stopped.
    fn deepened(
        &mut self,
        all: &Candidates,
        least_likely: f32,
        limits: &Limits,
    ) -> Option<Candidates> {
        let deepen = |each: &Candidate| {
            Some(Candidate { chances: self.expect(each, 1.0 / least_likely, limits)?, ..*each })
        };
        all.iter().map(deepen).collect()
    }

    /// The expected chances after a line. `effort` is the line's probability, in multiples of the
    /// least that is followed.
    fn expect(&mut self, line: &Candidate, effort: f32, limits: &Limits) -> Option<Chances> {
        if effort < 1.0 || line.after.mover().is_none() {
            return Some(line.chances);
        }
        if (limits.stop)() {
            return None;
        }
        if self.0.len() >= MOST_KEPT {
            self.0.clear();
        }
        let known = self.0.entry(line.after).or_insert_with(|| replies(&TRAINED, &line.after));
        let mut mean = [0.0; 4];
        for (probability, reply) in known.clone() {
            add_scaled(&mut mean, &self.expect(&reply, effort * probability, limits)?, probability);
        }
        Some(mean)
    }
}
