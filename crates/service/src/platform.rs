//! What the service needs from outside itself. Each subject's storage is a trait beside its rules.

use thinnai_table::{Refusal, Secret};

use crate::{
    BotJob, ErasesNames, KeepsGatherings, KeepsLists, KeepsOffers, KeepsPeople, KeepsPlayers,
    KeepsPractice, KeepsTables, Site,
};

/// What the service runs on: a server, or a Worker on the player's own device. It supplies the time,
/// randomness, somewhere to search, and storage. Whatever it says of a player covers their aliases.
pub trait Platform: KeepsTables + KeepsLists + KeepsPractice + KeepsPeople + KeepsOffers {
    /// Whether this runs on the players' own device.
    const OFFLINE: bool = false;

    /// The time, in milliseconds since 1970.
    fn now(&self) -> u64;

    fn fresh_secret(&self) -> Result<Secret, Refusal>;

    /// Where other devices can reach this platform, if it knows.
    fn address(&self) -> Option<String>;

    /// Runs a bot's search where it holds up nothing else. Dropping the future may stop it.
    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal>;

    fn site(&self) -> Site {
        Site::default()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// Someone else changed the stored table first. Hold the table again, and decide again.
    Raced,
}

impl From<bool> for Appended {
    fn from(is_stored: bool) -> Self {
        if is_stored { Self::Stored } else { Self::Raced }
    }
}

/// The things that a platform may ration.
#[derive(Clone, Copy, Debug)]
pub enum Expense {
    /// A message of this many bytes.
    Message(usize),
    Reaction,
    /// This many tables at once, or none of them.
    Tables(usize),
    /// A table at which the computer searches.
    Searches,
    /// A try at a short code, or at a link to a player.
    Code,
    /// A place for a watcher, when this many are watching already.
    Watcher(usize),
}

/// What one connection may still spend.
pub trait Allowance {
    fn spend(&self, expense: Expense) -> Result<(), Refusal>;
}

/// A platform that many people reach, and so has players and gatherings.
pub trait Online: Platform + KeepsPlayers + KeepsGatherings + ErasesNames {}

impl<P: Platform + KeepsPlayers + KeepsGatherings + ErasesNames> Online for P {}

/// A new key of 32 hexadecimal digits.
pub(crate) fn fresh_key(platform: &impl Platform) -> Result<String, Refusal> {
    Ok(hex::encode(&platform.fresh_secret()?.derive("key")[..16]))
}

/// What is damaged, or gone, must not hold up the rest.
pub fn unless_lost<T>(read: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
    match read {
        Err(Refusal::Damaged | Refusal::NoSuchTable | Refusal::NoSuchGathering) => Ok(None),
        read => read.map(Some),
    }
}
