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

/// Each named way's rule set, with this many rounds if it has rounds.
fn rule_sets(game: GameKind, rounds: u8) -> impl Iterator<Item = String> {
    let fitted = move |rules: &str| {
        if rules.starts_with("traditional") {
            format!("{rules} rounds={rounds}")
        } else {
            rules.into()
        }
    };
    game.profile().ways.iter().map(move |way| fitted(way.rules))
}

pub fn lengths_and_ladders() -> Result<()> {
    println!("Pallanguzhi");
    rule_sets(GameKind::Pallanguzhi, 2).try_for_each(length_and_ladder::<pallanguzhi::Position>)?;
    println!("Pachisi");
    rule_sets(GameKind::Pachisi, 2).try_for_each(length_and_ladder::<pachisi::Position>)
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
    rule_sets(GameKind::Pachisi, 1).skip(1).try_for_each(|rules| master::run(rules.parse()?, 400))
}

/// Plays single rounds, since each pair of games already gives both players the opening.
pub fn pallanguzhi_master() -> Result<()> {
    println!("Pallanguzhi");
    for rules in rule_sets(GameKind::Pallanguzhi, 1).skip(1) {
        duel::<pallanguzhi::Position>(&rules, [Bot::Master, Bot::Strong], 40)?;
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
