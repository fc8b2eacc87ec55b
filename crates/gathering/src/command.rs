//! What people ask of a gathering, and whether they may.

use serde::Deserialize;
use thinnai_games::{GameKind, Position};
use thinnai_table::{Emblem, Identity, Presence, Refusal, Secret, Sender, Version};
use ts_rs::TS;

use crate::{
    Entry, Gathering, MemberId, Plan, contest::Verdict, entry::Event, keys::Pass, member::Status,
    members::needed_name,
};

/// The settings for a new gathering. `name` and `emblem` are its founder's.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Founding {
    pub title: String,
    pub game: GameKind,
    pub rules: Option<String>,
    pub name: String,
    pub emblem: Option<Emblem>,
}

/// Rounds and boards count from 1. A command names its round so that two organisers who press the
/// same button do not act on two rounds.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "GatheringCommand")]
pub enum Command {
    Join {
        name: String,
        #[ts(optional)]
        emblem: Option<Emblem>,
    },
    /// Becomes the member whose place the key is for.
    TakePlace {
        /// The member whom the sender is now, and who then leaves. A member must name themselves.
        #[ts(optional)]
        replacing: Option<MemberId>,
    },
    Leave {},
    /// Asks for a game with the next member who does, or stops asking.
    Seek {
        seeking: bool,
    },
    Enter {
        members: Vec<MemberId>,
    },
    Withdraw {
        member: MemberId,
    },

    Change {
        title: String,
        game: GameKind,
        rules: String,
    },
    Rename {
        member: MemberId,
        name: String,
    },
    Remove {
        member: MemberId,
    },
    Readmit {
        member: MemberId,
    },
    Appoint {
        member: MemberId,
        organiser: bool,
    },
    Door {
        open: bool,
    },
    ChangeLink {},
    OfferPlace {
        member: MemberId,
        offered: bool,
    },
    Delete {},

    Plan {
        plan: Plan,
        members: Vec<MemberId>,
    },
    Partner {
        members: [MemberId; 2],
    },
    StartRound {
        round: usize,
    },
    Pause {
        paused: bool,
    },
    EndRound {
        round: usize,
    },
    Rule {
        round: usize,
        board: usize,
        verdict: Verdict,
    },
    /// Ends the contest with the rounds that have been played.
    Finish {},
    Discard {
        contest: Version,
    },
}

#[derive(Debug, PartialEq)]
pub enum Decision {
    /// Store this entry, and let nobody see its effect before then.
    Append(Box<Entry>),
    /// The command was accepted before, or what it asks is so already, as of this version.
    Repeated(Version),
}

impl Founding {
    /// The first entry of the gathering's log.
    pub fn into_entry(self, sender: Sender, secret: Secret, now: u64) -> Result<Entry, Refusal> {
        let event = Event::Created {
            title: needed_name(&self.title)?,
            usual: Position::new(self.game, self.rules.as_deref(), None)?,
            secret,
            name: Some(needed_name(&self.name)?),
            emblem: self.emblem,
        };
        Ok(Entry { at: now, by: Some(sender), event })
    }
}

impl Gathering {
    /// Decides the command that a player sent with this id, and with the key from their link.
    pub fn decide(
        &self,
        (identity, id, key): (&Identity, &str, Option<&str>),
        command: &Command,
        presence: &Presence,
        now: u64,
    ) -> Result<Decision, Refusal> {
        let sender = Sender { player: identity.player.clone(), id: id.to_owned() };
        // This comes first, since the command itself may have ended the player's membership.
        if let Some(version) = self.made_by(&sender) {
            return Ok(Decision::Repeated(version));
        }
        let event = match (command, self.admit(identity, key)?, self.pass(key)) {
            (Command::Join { .. }, Some(_), _) => None,
            (Command::Join { name, emblem }, None, Some(Pass::Join)) => {
                Some(self.joining(identity, name, *emblem)?)
            }
            (&Command::TakePlace { replacing }, own, Some(Pass::Place(member))) => {
                Some(self.taking_place(member, own, replacing)?)
            }
            (Command::Join { .. } | Command::TakePlace { .. }, ..) => return Err(Refusal::BadKey),
            (_, None, _) => return Err(Refusal::NotAMember),
            (_, Some(own), _) => self.members_event(own, command, presence)?,
        };
        let Some(event) = event else { return Ok(Decision::Repeated(self.version)) };
        self.check_room(&event, self.is_organiser(identity), now)?;
        Ok(Decision::Append(Entry { at: now, by: Some(sender), event }.into()))
    }

    /// There is no event if what the command asks is so already.
    fn members_event(
        &self,
        own: MemberId,
        command: &Command,
        presence: &Presence,
    ) -> Result<Option<Event>, Refusal> {
        let is_own_affair = match command {
            Command::Leave {} | Command::Seek { .. } => true,
            Command::Enter { members } => *members == [own],
            Command::Withdraw { member } => *member == own,
            _ => false,
        };
        if !is_own_affair && !self.members[own].organiser {
            return Err(Refusal::NotOrganiser);
        }
        let event = match *command {
            Command::Leave {} => {
                self.check_not_last_organiser(own).map(|()| Event::Left { member: own })?
            }
            Command::Seek { seeking } => return self.seeking(own, seeking, presence),
            Command::Change { ref title, game, ref rules } => {
                let usual = Position::new(game, Some(rules), None)?;
                Event::Changed { title: needed_name(title)?, usual }
            }
            Command::Rename { member, ref name } => self.renaming(member, name)?,
            Command::Remove { member } => {
                self.check_not_last_organiser(member).map(|()| Event::Removed { member })?
            }
            Command::Readmit { member } => {
                let status = self.members.get(member).ok_or(Refusal::NoSuchMember)?.status;
                return Ok((status == Status::Removed).then_some(Event::Readmitted { member }));
            }
            Command::Appoint { member, organiser } => {
                self.find(member)?;
                (!organiser).then(|| self.check_not_last_organiser(member)).transpose()?;
                Event::Appointed { member, organiser }
            }
            Command::Door { open } => {
                return Ok((open != self.is_open).then_some(Event::Door { open }));
            }
            Command::ChangeLink {} => Event::LinkChanged,
            Command::OfferPlace { member, offered } => {
                let is_news = self.find(member)?.offer.is_some() || offered;
                let event = Event::PlaceOffered { member, offered, organiser: Some(own) };
                return Ok(is_news.then_some(event));
            }
            Command::Delete {} => Event::Deleted,
            _ => return self.contest_event(command),
        };
        Ok(Some(event))
    }
}
