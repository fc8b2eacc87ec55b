//! Finding Pachisi puzzles in games between `casual`s, and confirming them by rollouts.

use std::fs;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use thinnai_ai::{
    Bot,
    pachisi::{
        features::Threats,
        network::TRAINED,
        policy::candidates,
        puzzle::{CLEAR, examine, is_confirmed},
    },
    puzzle::{Grade, Puzzle},
};
use thinnai_games::{GameKind, Position, pachisi};

use super::{LIMITS, play};

const BANK: &str = "crates/ai/data/pachisi-puzzles.txt";
const OF_EACH_GRADE: usize = 20;
const GAMES: u64 = 300;

pub fn run() -> Result<()> {
    let mut lines = String::new();
    for way in GameKind::Pachisi.profile().ways {
        let start = Position::new(GameKind::Pachisi, Some(way.rules), None)?;
        let games: Vec<_> =
            (0..GAMES).into_par_iter().map(|seed| candidates_in(start, seed)).collect();
        for grade in Grade::ALL {
            // Two positions from one game would be much alike.
            let mut waiting =
                games.iter().filter_map(|game| game.iter().find(|it| it.1.grade == grade));
            let (mut kept, mut tried) = (Vec::new(), 0);
            while kept.len() < OF_EACH_GRADE {
                let batch: Vec<_> = waiting.by_ref().take(OF_EACH_GRADE - kept.len()).collect();
                ensure!(!batch.is_empty(), "{} has too few {grade:?} puzzles", way.id);
                tried += batch.len();
                kept.par_extend(
                    batch
                        .into_par_iter()
                        .filter(|(position, puzzle)| is_confirmed(position, puzzle)),
                );
            }
            println!("{}, {grade:?}: rollouts confirmed {} of {tried}", way.id, kept.len());
            lines.extend(
                kept.iter().map(|(_, it)| format!("{grade:?} | {} | {}\n", it.rules, it.position)),
            );
        }
    }
    Ok(fs::write(BANK, lines)?)
}

/// A game's positions in which the deep search has a clear choice, with a reason that can be shown.
fn candidates_in(start: Position, seed: u64) -> Vec<(pachisi::Position, Puzzle)> {
    let candidate = |(position, _): (Position, String)| {
        let Position::Pachisi(position) = position else { return None };
        let mover = position.throw().and(position.mover())?;
        let all = candidates(&TRAINED, &position, Threats::Seen);
        let mut glance: Vec<_> = all.iter().map(|each| each.chances[mover as usize]).collect();
        glance.sort_by(|a, b| b.total_cmp(a));
        let moves = position.landings().filter(|(_, landing)| landing.is_ok()).count();
        // A lone move that is plainly better than declining is no puzzle.
        let is_a_wait = all.iter().any(|it| {
            it.action == pachisi::Action::Pass && it.chances[mover as usize] == glance[0]
        });
        let is_worth_a_search = (moves > 1 || is_a_wait) && glance[0] - glance.get(1)? >= CLEAR;
        let puzzle = is_worth_a_search.then(|| examine(&position, CLEAR, &LIMITS))??;
        puzzle.reason.is_some().then_some((position, puzzle))
    };
    play(start, seed, |_| Bot::Casual).into_iter().filter_map(candidate).collect()
}
