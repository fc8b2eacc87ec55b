//! The keys in a table's links, and its short code.

use serde::Serialize;
use thinnai_games::{Seat, record::plain_digit};
use ts_rs::TS;

use super::seating::Edition;
use crate::{Player, Refusal, Table, log::secret::CODE_DIGITS};

/// What a key allows. Each kind also allows watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Pass {
    /// Sitting in any open seat that has not been freed since the key was made.
    Invitation,
    Watch,
    /// Moving this seat to another device, once.
    Seat {
        seat: Seat,
    },
}

/// What a member of the table may hand out.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Keys {
    /// The key of the latest invitation, which gives any open seat.
    pub invitation: String,
    pub watch: String,
    /// The short code that leads to the latest invitation, while a seat is open.
    pub code: Option<String>,
}

impl Table {
    pub fn pass(&self, key: &str) -> Option<Pass> {
        let seats = self.seating.chairs().filter(|(_, chair)| chair.player().is_some());
        let mut passes = seats.map(|(seat, _)| Pass::Seat { seat }).chain([Pass::Watch]);
        let invitation = self.edition_of(key).map(|_| Pass::Invitation);
        invitation.or_else(|| passes.find(|&pass| self.keyring.is_key(key, &self.purpose(pass))))
    }

    /// Admits a player who has or had a seat or is challenged, or any other that has a valid key. In the second
    /// case it returns what the key allows.
    pub fn admit(&self, player: &Player, key: Option<&str>) -> Result<Option<Pass>, Refusal> {
        let is_challenged = self.challenged() == Some(player);
        if self.is_member(player) || self.seating.unseated(player).is_some() || is_challenged {
            return Ok(None);
        }
        self.pass(key.ok_or(Refusal::NotYourTable)?).map(Some).ok_or(Refusal::BadKey)
    }

    pub fn key(&self, pass: Pass) -> String {
        self.keyring.key(&self.purpose(pass))
    }

    /// The key that moves one of a player's seats. It never expires, so no client is given it: the
    /// service hands out an offer that stands for it.
    pub fn seat_key(&self, player: &Player, seat: Seat) -> Result<String, Refusal> {
        self.seating.check_holder(player, seat)?;
        if self.is_on_device() { Err(Refusal::OnDevice) } else { Ok(self.key(Pass::Seat { seat })) }
    }

    pub fn code(&self) -> Option<String> {
        self.has_open_seat().then(|| self.keyring.code(&in_edition("code", self.seating.edition())))
    }

    pub(crate) fn invitation(&self, edition: Edition) -> String {
        self.keyring.key(&in_edition("invitation", edition))
    }

    /// Which invitation a key is, if it is one.
    pub(crate) fn edition_of(&self, key: &str) -> Option<Edition> {
        (0..=self.seating.edition())
            .rfind(|&edition| self.keyring.is_key(key, &in_edition("invitation", edition)))
    }

    pub(crate) fn keys(&self, player: &Player) -> Option<Keys> {
        self.is_member(player).then(|| Keys {
            invitation: self.key(Pass::Invitation),
            watch: self.key(Pass::Watch),
            code: self.code(),
        })
    }

    fn purpose(&self, pass: Pass) -> String {
        match pass {
            Pass::Invitation => in_edition("invitation", self.seating.edition()),
            Pass::Watch => "watch".to_owned(),
            // A seat's key works for only one holder of one seat in one game.
            Pass::Seat { seat } => {
                let since = self.seating.get(seat).map_or(0, |chair| chair.since);
                format!("offered seat {seat} {since} {}", self.throws.commitment())
            }
        }
    }
}

/// The first edition has no number, as in the links that were sent before there could be others.
fn in_edition(purpose: &str, edition: Edition) -> String {
    if edition == 0 { purpose.to_owned() } else { format!("{purpose} {edition}") }
}

/// The code in what someone typed, which may have spaces, dashes, or Tamil or Devanagari digits.
pub fn read_code(typed: &str) -> Option<String> {
    let code: String =
        typed.chars().filter(|c| c.is_alphanumeric()).map(plain_digit).collect::<Option<_>>()?;
    (code.len() == CODE_DIGITS).then_some(code)
}
