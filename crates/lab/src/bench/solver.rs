//! The solver without the book, with an empty transposition table for each position and each game.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use thinnai_ai::{
    Bot, Playable,
    pallanguzhi::analysis::{Analyser, analyse},
};
use thinnai_games::{
    Game,
    pallanguzhi::{Position, Rules},
};

use super::LIMITS;

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

pub fn run() -> Result<()> {
    // This comes first, so that it pays for working out its endgames.
    let (started, mut searched) = (Instant::now(), 0);
    for line in include_str!("../../../../tests/vectors/exact-values.jsonl").lines() {
        let request = &serde_json::from_str::<serde_json::Value>(line)?["request"];
        let [rules, text] =
            ["rules", "position"].map(|field| request[field].as_str().unwrap_or_default());
        searched += analyse(&Position::parse(rules.parse()?, text)?, &LIMITS).positions_searched;
    }
    println!("The vectors of exact values: {searched} positions, {:.2?}", started.elapsed());

    let start = Position::start(Rules::default());
    let timed = |position: &Position| {
        let started = Instant::now();
        (analyse(position, &LIMITS).positions_searched, started.elapsed())
    };
    let (positions, times): (Vec<_>, _) = (0..5).map(|_| timed(&start)).unzip();
    println!(
        "The seven standard openings: {} positions, {:.2?} (median of 5)",
        positions[0],
        median(times)
    );

    let mut games = Vec::new();
    for game in 0..9 {
        let (mut position, mut total) = (start, Duration::ZERO);
        let mut analyser = Analyser::new(&LIMITS);
        for turn in 0.. {
            if position.mover().is_none() {
                break;
            }
            let started = Instant::now();
            analyser.search(&position, u64::MAX);
            total += started.elapsed();
            let action =
                position.choice(Bot::Casual, 1000 * game + turn, &LIMITS).context("no move")?;
            position.play_unchecked(action, |_| {});
        }
        games.push(total);
    }
    let slowest = games.iter().max().copied().unwrap_or_default();
    println!(
        "Every move of a game of casual against casual: {:.2?} (median of 9; slowest {slowest:.2?})",
        median(games)
    );
    Ok(())
}
