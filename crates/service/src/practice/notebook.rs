//! All that is kept of one player's practice. Later releases must read it, so it is only added to.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use thinnai_ai::puzzle::Grade;
use thinnai_games::{GameKind, Position};
use thinnai_table::{Refusal, Secret};

use super::{
    account::Account,
    drills::{Day, Drills, keep_last},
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
pub(super) struct Notebook {
    /// The fingerprints of the puzzles that have been solved, and of those that were only missed.
    pub solved: Vec<String>,
    missed: Vec<String>,
    /// The player's step on each game's ladder of puzzles, by the game's name.
    steps: BTreeMap<String, usize>,
    /// The days whose daily puzzle has been solved.
    pub days: BTreeSet<Day>,
    pub drills: Drills,
    /// The reviewed games, in the order that they ended.
    pub games: Vec<Account>,
    /// Games that ended before this time, in milliseconds since 1970, are left out.
    pub since: u64,
}

fn fingerprint(puzzle: &Position) -> String {
    Secret::new([0; 32]).key(&format!("{} {puzzle}", puzzle.rules()))
}

impl Notebook {
    pub fn cleared(now: u64) -> Self {
        Self { since: now, ..Self::default() }
    }

    /// Two players who are joined keep all that either had.
    pub fn merged(stored: &Notebooks) -> Result<Self, Refusal> {
        let mut all = stored
            .iter()
            .map(|(.., text)| serde_json::from_str::<Self>(text).or(Err(Refusal::Damaged)));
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

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a notebook is plain data")
    }

    fn add_solved(&mut self, puzzle: String) {
        if !self.solved.contains(&puzzle) {
            self.solved.push(puzzle);
            keep_last(&mut self.solved, MOST_SOLVED);
        }
    }

    pub fn add_game(&mut self, game: Account) {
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
            *step = if solved { top.min(*step + 1) } else { step.saturating_sub(1) };
            self.missed.extend((!solved).then(|| print.clone()));
            keep_last(&mut self.missed, MOST_MISSED);
        }
        if solved {
            self.add_solved(print);
            self.days.extend(daily);
            while self.days.len() > MOST_SOLVED {
                self.days.pop_first();
            }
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
