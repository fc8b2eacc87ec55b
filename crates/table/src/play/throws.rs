//! Throws that can be checked. `docs/throws.md` gives the construction.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_games::{Seat, fair, record};
use ts_rs::TS;

use crate::{
    Player, Refusal, Secret, Table,
    log::{entry::Event, history::Played},
};

/// A player's random contribution to the throws: 32 bytes, as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Salt(
    #[serde(with = "hex")]
    #[ts(type = "string")]
    [u8; 32],
);

/// What anyone needs to check a game's throws.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Proof {
    /// The SHA-256 of the seed.
    pub commitment: String,
    pub salts: BTreeMap<Seat, Salt>,
    /// The seats whose salt the first throw is waiting for.
    pub awaited: Vec<Seat>,
    /// The seed behind the throws. It is null until the game is over.
    pub seed: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Throws {
    seed: Secret,
    salts: BTreeMap<Seat, Salt>,
    /// The first throw fixes the salts, even if it is later undone.
    are_salts_fixed: bool,
    /// A seed that is kept on the players' own device would prove nothing.
    is_on_device: bool,
}

impl Throws {
    pub fn new(seed: Secret, is_on_device: bool) -> Self {
        Self { seed, salts: BTreeMap::new(), are_salts_fixed: false, is_on_device }
    }

    pub fn commitment(&self) -> String {
        hex::encode(fair::commitment(self.seed.bytes()))
    }

    pub fn is_on_device(&self) -> bool {
        self.is_on_device
    }

    /// The seed for a bot's choice at this move. It tells nothing about any throw.
    pub fn seed_for_choice(&self, moves: usize) -> u64 {
        self.seed.derive_number(&format!("choice {moves}"))
    }

    pub fn note(&mut self, played: Played) {
        self.are_salts_fixed |= played.is_throw();
    }

    /// A seat's new holder gives their own salt, if there is still time.
    pub fn drop_salt(&mut self, seat: Seat) {
        if !self.are_salts_fixed {
            self.salts.remove(&seat);
        }
    }
}

impl Table {
    pub(crate) fn add_salt(&mut self, player: &Player, salt: Salt) {
        let own: Vec<_> =
            self.unsalted().filter(|&seat| self.seating.plays(player, seat)).collect();
        self.throws.salts.extend(own.into_iter().map(|seat| (seat, salt)));
    }

    pub(crate) fn proof(&self) -> Option<Proof> {
        self.proves_throws().then(|| Proof {
            commitment: self.throws.commitment(),
            salts: self.throws.salts.clone(),
            awaited: self.unsalted().collect(),
            seed: self.outcome().map(|_| hex::encode(self.throws.seed.bytes())),
        })
    }

    pub(crate) fn proof_for_record(&self) -> Option<record::Proof> {
        let proof =
            || record::Proof { seed: *self.throws.seed.bytes(), salts: self.salts_in_order() };
        (self.proves_throws() && self.throws.are_salts_fixed && self.outcome().is_some())
            .then(proof)
    }

    fn salts_in_order(&self) -> Vec<fair::Bytes> {
        self.seating
            .chairs()
            .filter_map(|(seat, _)| Some(self.throws.salts.get(&seat)?.0))
            .collect()
    }

    fn proves_throws(&self) -> bool {
        self.position.kind().profile().has_throws && !self.throws.is_on_device
    }

    pub(crate) fn unsalted(&self) -> impl Iterator<Item = Seat> {
        let is_wanted =
            self.proves_throws() && !self.throws.are_salts_fixed && self.outcome().is_none();
        self.seating
            .chairs()
            .filter(move |(seat, chair)| {
                is_wanted && chair.bot().is_none() && !self.throws.salts.contains_key(seat)
            })
            .map(|(seat, _)| seat)
    }

    pub(crate) fn salting(&self, player: &Player, salt: Salt) -> Result<Event, Refusal> {
        let wanted = self.unsalted().any(|seat| self.seating.plays(player, seat));
        wanted.then_some(Event::Salted { salt }).ok_or(Refusal::NoSaltWanted)
    }

    /// The throw that is due. It depends only on how many came before, so the same throw comes
    /// again after an undo.
    pub(crate) fn next_throw(&self) -> Result<String, Refusal> {
        let thrown = self.history.moves().iter().filter(|played| played.is_throw()).count();
        let fall = fair::fall(self.throws.seed.bytes(), &self.salts_in_order(), thrown);
        let throw = self.position.throw_for(fall).ok_or(Refusal::NoThrowDue)?;
        self.unsalted().next().map_or(Ok(throw), |_| Err(Refusal::NotReady))
    }
}
