//! The named ways of playing: how long each takes, and whether each level beats the one below.

use std::time::Instant;

use anyhow::Result;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use thinnai_ai::{Bot, Playable};
use thinnai_games::{Game, GameKind, Turn, pachisi, pallanguzhi};

use super::{LIMITS, master, strength::duel};

const GAMES: u64 = 2000;

/// Each named way's rule set, with two rounds if it has rounds.
fn rule_sets(game: GameKind) -> impl Iterator<Item = String> {
    let length = |rules: &str| if rules.starts_with("traditional") { " rounds=2" } else { "" };
    game.profile().ways.iter().map(move |way| format!("{}{}", way.rules, length(way.rules)))
}

pub fn lengths_and_ladders() -> Result<()> {
    println!("Pallanguzhi");
    rule_sets(GameKind::Pallanguzhi).try_for_each(length_and_ladder::<pallanguzhi::Position>)?;
    println!("Pachisi");
    rule_sets(GameKind::Pachisi).try_for_each(length_and_ladder::<pachisi::Position>)
}

fn length_and_ladder<G: Playable>(rules: String) -> Result<()> {
    let one_game = |game| {
        let (mut rng, mut turns) = (ChaCha8Rng::seed_from_u64(game), 0);
        let mut position = G::start(rules.parse()?);
        while let Some(action) = position
            .choice(Bot::Casual, rng.next_u64(), &LIMITS)
            .or_else(|| position.draw(rng.next_u64()))
        {
            turns += u64::from(matches!(position.turn(), Turn::Choice(_)));
            position.play_unchecked(action, |_| {});
        }
        Ok(turns)
    };
    let turns: u64 = (0..GAMES).into_par_iter().map(one_game).sum::<Result<_>>()?;
    println!("  {rules}: casual against itself: {} moves a game", turns / GAMES);
    [Bot::Random, Bot::Beginner, Bot::Casual, Bot::Strong]
        .windows(2)
        .try_for_each(|pair| duel::<G>(&rules, [pair[1], pair[0]], GAMES))
}

pub fn pachisi_master() -> Result<()> {
    println!("Pachisi");
    rule_sets(GameKind::Pachisi).skip(1).try_for_each(|rules| master::run(rules.parse()?, 2000))
}

/// The ways in which `master` takes seconds over a move have fewer and shorter games.
pub fn pallanguzhi_master() -> Result<()> {
    println!("Pallanguzhi");
    for way in &GameKind::Pallanguzhi.profile().ways[1..] {
        let is_slow = ["kasi-pandi", "family-ali-guli-mane"].contains(&way.id);
        let (rounds, games) = if is_slow { (1, 40) } else { (2, 400) };
        let rules = format!("{} rounds={rounds}", way.rules);
        duel::<pallanguzhi::Position>(&rules, [Bot::Master, Bot::Strong], games)?;
        println!("    longest choice in a game against itself: {:.1} s", longest_choice(&rules)?);
    }
    Ok(())
}

fn longest_choice(rules: &str) -> Result<f64> {
    let (mut position, mut longest) = (pallanguzhi::Position::start(rules.parse()?), 0.0f64);
    loop {
        let started = Instant::now();
        let Some(action) = position.choice(Bot::Master, 1, &LIMITS) else { return Ok(longest) };
        longest = longest.max(started.elapsed().as_secs_f64());
        position.play_unchecked(action, |_| {});
    }
}
