//! A player's own mistakes, which come back until they have been put right four times running.

use serde::{Deserialize, Serialize};
use thinnai_games::{GameKind, Position};
use thinnai_table::TableId;
use ts_rs::TS;

use super::lists::{keep_last, rebased};

/// The days until a drill comes back, after each success in a row. After a miss it is one.
const GAPS: [Day; 3] = [3, 10, 30];
const MOST_KEPT: usize = 200;

pub(super) type Day = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Drills(Vec<Drill>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Drill {
    position: Position,
    played: String,
    successes: usize,
    due: Day,
    /// The game that it came from. The first notebooks did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<TableId>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct DrillView {
    /// How many are due today, and how many later.
    due: usize,
    later: usize,
    /// The day on which the first of the later ones is.
    next_day: Option<Day>,
    /// The one to do now.
    first: Option<DueDrill>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct DueDrill {
    game: GameKind,
    rules: String,
    position: String,
    /// The mistake that was made there.
    played: String,
}

impl Drills {
    /// A mistake that is made again in a game starts again.
    pub fn add(&mut self, table: &TableId, position: Position, played: String, today: Day) {
        self.remove(&position);
        self.0.push(Drill {
            position,
            played,
            successes: 0,
            due: today,
            table: Some(table.clone()),
        });
        self.trim();
    }

    pub fn merge(&mut self, mut other: Self) {
        other.0.retain(|theirs| self.0.iter().all(|own| own.position != theirs.position));
        self.0.extend(other.0);
        self.trim();
    }

    pub fn rebased(&self, was: &Self, server: &Self) -> Self {
        let key = |Drill { position, .. }: &Drill| format!("{} {position}", position.rules());
        Self(rebased(&self.0, &was.0, &server.0, key))
    }

    pub fn trim(&mut self) {
        keep_last(&mut self.0, MOST_KEPT);
    }

    pub fn remove(&mut self, position: &Position) {
        self.0.retain(|drill| drill.position != *position);
    }

    pub fn tables(&self) -> impl Iterator<Item = &TableId> {
        self.0.iter().filter_map(|drill| drill.table.as_ref())
    }

    pub fn has_untraced(&self) -> bool {
        self.0.iter().any(|drill| drill.table.is_none())
    }

    /// Gives this game any drill that has none, if its mistake was made there.
    pub fn trace(&mut self, table: &TableId, was_played: impl Fn(&Position, &str) -> bool) {
        for drill in self.0.iter_mut().filter(|drill| drill.table.is_none()) {
            drill.table = was_played(&drill.position, &drill.played).then(|| table.clone());
        }
    }

    pub fn remove_those_of(&mut self, tables: &[TableId]) {
        self.0.retain(|drill| drill.table.as_ref().is_none_or(|table| !tables.contains(table)));
    }

    pub fn remove_untraced(&mut self) {
        self.0.retain(|drill| drill.table.is_some());
    }

    /// A drill that is not due is left alone, so that only the day's first try counts.
    pub fn note(&mut self, position: &Position, solved: bool, today: Day) {
        let Some(drill) = self.0.iter_mut().find(|it| it.position == *position && it.due <= today)
        else {
            return;
        };
        match GAPS.get(drill.successes) {
            _ if !solved => (drill.successes, drill.due) = (0, today.saturating_add(1)),
            Some(&gap) => {
                (drill.successes, drill.due) = (drill.successes + 1, today.saturating_add(gap));
            }
            None => self.remove(position),
        }
    }

    pub fn view(&self, today: Day) -> DrillView {
        let (due, later): (Vec<_>, Vec<_>) = self.0.iter().partition(|drill| drill.due <= today);
        let first =
            due.iter().min_by_key(|drill| drill.due).map(|Drill { position, played, .. }| {
                DueDrill {
                    game: position.kind(),
                    rules: position.rules(),
                    position: position.to_string(),
                    played: played.clone(),
                }
            });
        let next_day = later.iter().map(|drill| drill.due).min();
        DrillView { due: due.len(), later: later.len(), next_day, first }
    }
}
