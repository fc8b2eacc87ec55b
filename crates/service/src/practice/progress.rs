//! How a player's games compare with the levels', for each way that they play.

use serde::Serialize;
use thinnai_ai::yardstick::{FEWEST_GAMES, LEVELS, RECENT_GAMES, Yardstick, way_of};
use thinnai_games::GameKind;
use ts_rs::TS;

use super::account::Account;

const MOST_SHOWN: usize = 40;
/// A game that was given up at once says nothing of its player.
const FEWEST_CHOICES: usize = 3;

/// Losses are for each choice, and they and luck are in a review's units.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Progress {
    game: GameKind,
    rules: String,
    /// The latest games, oldest first.
    games: Vec<GameFigures>,
    /// The loss over the last `recent` of those, and their mean luck.
    recent: usize,
    loss: f32,
    luck: f32,
    /// Each level and its loss. It is empty if they have not been measured under these rules.
    levels: Vec<(&'static str, f32)>,
    /// How many more games are needed to tell.
    needed: usize,
    /// The level that the player plays like, and the one to try next.
    like: Option<&'static str>,
    next: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GameFigures {
    #[ts(type = "number")]
    ended_at: u64,
    loss: f32,
    luck: f32,
}

/// The way that was played last comes first.
pub(super) fn of(games: &[Account]) -> Vec<Progress> {
    let mut ways: Vec<(_, Vec<&Account>)> = Vec::new();
    for game in games.iter().rev().filter(|game| game.counts && game.choices >= FEWEST_CHOICES) {
        let way = (game.start.kind(), way_of(&game.start.rules()));
        match ways.iter_mut().find(|(known, _)| *known == way) {
            Some((_, games)) => games.push(game),
            None => ways.push((way, vec![game])),
        }
    }
    ways.into_iter().map(|((game, rules), latest)| progress(game, rules, &latest)).collect()
}

fn progress(game: GameKind, rules: String, latest: &[&Account]) -> Progress {
    let recent = &latest[..latest.len().min(RECENT_GAMES)];
    let sum = |figure: fn(&Account) -> f32| recent.iter().map(|game| figure(game)).sum::<f32>();
    let loss = sum(|game| game.loss) / sum(|game| game.choices as f32);
    let (yardstick, needed) =
        (Yardstick::of(&latest[0].start), FEWEST_GAMES.saturating_sub(recent.len()));
    let place = yardstick.filter(|_| needed == 0).map(|yardstick| yardstick.place(loss));
    let figures = |game: &&Account| GameFigures {
        ended_at: game.ended_at,
        loss: game.loss / game.choices as f32,
        luck: game.luck,
    };
    Progress {
        game,
        rules,
        games: latest.iter().take(MOST_SHOWN).rev().map(figures).collect(),
        recent: recent.len(),
        loss,
        luck: sum(|game| game.luck) / recent.len() as f32,
        levels: yardstick
            .into_iter()
            .flat_map(|it| LEVELS.map(|bot| bot.name()).into_iter().zip(it.0))
            .collect(),
        needed,
        like: place.map(|place| LEVELS[place].name()),
        next: place.map(|place| LEVELS[(place + 1).min(LEVELS.len() - 1)].name()),
    }
}
