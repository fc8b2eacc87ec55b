//! What people ask of a table, and whether they may.

use serde::Deserialize;
use thinnai_games::{Seat, Turn};
use ts_rs::TS;

use crate::{Device, Entry, Refusal, Sender, Table, Version, entry::Event};

/// Who plays on for a colour that resigns from a game of three or four sides.
const STAND_IN: &str = "casual";

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Command {
    Play { action: String },
    Throw {},
    Undo {},
    Resign { seat: Seat },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Decision {
    /// Store this entry, then apply it.
    Append(Box<Entry>),
    /// The command was accepted before, and made this version.
    Repeated(Version),
}

impl Table {
    /// Decides a command that its sender based on version `seen`.
    pub fn decide(
        &self,
        sender: Sender,
        seen: Version,
        command: &Command,
        now: u64,
    ) -> Result<Decision, Refusal> {
        let device = &sender.device;
        if !self.admits(device) {
            return Err(Refusal::NotYourTable);
        }
        if let Some(&version) = self.answered.get(&sender) {
            return Ok(Decision::Repeated(version));
        }
        if seen > self.version {
            return Err(Refusal::UnknownVersion);
        }
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let event = match command {
            Command::Resign { seat } => self.resignation(device, *seat)?,
            // Legality is not enough: after a grace, a second tap on "throw" is legal too.
            _ if seen < self.moved_at => return Err(Refusal::Stale),
            Command::Undo {} => {
                Event::Undone { to: self.undo_target(device).ok_or(Refusal::NothingToUndo)? }
            }
            Command::Throw {} => {
                self.own_turn(device)?;
                Event::Played { action: self.next_throw().ok_or(Refusal::NoThrowDue)? }
            }
            Command::Play { action } => match self.own_turn(device)? {
                Turn::Chance(_) => return Err(Refusal::ThrowDue),
                _ => Event::Played { action: self.position.preview(action)?.action },
            },
        };
        Ok(Decision::Append(Box::new(Entry { at: now, by: Some(sender), event })))
    }

    pub(crate) fn own_turn(&self, device: &Device) -> Result<Turn, Refusal> {
        let turn = self.position.turn();
        let own = turn.seat().is_some_and(|seat| self.holds(device, seat));
        own.then_some(turn).ok_or(Refusal::NotYourTurn)
    }

    fn resignation(&self, device: &Device, seat: Seat) -> Result<Event, Refusal> {
        if !self.holds(device, seat) {
            Err(Refusal::NotYourSeat { seat })
        } else if self.position.sides().len() > 2 {
            Ok(Event::HandedOver { seat, bot: STAND_IN.to_owned() })
        } else {
            Ok(Event::Resigned { seat })
        }
    }

    /// The version before the device's last choice, if that can be taken back. Between people it
    /// cannot once a later throw has been seen.
    pub(crate) fn undo_target(&self, device: &Device) -> Option<Version> {
        if self.outcome().is_some() {
            return None;
        }
        let throws_are_final = self.people_oppose();
        let mut undoable =
            self.history.iter().rev().take_while(|played| !(throws_are_final && played.is_throw()));
        let choice = undoable.find(|played| {
            matches!(played.before.turn(), Turn::Choice(seat) if self.holds(device, seat))
                && played.before.forced_pass().is_none()
        })?;
        Some(choice.version - 1)
    }
}
