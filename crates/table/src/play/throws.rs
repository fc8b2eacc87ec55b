//! Throws that can be checked. `docs/throws.md` gives the construction.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_games::{Seat, fair, record};
use ts_rs::TS;

use crate::{Player, Refusal, Table, log::entry::Event};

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

impl Table {
    pub(crate) fn commitment(&self) -> String {
        hex::encode(fair::commitment(self.seed.bytes()))
    }

    pub(crate) fn proof(&self) -> Option<Proof> {
        self.proves_throws().then(|| Proof {
            commitment: self.commitment(),
            salts: self.salts.clone(),
            awaited: self.unsalted().collect(),
            seed: self.outcome().map(|_| hex::encode(self.seed.bytes())),
        })
    }

    pub(crate) fn proof_for_record(&self) -> Option<record::Proof> {
        let proof = || record::Proof { seed: *self.seed.bytes(), salts: self.salts_in_order() };
        (self.proves_throws() && self.salts_fixed && self.outcome().is_some()).then(proof)
    }

    fn salts_in_order(&self) -> Vec<fair::Bytes> {
        self.chairs().filter_map(|(seat, _)| Some(self.salts.get(&seat)?.0)).collect()
    }

    fn proves_throws(&self) -> bool {
        self.position.kind().profile().has_throws && !self.offline
    }

    pub(crate) fn unsalted(&self) -> impl Iterator<Item = Seat> {
        let gathering = self.proves_throws() && !self.salts_fixed && self.outcome().is_none();
        self.chairs()
            .filter(move |(seat, chair)| {
                gathering && chair.bot().is_none() && !self.salts.contains_key(seat)
            })
            .map(|(seat, _)| seat)
    }

    pub(crate) fn salting(&self, player: &Player, salt: Salt) -> Result<Event, Refusal> {
        let wanted = self.unsalted().any(|seat| self.plays(player, seat));
        wanted.then_some(Event::Salted { salt }).ok_or(Refusal::NoSaltWanted)
    }

    /// The throw that is due. It depends only on how many came before, so the same throw comes
    /// again after an undo.
    pub(crate) fn next_throw(&self) -> Result<String, Refusal> {
        let thrown = self.history.moves().iter().filter(|played| played.is_throw()).count();
        let fall = fair::fall(self.seed.bytes(), &self.salts_in_order(), thrown);
        let throw = self.position.throw_for(fall).ok_or(Refusal::NoThrowDue)?;
        self.unsalted().next().map_or(Ok(throw), |_| Err(Refusal::NotReady))
    }
}
