//! Everyone whom a log names.

use crate::{
    Entry, GameResult, Person, Player, Sender, Table,
    log::entry::{Event, Holder},
};

/// Someone's part in a game. The name and emblem are the last that they had there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub person: Person,
    pub seated: bool,
    /// Whether they won. It is absent unless the game is over, and counts for them.
    pub won: Option<bool>,
}

impl Table {
    /// Everyone who has had to do with the game, and has not been forgotten.
    pub fn appearances(&self) -> Vec<Appearance> {
        let appearance = |player: &Player| {
            let holder =
                self.seats_of(player).next().and_then(|seat| Some(&self.seating.get(seat)?.holder));
            let seated = holder.is_some();
            let holder =
                holder.or_else(|| self.seating.chairs().find_map(|(_, it)| it.former(player)));
            let name = holder.and_then(Holder::name).map(str::to_owned);
            let is_won = |result: GameResult| result.is_won_by(self.seats_of(player));
            Appearance {
                person: Person {
                    player: player.clone(),
                    name,
                    emblem: holder.and_then(Holder::emblem),
                },
                seated,
                won: self.result_for(player).map(is_won),
            }
        };
        self.seating.named().iter().map(appearance).collect()
    }

    /// Whether the log may hold a player's name.
    pub fn names(&self, player: &Player) -> bool {
        self.seating.named().contains(player)
    }
}

impl Entry {
    /// The entry that goes with [erasing](crate::Trail::erase) a name from the entries before it.
    /// `player` is whose name that was, if the table knows of them.
    pub fn forgotten(player: Option<&Player>, now: u64) -> Self {
        Self { at: now, by: player.map(Sender::unasked), event: Event::Forgotten }
    }
}
