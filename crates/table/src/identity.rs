//! A player with all the ids that logs know them by.

use crate::{Player, Summary, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// The id that they take to a new table.
    pub player: Player,
    /// The players who have been joined to this one, and whose games are now theirs.
    pub aliases: Vec<Player>,
}

impl From<Player> for Identity {
    fn from(player: Player) -> Self {
        Self { player, aliases: Vec::new() }
    }
}

impl Identity {
    pub fn ids(&self) -> impl Iterator<Item = &Player> {
        self.aliases.iter().chain([&self.player])
    }

    pub fn lists(&self, table: &Table) -> bool {
        self.ids().any(|id| table.is_listed_by(id))
    }

    /// The id that a table knows them by.
    pub fn at(&self, table: &Table) -> &Player {
        if self.aliases.is_empty() { &self.player } else { self.in_summary(table.summary()) }
    }

    /// Two joined players may have seats at one table. They are then whichever it is waiting for.
    pub fn in_summary(&self, summary: &Summary) -> &Player {
        let rank = |id: &&Player| {
            let holds_any = |seats: &[_]| summary.holds_any(id, seats);
            let (is_asked, is_awaited) =
                (holds_any(&summary.asked), holds_any(&summary.waiting_for));
            (summary.listed_by.contains(id), is_asked, is_awaited, summary.seats_of(id).count())
        };
        self.ids().max_by_key(rank).unwrap_or(&self.player)
    }
}
