//! The people whom a player has played: the score against each, challenging them and muting them.

use thinnai_table::{Identity, Person, Player, Refusal, Summary, TableId};

use super::messages::Acquaintance;
use crate::{Meeting, Platform, lists::pages::summaries};

pub(crate) struct People {
    /// The latest first.
    meetings: Vec<Meeting>,
    muted: Vec<Person>,
}

impl People {
    pub async fn of(platform: &impl Platform, identity: &Identity) -> Result<Self, Refusal> {
        let player = &identity.player;
        Ok(Self {
            meetings: platform.meetings(player).await?,
            muted: platform.muted(player).await?,
        })
    }

    /// Each person once, as they were last met.
    fn everyone(&self) -> Vec<&Person> {
        let mut people = Vec::<&Person>::new();
        for person in self.meetings.iter().map(|meeting| &meeting.person).chain(&self.muted) {
            match people.iter_mut().find(|known| known.player == person.player) {
                Some(known) if known.name.is_none() && person.name.is_some() => *known = person,
                Some(_) => {}
                None => people.push(person),
            }
        }
        people
    }

    fn find(&self, handle: &str) -> Result<&Person, Refusal> {
        let found = self.everyone().into_iter().find(|person| person.player.handle() == handle);
        found.ok_or(Refusal::UnknownPerson)
    }

    /// The id that someone goes by now, given one that a table knows them by.
    fn current<'a>(&'a self, id: &'a Player) -> &'a Player {
        self.meetings.iter().find(|it| it.known_as == *id).map_or(id, |it| &it.person.player)
    }

    pub fn is_muted(&self, id: &Player) -> bool {
        self.muted.iter().any(|person| person.player == *self.current(id))
    }

    fn challenge_of<'a>(
        &self,
        person: &Person,
        tables: &'a [(TableId, Summary)],
    ) -> Option<&'a TableId> {
        let is_for_them = |summary: &Summary| {
            summary.challenged().is_some_and(|id| *self.current(id) == person.player)
        };
        tables.iter().find(|(_, summary)| is_for_them(summary)).map(|(table, _)| table)
    }

    pub fn listed(&self, tables: &[(TableId, Summary)]) -> Vec<Acquaintance> {
        let acquaintance = |person: &Person| {
            let met = || self.meetings.iter().filter(|it| it.person.player == person.player);
            let count = |winners| met().filter(|it| it.winners == Some(winners)).count() as u32;
            Acquaintance {
                id: person.player.handle(),
                name: person.name.clone(),
                emblem: person.emblem,
                won: count([true, false]),
                lost: count([false, true]),
                latest: met().next().map(|it| (it.game, it.rules.clone())),
                challenge: self.challenge_of(person, tables).cloned(),
                muted: self.is_muted(&person.player),
            }
        };
        self.everyone().into_iter().map(acquaintance).collect()
    }
}

/// Whom a challenge is for. `table` is the one that it makes, which a resent request has made already.
pub(crate) async fn challenged(
    platform: &impl Platform,
    identity: &Identity,
    handle: &str,
    table: &TableId,
) -> Result<Person, Refusal> {
    let people = People::of(platform, identity).await?;
    let person = people.find(handle)?;
    match people.challenge_of(person, &summaries(platform, identity, 0).await?.0) {
        Some(earlier) if earlier != table => Err(Refusal::AlreadyChallenged),
        _ => Ok(person.clone()),
    }
}

pub(crate) async fn mute(
    platform: &impl Platform,
    identity: &Identity,
    handle: &str,
    muted: bool,
) -> Result<(), Refusal> {
    match People::of(platform, identity).await?.find(handle) {
        Ok(person) => platform.mute(&identity.player, person, muted).await,
        // Someone who was known only as muted is unknown when the request comes again.
        Err(_) if !muted => Ok(()),
        Err(refusal) => Err(refusal),
    }
}
