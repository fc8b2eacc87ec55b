//! The keys in a gathering's links, their short codes, and whom they let in.

use serde::Serialize;
use thinnai_table::{Identity, Refusal};
use ts_rs::TS;

use crate::{Gathering, MemberId, members::Status};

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
    /// What each key that works now allows, and what it is derived for.
    fn purposes(&self) -> impl Iterator<Item = (Pass, String)> {
        let places = self.current().filter_map(|(number, member)| {
            Some((Pass::Place(number), format!("place {}", member.offered_at?)))
        });
        let link = (Pass::Join, format!("link {}", self.edition));
        [link].into_iter().chain(places).filter(|_| !self.is_deleted)
    }

    pub(crate) fn passes(&self) -> impl Iterator<Item = (Pass, Ticket)> {
        self.purposes().map(|(pass, purpose)| {
            let code = self.secret.code(&format!("code of {purpose}"));
            (pass, Ticket { key: self.secret.key(&purpose), code })
        })
    }

    /// Every key that works now.
    pub fn tickets(&self) -> impl Iterator<Item = Ticket> {
        self.passes().map(|(_, ticket)| ticket)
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
