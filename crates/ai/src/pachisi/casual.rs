//! The lower levels. Neither has learned that it can pay to decline.

use rand::{Rng, RngExt};
use thinnai_games::pachisi::{Action, Position};

use super::{
    baseline::{Priority, priority},
    features::Threats,
    network::TRAINED,
    policy::{best_of, candidates, chooser, only_action},
};

const NOTICES_A_CAPTURE: f64 = 0.6;
const LOOKS_BEHIND: f64 = 0.5;

/// Likes to capture, when it notices the chance, and to bring pieces out and home. Otherwise it
/// moves whichever piece it fancies, without a thought for what is behind.
pub fn beginner(position: &Position, rng: &mut impl Rng) -> Action {
    let attentive = rng.random_bool(NOTICES_A_CAPTURE);
    let moves = position.landings().filter_map(|(from, landing)| Some((from, landing.ok()?)));
    let fancied = moves.max_by_key(|&(from, to)| {
        let keenness = match priority(*position, from, to) {
            Priority::Capture { .. } if attentive => 2,
            Priority::Entry | Priority::Home => 1,
            _ => 0,
        };
        (keenness, rng.next_u32())
    });
    fancied.map_or(Action::Pass, |(from, to)| Action::Move { from, to })
}

/// Judges as `strong` does, but often forgets to look at what could hit it.
pub fn casual(position: &Position, rng: &mut impl Rng) -> Action {
    let Some(mover) = chooser(position) else { return only_action(position) };
    let threats = if rng.random_bool(LOOKS_BEHIND) { Threats::Seen } else { Threats::Overlooked };
    let moves = candidates(&TRAINED, position, threats)
        .into_iter()
        .filter(|each| each.action != Action::Pass);
    best_of(moves, mover).map_or(Action::Pass, |best| best.action)
}
