//! Everyone whom a log names, and taking someone's name out of it.

use crate::{
    Entry, Person, Player, Sender, Table,
    entry::{Event, Holder},
};

/// Someone's part in a game. Their name and emblem are given only while they have a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub person: Person,
    pub seated: bool,
    pub won: bool,
}

impl Table {
    /// Everyone who has had to do with the game, and has not been forgotten.
    pub fn appearances(&self) -> Vec<Appearance> {
        let result = self.result();
        let appearance = |player: &Player| {
            let holder = self.seats_of(player).next().map(|seat| &self.seats[&seat].holder);
            let name = holder.and_then(Holder::name).map(str::to_owned);
            let is_winner = |seat| result.as_ref().is_some_and(|result| result.is_won_by(seat));
            Appearance {
                person: Person {
                    player: player.clone(),
                    name,
                    emblem: holder.and_then(Holder::emblem),
                },
                seated: holder.is_some(),
                won: self.seats_of(player).any(is_winner),
            }
        };
        self.named.iter().map(appearance).collect()
    }

    pub(crate) fn note_named(&mut self, player: &Player) {
        if !self.named.contains(player) {
            self.named.push(player.clone());
        }
    }

    /// The entry that forgets its sender, unless the table knows nothing of them.
    pub fn forgetting(&self, sender: Sender, now: u64) -> Option<Entry> {
        let is_named = self.named.contains(&sender.player);
        is_named.then_some(Entry { at: now, by: Some(sender), event: Event::Forgotten })
    }

    pub(crate) fn forget(&mut self, player: &Player) {
        self.named.retain(|each| each != player);
        self.seats.values_mut().for_each(|chair| chair.forget(player));
        self.challenged.iter_mut().for_each(|person| person.forget(player));
    }
}

impl Person {
    fn forget(&mut self, player: &Player) {
        if self.player == *player {
            (self.name, self.emblem) = (None, None);
        }
    }
}

impl Holder {
    pub fn forget(&mut self, forgotten: &Player) {
        if let Self::Person { player, name, emblem, .. } = self
            && player == forgotten
        {
            (*name, *emblem) = (None, None);
        }
    }
}

impl Entry {
    /// This entry without a player's name and emblem. A log replays to the same game without
    /// them, and this is the only change that a stored entry may undergo.
    pub fn without(mut self, player: &Player) -> Self {
        let is_own = self.by.as_ref().is_some_and(|sender| sender.player == *player);
        match &mut self.event {
            Event::Created(creation) => {
                creation.seats.values_mut().for_each(|holder| holder.forget(player));
                creation.challenged.iter_mut().for_each(|person| person.forget(player));
            }
            Event::Seated { holder, .. } => holder.forget(player),
            Event::Named { name, .. } if is_own => *name = None,
            Event::EmblemChosen { emblem, .. } if is_own => *emblem = None,
            _ => {}
        }
        self
    }
}
