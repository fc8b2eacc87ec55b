//! Measuring what each level loses for each choice, in games against `casual`.

use std::fs;

use anyhow::Result;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use thinnai_ai::{
    Bot,
    review::review,
    yardstick::{FEWEST_GAMES, LEVELS, RECENT_GAMES, Yardstick, heading},
};
use thinnai_games::{GameKind, Position};

use super::{LIMITS, play};

const FILE: &str = "crates/ai/data/yardsticks.txt";
const RESAMPLINGS: usize = 1000;
/// Each way of playing, with the games for each level. `master` is slow and varies little, so it
/// plays a quarter as many.
const WAYS: [(GameKind, &str, u64); 4] = [
    (GameKind::Pallanguzhi, "standard", 48),
    (GameKind::Pallanguzhi, "traditional rounds=2", 200),
    (GameKind::Pachisi, "standard", 20),
    (GameKind::Pachisi, "standard pieces=2 entry=any decline=no partner=throws", 48),
];

/// One game's loss, and the choices that it was spread over.
type Account = (f32, usize);

fn mean<'a>(games: impl Iterator<Item = &'a Account>) -> f32 {
    let (loss, choices) = games.fold((0.0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
    loss / choices.max(1) as f32
}

fn account(start: Position, level: Bot, seed: u64) -> Result<Account> {
    let side = start.sides()[seed as usize % 2];
    let game = play(start, seed, |seat| if side.contains(seat) { level } else { Bot::Casual });
    let actions: Vec<_> = game.into_iter().map(|(_, action)| action).collect();
    let own = review(&start, &actions, &LIMITS, &|| {}, |_| {})?
        .seats
        .into_iter()
        .filter(|it| side.contains(it.seat));
    Ok(own.fold((0.0, 0), |sum, seat| (sum.0 + seat.loss, sum.1 + seat.choices)))
}

pub fn run() -> Result<()> {
    let (mut lines, mut rng) = (String::new(), ChaCha8Rng::seed_from_u64(0));
    for (game, rules, games) in WAYS {
        let start = Position::new(game, Some(rules), None)?;
        let mut accounts = Vec::new();
        for level in LEVELS {
            let seeds = 0..if level == Bot::Master { games / 4 } else { games };
            accounts.push(
                seeds
                    .into_par_iter()
                    .map(|seed| account(start, level, seed))
                    .collect::<Result<Vec<_>>>()?,
            );
        }
        let yardstick = Yardstick(std::array::from_fn(|level| mean(accounts[level].iter())));
        let line =
            format!("{} {}", heading(&start), yardstick.0.map(|it| format!("{it:.5}")).join(" "));
        println!("{line}");
        for taken in [FEWEST_GAMES, RECENT_GAMES] {
            let share = |(level, own): (usize, &Vec<Account>)| {
                let mut placed =
                    || yardstick.place(mean((0..taken).filter_map(|_| own.choose(&mut rng))));
                format!(
                    "{}%",
                    100 * (0..RESAMPLINGS).filter(|_| placed() == level).count() / RESAMPLINGS
                )
            };
            let shares: Vec<_> = accounts.iter().enumerate().map(share).collect();
            println!("  placed rightly by {taken} games: {}", shares.join(" "));
        }
        lines += &format!("{line}\n");
    }
    Ok(fs::write(FILE, lines)?)
}
