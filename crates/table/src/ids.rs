use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::Sender;

/// The number of entries in a table's log.
pub type Version = u32;

/// In bytes.
pub const LONGEST_REQUEST_ID: usize = 64;
/// The id of a table that is played on a device begins like this. A device chooses its ids, and this
/// keeps it from taking any that a server will want.
pub const ON_DEVICE: &str = "own-";
const ID_BYTES: usize = 10;

/// Someone who plays, at any number of devices. This is a hash of their first device's secret, so a
/// stored log cannot be used to pose as them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Player(String);

impl Player {
    pub fn holding(secret: &[u8]) -> Self {
        Self(hex::encode(&Sha256::digest(secret)[..16]))
    }

    /// A stand-in for every visitor who has an invitation, and has yet to choose between sitting
    /// and watching. No secret hashes to it.
    pub fn at_the_door() -> Self {
        Self("door".to_owned())
    }

    /// The one player that a device's own logs name. A server puts the real one in their place.
    pub fn on_device() -> Self {
        Self::holding(b"offline")
    }

    /// What clients know this id by. It tells them nothing of the id itself.
    pub fn handle(&self) -> String {
        hex::encode(&Sha256::digest(format!("handle {}", self.0))[..10])
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Player {
    fn from(id: String) -> Self {
        Self(id)
    }
}

impl Sender {
    /// For an entry that no request asked for. No request has an empty id, so none is taken for it.
    pub fn unasked(player: &Player) -> Self {
        Self { player: player.clone(), id: String::new() }
    }

    /// An eight-byte hash that tells one log's commands apart. It is never 0.
    pub fn fingerprint(&self) -> u64 {
        let hash = Sha256::new().chain_update(&self.player.0).chain_update(&self.id).finalize();
        hash.first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes)) | 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct TableId(String);

impl TableId {
    /// The same request always names the same table, so resending it makes no second one.
    pub fn created_by(sender: &Sender) -> Self {
        Self::derived_from(&format!("{}/{}", sender.player.0, sender.id))
    }

    /// The same, for a table that is played on a device.
    pub fn on_device(sender: &Sender) -> Self {
        Self(format!("{ON_DEVICE}{}", Self::created_by(sender)))
    }

    pub fn derived_from(text: &str) -> Self {
        Self(hex::encode(&Sha256::digest(text)[..ID_BYTES]))
    }

    pub fn is_on_device(&self) -> bool {
        self.0.starts_with(ON_DEVICE) && self.is_well_formed()
    }

    pub(crate) fn is_well_formed(&self) -> bool {
        let digits = self.0.strip_prefix(ON_DEVICE).unwrap_or(&self.0);
        hex::decode_to_slice(digits, &mut [0; ID_BYTES]).is_ok()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for TableId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// All that a table knows of the gathering that it was made in.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct GatheringId(String);

impl GatheringId {
    /// The same request always names the same gathering, so resending it makes no second one.
    pub fn created_by(sender: &Sender) -> Self {
        Self(TableId::derived_from(&format!("gathering {}/{}", sender.player.0, sender.id)).0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for GatheringId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

/// Whose a table is. A contest's tables are its gathering's, and any other is a player's.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Owner {
    Player(Player),
    Gathering(GatheringId),
}

/// Both kinds are stored as one string. No player's id begins like this.
const GATHERING: &str = "gathering ";

impl Owner {
    pub fn player(&self) -> Option<&Player> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    pub(crate) fn as_sender(&self) -> Sender {
        Sender::unasked(&Player(self.clone().into()))
    }
}

impl From<String> for Owner {
    fn from(stored: String) -> Self {
        match stored.strip_prefix(GATHERING) {
            Some(id) => Self::Gathering(GatheringId(id.to_owned())),
            None => Self::Player(Player(stored)),
        }
    }
}

impl From<Owner> for String {
    fn from(owner: Owner) -> Self {
        match owner {
            Owner::Player(player) => player.0,
            Owner::Gathering(id) => format!("{GATHERING}{}", id.0),
        }
    }
}
