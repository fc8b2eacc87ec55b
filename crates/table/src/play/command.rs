//! What people ask of a table, and whether they may.

use serde::Deserialize;
use thinnai_games::{Seat, Turn};
use ts_rs::TS;

use crate::{
    Autoplay, Emblem, Entry, Player, Presence, Refusal, Salt, Sender, Table, Version,
    log::entry::Event,
};

/// The most entries in a log. It is over three times the longest game seen, and short enough to
/// replay without holding anyone up.
const LONGEST_LOG: Version = 20_000;
/// The extra entries that a full log allows for a rematch, which can be offered and turned down
/// again and again.
const MOST_AFTERWARDS: Version = 100;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Command {
    Play {
        action: String,
    },
    Throw {},
    /// Takes back the player's last choice, or asks the other players to allow it.
    Undo {},
    AnswerUndo {
        agree: bool,
    },
    Resign {
        seat: Seat,
    },
    /// Takes an open seat with the invitation's key, or moves a seat here with that seat's key.
    Sit {
        seat: Seat,
        key: String,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        emblem: Option<Emblem>,
        /// Whether the others should be told that a program plays the seat.
        #[ts(optional)]
        program: Option<bool>,
    },
    Name {
        seat: Seat,
        name: Option<String>,
    },
    Emblem {
        seat: Seat,
        emblem: Option<Emblem>,
    },
    /// Gives an open seat to the computer.
    Fill {
        seat: Seat,
        bot: String,
    },
    Reopen {
        seat: Seat,
    },
    StandIn {
        seat: Seat,
    },
    /// Takes the player's seats back from the computer.
    Return {},
    Salt {
        salt: Salt,
    },
    Rematch {},
    /// Makes the table one for days, or one for now.
    Pace {
        slow: bool,
    },
    Autoplay {
        autoplay: Autoplay,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Decision {
    /// Store this entry, and let nobody see its effect before then.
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
        presence: &Presence,
        now: u64,
    ) -> Result<Decision, Refusal> {
        let player = &sender.player;
        // This comes first, since the command itself may have ended the player's membership.
        if let Some(version) = self.made_by(&sender) {
            return Ok(Decision::Repeated(version));
        }
        match command {
            Command::Sit { key, .. } => drop(self.pass(key).ok_or(Refusal::BadKey)?),
            _ if !self.is_member(player) => return Err(Refusal::NotYourTable),
            _ => {}
        }
        if seen > self.version {
            return Err(Refusal::UnknownVersion);
        }
        self.check_referee_allows(command)?;
        let event = match command {
            Command::Rematch {} if self.outcome().is_none() => return Err(Refusal::GameNotOver),
            Command::Rematch {} => match self.rematches.begun() {
                Some(next) => return Ok(Decision::Repeated(next.version)),
                None if self.version >= LONGEST_LOG + MOST_AFTERWARDS => {
                    return Err(Refusal::LogFull);
                }
                None => {
                    Event::Rematched { next: self.is_on_device().then(|| self.rematch_id(&sender)) }
                }
            },
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Command::Resign { seat } => self.resignation(player, *seat)?,
            _ if self.version >= LONGEST_LOG => return Err(Refusal::LogFull),
            Command::Sit { .. } | Command::Reopen { .. } if self.is_on_device() => {
                return Err(Refusal::OnDevice);
            }
            Command::Sit { seat, key, name, emblem, program } => self.sitting(
                player,
                *seat,
                key,
                (name.as_deref(), *emblem),
                *program == Some(true),
            )?,
            Command::Name { seat, name } => self.naming(player, *seat, name.as_deref())?,
            &Command::Emblem { seat, emblem } => {
                self.seating.check_holder(player, seat)?;
                Event::EmblemChosen { seat, emblem }
            }
            Command::Fill { seat, bot } => self.filling(player, *seat, bot)?,
            Command::Reopen { seat } => self.reopening(player, *seat, presence, now)?,
            Command::StandIn { seat } => self.standing_in(player, *seat, presence, now)?,
            Command::Pace { slow } => self.pacing(player, *slow, presence)?,
            &Command::Autoplay { autoplay } => Event::AutoplayChosen { autoplay },
            Command::Return {} => self.returning(player)?,
            Command::Salt { salt } => self.salting(player, *salt)?,
            Command::AnswerUndo { agree } => self.answering(player, seen, *agree)?,
            // A command based on an old position is refused even if it is legal. Otherwise a double
            // tap on "throw" would throw twice after a grace.
            _ if seen < self.moved_at => return Err(Refusal::Stale),
            Command::Undo {} => self.undoing(player)?,
            Command::Throw {} => {
                self.own_turn(player)?;
                Event::Played { action: self.next_throw()? }
            }
            Command::Play { action } => match self.own_turn(player)? {
                Turn::Chance(_) => return Err(Refusal::ThrowDue),
                _ => Event::Played { action: self.position.preview(action)?.action },
            },
        };
        Ok(Decision::Append(Box::new(Entry { at: now, by: Some(sender), event })))
    }

    pub(crate) fn own_turn(&self, player: &Player) -> Result<Turn, Refusal> {
        let turn = self.position.turn();
        let own = turn.seat().is_some_and(|seat| self.seating.plays(player, seat));
        own.then_some(turn).ok_or(Refusal::NotYourTurn)
    }
}
