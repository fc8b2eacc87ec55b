//! Removing a game. It leaves one player's lists, and is deleted when no other player has it.

use crate::{
    Entry, Forfeit, Player, Sender, Table, TableId,
    log::entry::{Event, Holder},
};

#[derive(Debug, PartialEq, Eq)]
pub enum Removal {
    /// The game is in none of the player's lists.
    Needless,
    /// Others keep the game. Store this entry, then apply it.
    Leave(Box<Entry>),
    /// Delete the log. If that calls off a rematch, `offered_at` is the game before it.
    Delete { offered_at: Option<TableId> },
}

impl Table {
    /// The players whose lists have this game. A player who lost their seat is among them, so that
    /// they find out.
    pub fn listed_by(&self) -> impl Iterator<Item = &Player> {
        let unseated = self.seating.all_unseated().map(|former| &former.player);
        self.members()
            .chain(unseated)
            .chain(self.challenged())
            .filter(|player| !self.seating.has_removed(player))
    }

    pub fn is_listed_by(&self, player: &Player) -> bool {
        self.listed_by().any(|each| each == player)
    }

    pub fn removal(&self, sender: Sender, now: u64) -> Removal {
        let player = &sender.player;
        if !self.is_listed_by(player) {
            Removal::Needless
        } else if self.is_member(player) && self.rematch_offered_by().is_some() {
            Removal::Delete { offered_at: self.rematches.previous() }
        } else if !self.is_refereed() && !self.is_kept_by_another(player) {
            Removal::Delete { offered_at: None }
        } else {
            Removal::Leave(Box::new(Entry { at: now, by: Some(sender), event: Event::Removed }))
        }
    }

    /// Someone who has lost their seat keeps the game too, if they played in it.
    fn is_kept_by_another(&self, player: &Player) -> bool {
        let mut players = self.seating.chairs().flat_map(|(seat, _)| self.choosers(seat));
        let keeps = |other: &Player| other != player && self.is_listed_by(other);
        self.members().any(keeps) || players.any(|holder| holder.player().is_some_and(keeps))
    }

    /// Takes the game off a player's lists. If the game goes on, the player also leaves their seats,
    /// so that nobody waits for it. Nobody could take a seat at a refereed table, so that is forfeit.
    pub(crate) fn remove_for(&mut self, player: Player) -> Option<()> {
        let refereed_seat = self.seats_of(&player).next().filter(|_| self.is_refereed());
        if let (Some(seat), None) = (refereed_seat, self.outcome()) {
            self.ending.concede(seat, Some(Forfeit::Left), self.version);
        }
        if self.outcome().is_none() {
            self.seating.find_heir_to(&player);
            let own = self.seating.chairs().filter(|(_, chair)| chair.player() == Some(&player));
            let playing: Vec<_> =
                own.filter(|(_, chair)| !chair.has_resigned()).map(|(seat, _)| seat).collect();
            for seat in playing {
                self.reseat(seat, Holder::Open, player.clone())?;
            }
        }
        self.seating.note_removal(player);
        Some(())
    }
}
