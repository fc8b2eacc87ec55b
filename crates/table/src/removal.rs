//! Getting rid of a game. It leaves one device's lists, and is deleted when nobody else wants it.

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
    /// The devices whose lists have this game. One that lost its seat is among them, to be told.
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
        } else if self.is_member(device) && self.other_keeper(device).is_none() {
            Removal::Delete { offered_at: None }
        } else {
            Removal::Leave(Box::new(Entry { at: now, by: Some(sender), event: Event::Removed }))
        }
    }

    /// A member other than this device who has not removed the game.
    fn other_keeper(&self, device: &Device) -> Option<&Device> {
        self.members().find(|each| *each != device && !self.removed_by.contains(each))
    }

    /// In a game that goes on, the device also leaves its seats, so that nobody waits for it.
    pub(crate) fn remove_for(&mut self, device: Device) -> Option<()> {
        if self.outcome().is_none() {
            if self.host == device {
                self.host = self.other_keeper(&device)?.clone();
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
