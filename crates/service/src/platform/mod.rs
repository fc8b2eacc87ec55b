//! What the service needs from outside itself. Each subject's storage is a trait of its own.

pub(crate) mod allowance;
pub(crate) mod gatherings;
pub(crate) mod lists;
pub(crate) mod names;
pub(crate) mod offers;
pub(crate) mod people;
pub(crate) mod players;
pub(crate) mod practice;
pub(crate) mod tables;
pub(crate) mod uploads;

use thinnai_table::{Refusal, Secret};

use crate::{
    BotJob, ErasesNames, KeepsGatherings, KeepsLists, KeepsOffers, KeepsPeople, KeepsPlayers,
    KeepsPractice, KeepsTables, KeepsUploads, Site,
};

/// What the service runs on: a server, or a Worker on the player's own device. It supplies the time,
/// randomness, somewhere to search, and storage. Whatever it says of a player covers their aliases.
pub trait Platform: KeepsTables + KeepsLists + KeepsPractice + KeepsPeople + KeepsOffers {
    /// Whether this runs on the players' own device.
    const ON_DEVICE: bool = false;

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

/// A platform that many people reach, and so has players and gatherings.
pub trait Online: Platform + KeepsPlayers + KeepsGatherings + KeepsUploads + ErasesNames {}

impl<P: Platform + KeepsPlayers + KeepsGatherings + KeepsUploads + ErasesNames> Online for P {}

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
