//! Random games on one core. A decision is any action, a throw included, here and in OpenSpiel.

use std::{hint::black_box, process::Command, time::Instant};

use anyhow::Result;
use rand::{Rng, SeedableRng, rngs::SmallRng};
use thinnai_games::{Game, Turn, pachisi, pallanguzhi};

const RUNS: u32 = 3;
const SECONDS: f64 = 1.0;

pub fn run() -> Result<()> {
    compare::<pallanguzhi::Position>("Pallanguzhi", "mancala");
    compare::<pachisi::Position>("Pachisi", "maedn(players=4)");
    Ok(())
}

/// Takes the best of a few runs of each, since a busy machine only ever slows a run.
fn compare<G: Game>(name: &str, peer: &str) {
    let (mut ours, mut theirs) = (0.0f64, 0.0f64);
    for _ in 0..RUNS {
        ours = ours.max(decisions_a_second::<G>() / 1e6);
        theirs = theirs.max(open_spiel(peer).unwrap_or(0.0) / 1e6);
    }
    print!("{name}, random play: {ours:.1} million decisions a second; ");
    if theirs > 0.0 {
        println!("OpenSpiel's {peer}: {theirs:.2} million; {:.1} times", ours / theirs);
    } else {
        println!("for the peer's figure, `pip install open_spiel`");
    }
}

#[inline(never)]
fn decisions_a_second<G: Game>() -> f64 {
    let mut rng = SmallRng::seed_from_u64(1);
    let (started, mut decisions) = (Instant::now(), 0u64);
    while started.elapsed().as_secs_f64() < SECONDS {
        let mut position = G::start(black_box(G::Rules::default()));
        loop {
            let action = match position.turn() {
                Turn::Over(_) => break,
                Turn::Chance(_) => position.draw(rng.next_u64()),
                Turn::Choice(_) => {
                    let legal = position.legal();
                    legal
                        .get(((u64::from(rng.next_u32()) * legal.len() as u64) >> 32) as usize)
                        .copied()
                }
            };
            position.play_unchecked(action.expect("a game in progress has an action"), |_| {});
            decisions += 1;
        }
        black_box(position);
    }
    decisions as f64 / started.elapsed().as_secs_f64()
}

fn open_spiel(game: &str) -> Option<f64> {
    let script = "python/bench/open_spiel_rollouts.py";
    let output = Command::new("python3").args([script, game]).output().ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}
