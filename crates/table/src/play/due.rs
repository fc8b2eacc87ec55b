//! What a table does by itself, and whom it waits for. Both are derived from the state, so a restart
//! forgets nothing.

use thinnai_games::{Position, Seat, Turn};

use crate::{Entry, Table, log::entry::Event};

#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    /// A computer's throw, the pass after a throw that nothing can use, or what a slow table plays
    /// for someone.
    Action(String),
    /// A computer's choice. This is all that the bot may know.
    Choice { bot: String, position: Position, seed: u64 },
}

impl Table {
    pub fn due(&self) -> Option<Due> {
        if self.outcome().is_some() || self.pace.is_paused() {
            return None;
        }
        if let Some(action) = self.position.forced_action() {
            return Some(Due::Action(action));
        }
        let turn = self.position.turn();
        let Some(bot) = self.seating.get(turn.seat()?)?.bot() else {
            return self.autoplayed().map(Due::Action);
        };
        if matches!(turn, Turn::Chance(_)) {
            return self.next_throw().ok().map(Due::Action);
        }
        let seed = self.throws.seed_for_choice(self.history.moves().len());
        Some(Due::Choice { bot: bot.to_owned(), position: self.position, seed })
    }

    /// When the table should next act though nobody has it open. Computers alone rest, unless a
    /// referee is waiting for the result. Handing that over is itself due once the game ends. A table
    /// on a device waits for that device.
    pub fn due_at(&self) -> Option<u64> {
        let has_people =
            self.seating.chairs().any(|(_, it)| it.player().is_some() && it.bot().is_none());
        let is_due = match self.is_refereed() {
            true => self.due().is_some() || self.outcome().is_some(),
            false => has_people && !self.is_on_device() && self.due().is_some(),
        };
        is_due.then_some(self.last_entry_at()).or_else(|| self.deadline())
    }

    /// The people, or the open seats, that the game cannot go on without.
    pub(crate) fn waiting_for(&self) -> Vec<Seat> {
        let turn = self.position.turn();
        let unsalted: Vec<_> = self.unsalted().collect();
        if self.pace.is_paused() {
            Vec::new()
        } else if matches!(turn, Turn::Chance(_)) && !unsalted.is_empty() {
            unsalted
        } else if self.outcome().is_some() || self.due().is_some() {
            Vec::new()
        } else {
            turn.seat().into_iter().collect()
        }
    }
}

impl Entry {
    /// The entry for an action that was [due](Table::due).
    pub fn automatic(action: String, now: u64) -> Self {
        Self { at: now, by: None, event: Event::Played { action } }
    }
}
