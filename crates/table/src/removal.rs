//! Removing a game. It leaves one device's lists, and is deleted when no other device has it.

use crate::{
    Device, Entry, Sender, Table, TableId,
    entry::{Event, Holder},
};

#[derive(Debug, PartialEq, Eq)]
pub enum Removal {
    /// The game is in none of the device's lists.
    Needless,
    /// Others keep the game. Store this entry, then apply it.
    Leave(Box<Entry>),
    /// Delete the log. If that calls off a rematch, `offered_at` is the game before it.
    Delete { offered_at: Option<TableId> },
}

impl Table {
    /// The devices whose lists have this game. A device that lost its seat is among them, so that
    /// it finds out.
    pub fn listed_by(&self) -> impl Iterator<Item = &Device> {
        let unseated = self.unseated.iter().map(|former| &former.device);
        self.members().chain(unseated).filter(|device| !self.removed_by.contains(device))
    }

    pub fn removal(&self, sender: Sender, now: u64) -> Removal {
        let device = &sender.device;
        if !self.listed_by().any(|each| each == device) {
            Removal::Needless
        } else if self.is_member(device) && self.rematch_offered_by().is_some() {
            Removal::Delete { offered_at: self.previous.clone() }
        } else if !self.is_kept_by_another(device) {
            Removal::Delete { offered_at: None }
        } else {
            Removal::Leave(Box::new(Entry { at: now, by: Some(sender), event: Event::Removed }))
        }
    }

    /// Someone who has lost their seat keeps the game too, if they played in it.
    fn is_kept_by_another(&self, device: &Device) -> bool {
        let mut players = self.chairs().flat_map(|(seat, _)| self.choosers(seat));
        let keeps = |other: &Device| other != device && self.listed_by().any(|each| each == other);
        self.members().any(keeps) || players.any(|holder| holder.device().is_some_and(keeps))
    }

    /// Takes the game off a device's lists. If the game goes on, the device also leaves its seats,
    /// so that nobody waits for it.
    pub(crate) fn remove_for(&mut self, device: Device) -> Option<()> {
        if self.outcome().is_none() {
            if self.host == device {
                let stays = |each: &&Device| **each != device && !self.removed_by.contains(each);
                let heir = self.members().find(stays).cloned();
                match heir {
                    Some(heir) => self.host = heir,
                    // Nobody is left to play with, so no invitation gives a seat any longer.
                    None => self.freed.extend(self.position.seats()),
                }
            }
            let own = self.chairs().filter(|(_, chair)| chair.device() == Some(&device));
            let playing: Vec<_> =
                own.filter(|(_, chair)| !chair.has_resigned()).map(|(seat, _)| seat).collect();
            for seat in playing {
                self.reseat(seat, Holder::Open, device.clone())?;
            }
        }
        self.unseated.retain(|former| former.device != device);
        self.removed_by.push(device);
        Some(())
    }
}
