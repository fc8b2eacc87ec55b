//! The keys in a gathering's links, their short codes, and whom they let in.

use serde::Serialize;
use thinnai_table::{Identity, Refusal};
use ts_rs::TS;

use crate::{Gathering, MemberId, member::Status};

/// What a key allows. Either kind also allows looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Join,
    /// Becoming this member, once.
    Place(MemberId),
}

/// A key, and the short code that leads to it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ticket {
    pub key: String,
    pub code: String,
}

impl Gathering {
    /// What each key that works now allows, and what it is derived for. An offer lasts only while
    /// whoever made it is an organiser.
    fn purposes(&self) -> impl Iterator<Item = (Pass, String)> {
        let places = self.current().filter_map(|(number, member)| {
            let offer = member.offer.filter(|offer| self.members[offer.by].organiser)?;
            Some((Pass::Place(number), format!("offered place {}", offer.version)))
        });
        let link = (Pass::Join, format!("link {}", self.edition));
        [link].into_iter().chain(places).filter(|_| !self.is_deleted)
    }

    fn purpose(&self, pass: Pass) -> Option<String> {
        self.purposes().find(|(each, _)| *each == pass).map(|(_, purpose)| purpose)
    }

    /// The link and code to join by.
    pub fn ticket(&self) -> Option<Ticket> {
        let purpose = self.purpose(Pass::Join)?;
        let code = self.secret.code(&format!("code of {purpose}"));
        Some(Ticket { key: self.secret.key(&purpose), code })
    }

    /// The key to a place that this player has offered. It never expires, so no client is given it:
    /// the service hands out an offer that stands for it.
    pub fn place_key(&self, member: MemberId, offerer: &Identity) -> Option<String> {
        let by = self.members.get(member)?.offer?.by;
        let purpose = self.purpose(Pass::Place(member));
        Some(self.secret.key(&purpose.filter(|_| self.member(offerer) == Some(by))?))
    }

    pub(crate) fn pass(&self, key: Option<&str>) -> Option<Pass> {
        let key = key?;
        self.purposes().find(|(_, purpose)| self.secret.is_key(key, purpose)).map(|(pass, _)| pass)
    }

    /// Admits a member, or anyone else who has a key and has not been removed. Returns their number.
    pub fn admit(
        &self,
        identity: &Identity,
        key: Option<&str>,
    ) -> Result<Option<MemberId>, Refusal> {
        let is_removed = |number: MemberId| self.members[number].status == Status::Removed;
        if self.is_deleted {
            return Err(Refusal::NoSuchGathering);
        } else if let Some(member) = self.member(identity) {
            return Ok(Some(member));
        }
        match self.pass(key) {
            // The duplicate that a pupil made on a new device may have been removed.
            Some(Pass::Place(_)) => Ok(None),
            _ if self.numbers_of(identity).any(is_removed) => Err(Refusal::Barred),
            Some(Pass::Join) => Ok(None),
            None => Err(Refusal::NotAMember),
        }
    }
}
