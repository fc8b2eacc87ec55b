//! All that is kept of one player's practice. Later releases must read it, so it is only added to.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use thinnai_ai::puzzle::Grade;
use thinnai_games::{GameKind, Position};
use thinnai_table::{Refusal, Secret};

use super::{
    account::Account,
    drills::{Day, Drills},
    lists::{keep_last, rebased},
};
use crate::Notebooks;

/// Beyond these, the oldest are forgotten. Ten years of daily puzzles fit.
const MOST_SOLVED: usize = 5000;
const MOST_MISSED: usize = 100;
const MOST_GAMES: usize = 200;
/// Solving at the first try is a step up, and missing is a step down. This many make a grade.
const STEPS_A_GRADE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notebook {
    /// The fingerprints of the puzzles that have been solved, and of those that were only missed.
    pub solved: Vec<String>,
    missed: Vec<String>,
    /// The player's step on each game's ladder of puzzles, by the game's name.
    steps: BTreeMap<String, usize>,
    /// The days whose daily puzzle has been solved.
    pub days: BTreeSet<Day>,
    pub(super) drills: Drills,
    /// The reviewed games, in the order that they ended.
    pub(super) games: Vec<Account>,
    /// Games that ended before this time, in milliseconds since 1970, are left out.
    pub since: u64,
}

fn fingerprint(puzzle: &Position) -> String {
    Secret::new([0; 32]).key(&format!("{} {puzzle}", puzzle.rules()))
}

/// This tells whether two notebooks' texts are the same.
pub(crate) fn digest(text: &str) -> String {
    Secret::new([0; 32]).key(text)
}

impl Notebook {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        serde_json::from_str(text).or(Err(Refusal::Damaged))
    }

    pub fn cleared(now: u64) -> Self {
        Self { since: now, ..Self::default() }
    }

    /// Two players who are joined keep all that either had.
    pub fn merged(stored: &Notebooks) -> Result<Self, Refusal> {
        let mut all = stored.iter().map(|(.., text)| Self::read(text));
        let mut own = all.next().transpose()?.unwrap_or_default();
        for other in all {
            let Self { solved, missed, steps, days, drills, games, since } = other?;
            solved.into_iter().for_each(|puzzle| own.add_solved(puzzle));
            own.missed.extend(missed);
            for (game, step) in steps {
                own.steps.entry(game).and_modify(|own| *own = step.max(*own)).or_insert(step);
            }
            own.days.extend(days);
            own.drills.merge(drills);
            games.into_iter().for_each(|game| own.add_game(game));
            own.since = own.since.max(since);
        }
        Ok(own)
    }

    /// Makes in the server's notebook the changes by which a device's has come from what it `was`.
    /// Doing that twice changes nothing more.
    pub fn rebased(&self, was: &Self, server: &Self) -> Self {
        let mut merged = Self {
            solved: rebased(&self.solved, &was.solved, &server.solved, String::clone),
            missed: rebased(&self.missed, &was.missed, &server.missed, String::clone),
            steps: rebased(&self.steps, &was.steps, &server.steps, |(game, _)| game.clone()),
            days: rebased(&self.days, &was.days, &server.days, |day| *day),
            drills: self.drills.rebased(&was.drills, &server.drills),
            games: rebased(&self.games, &was.games, &server.games, |game| game.table.clone()),
            since: self.since.max(server.since),
        };
        // Only starting afresh takes these away, so a server that lacks any has been restored.
        if server.since <= was.since {
            let known: BTreeSet<_> = merged.solved.iter().collect();
            let lost: Vec<_> =
                self.solved.iter().filter(|it| !known.contains(it)).cloned().collect();
            merged.solved.splice(..0, lost);
            merged.days.extend(&self.days);
        }
        merged.games.sort_by_key(|game| game.ended_at);
        merged.within_limits()
    }

    pub fn within_limits(mut self) -> Self {
        keep_last(&mut self.solved, MOST_SOLVED);
        keep_last(&mut self.missed, MOST_MISSED);
        keep_last(&mut self.games, MOST_GAMES);
        self.drills.trim();
        self.trim_days();
        self
    }

    fn trim_days(&mut self) {
        while self.days.len() > MOST_SOLVED {
            self.days.pop_first();
        }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a notebook is plain data")
    }

    fn add_solved(&mut self, puzzle: String) {
        if !self.solved.contains(&puzzle) {
            self.solved.push(puzzle);
            keep_last(&mut self.solved, MOST_SOLVED);
        }
    }

    pub(super) fn add_game(&mut self, game: Account) {
        if self.games.iter().all(|known| known.table != game.table) {
            self.games.push(game);
            self.games.sort_by_key(|game| game.ended_at);
            keep_last(&mut self.games, MOST_GAMES);
        }
    }

    pub fn has_solved(&self, puzzle: &Position) -> bool {
        self.solved.contains(&fingerprint(puzzle))
    }

    /// Only the first try at a puzzle moves the player on the ladder. Any try keeps a streak.
    pub fn note_try(&mut self, puzzle: &Position, solved: bool, daily: Option<Day>) {
        let print = fingerprint(puzzle);
        if !self.solved.contains(&print) && !self.missed.contains(&print) {
            let step = self.steps.entry(puzzle.kind().name().to_owned()).or_default();
            let top = STEPS_A_GRADE * Grade::ALL.len() - 1;
            *step = if solved { top.min(step.saturating_add(1)) } else { step.saturating_sub(1) };
            self.missed.extend((!solved).then(|| print.clone()));
            keep_last(&mut self.missed, MOST_MISSED);
        }
        if solved {
            self.add_solved(print);
            self.days.extend(daily);
            self.trim_days();
        }
    }

    pub fn grade(&self, game: GameKind) -> Grade {
        let step = self.steps.get(game.name()).copied().unwrap_or(0);
        Grade::ALL.get(step / STEPS_A_GRADE).copied().unwrap_or(Grade::Hard)
    }

    /// A streak is not broken until a whole day has gone by.
    pub fn streak(&self, today: Day) -> u32 {
        let days = (0..=today).rev().skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count() as u32
    }
}
