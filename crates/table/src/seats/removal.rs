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
        let unseated = self.unseated.iter().map(|former| &former.player);
        self.members()
            .chain(unseated)
            .chain(self.challenged())
            .filter(|player| !self.removed_by.contains(player))
    }

    pub fn removal(&self, sender: Sender, now: u64) -> Removal {
        let player = &sender.player;
        if !self.listed_by().any(|each| each == player) {
            Removal::Needless
        } else if self.is_member(player) && self.rematch_offered_by().is_some() {
            Removal::Delete { offered_at: self.previous.clone() }
        } else if !self.is_kept_by_another(player) {
            Removal::Delete { offered_at: None }
        } else {
            Removal::Leave(Box::new(Entry { at: now, by: Some(sender), event: Event::Removed }))
        }
    }

    /// Someone who has lost their seat keeps the game too, if they played in it.
    fn is_kept_by_another(&self, player: &Player) -> bool {
        let mut players = self.chairs().flat_map(|(seat, _)| self.choosers(seat));
        let keeps = |other: &Player| other != player && self.listed_by().any(|each| each == other);
        self.members().any(keeps) || players.any(|holder| holder.player().is_some_and(keeps))
    }

    /// Takes the game off a player's lists. If the game goes on, the player also leaves their seats,
    /// so that nobody waits for it. Nobody could take a seat at a refereed table, so that is forfeit.
    pub(crate) fn remove_for(&mut self, player: Player) -> Option<()> {
        let refereed_seat = self.seats_of(&player).next().filter(|_| self.is_refereed());
        if let (Some(seat), None) = (refereed_seat, self.outcome()) {
            self.concede(seat, Some(Forfeit::Left));
        }
        if self.outcome().is_none() {
            if self.host == player {
                let stays = |each: &&Player| **each != player && !self.removed_by.contains(each);
                let heir = self.members().find(stays).cloned();
                match heir {
                    Some(heir) => self.host = heir,
                    // Nobody is left to play with, so no invitation gives a seat any longer.
                    None => self.freed.extend(self.position.seats()),
                }
            }
            let own = self.chairs().filter(|(_, chair)| chair.player() == Some(&player));
            let playing: Vec<_> =
                own.filter(|(_, chair)| !chair.has_resigned()).map(|(seat, _)| seat).collect();
            for seat in playing {
                self.reseat(seat, Holder::Open, player.clone())?;
            }
        }
        self.unseated.retain(|former| former.player != player);
        self.removed_by.push(player);
        Some(())
    }
}
