//! What a table does by itself. It is derived from the state, so a restart forgets nothing.

use thinnai_games::Position;

use crate::{
    Entry, Table,
    entry::{Event, Holder},
};

#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    /// A computer's throw, or the pass after a throw that nothing can use.
    Action(String),
    /// A computer's choice. This is all that the bot may know.
    Choice { bot: String, position: Position, seed: u64 },
}

impl Table {
    pub fn due(&self) -> Option<Due> {
        if self.outcome().is_some() {
            return None;
        }
        if let Some(pass) = self.position.forced_pass() {
            return Some(Due::Action(pass));
        }
        let Holder::Computer { bot } = self.seats.get(&self.position.turn().seat()?)? else {
            return None;
        };
        Some(self.next_throw().map(Due::Action).unwrap_or_else(|| Due::Choice {
            bot: bot.clone(),
            position: self.position,
            seed: self.seed.choice(self.history.len()),
        }))
    }
}

impl Entry {
    /// The entry for an action that was [due](Table::due).
    pub fn automatic(action: String, now: u64) -> Self {
        Self { at: now, by: None, event: Event::Played { action } }
    }
}
