//! Keeping players: their devices, profiles and links.

use serde::{Deserialize, Serialize};
use thinnai_table::{Identity, Player, Refusal};

use crate::{
    Appended,
    players::{device::Device, messages::LinkKind, profile::Profile},
};

pub trait KeepsPlayers {
    /// The right to make the next change. Whatever is read after it is taken is up to date.
    type Turn;

    async fn identify(&self, device: &Device) -> Result<Identity, Refusal>;

    /// The latest seen is first.
    async fn devices(&self, player: &Player) -> Result<Vec<KnownDevice>, Refusal>;

    async fn profile(&self, player: &Player) -> Result<Profile, Refusal>;

    async fn link(&self, hash: &str) -> Result<Option<Link>, Refusal>;

    async fn recovery_made_at(&self, player: &Player) -> Result<Option<u64>, Refusal>;

    /// Whether anything is kept of a player, in a game or outside one.
    async fn is_known(&self, player: &Player) -> Result<bool, Refusal>;

    async fn take_turn(&self) -> Result<Self::Turn, Refusal>;

    /// Makes these changes together, unless another server has changed any player since the turn
    /// was taken. Then it tells the player's connections.
    async fn change_players(
        &self,
        turn: Self::Turn,
        player: &Player,
        changes: Vec<Change>,
    ) -> Result<Appended, Refusal>;

    fn may_push_to(&self, endpoint: &PushEndpoint) -> bool;

    /// The public key that a browser subscribes with.
    async fn push_key(&self) -> Result<String, Refusal>;
}

pub enum Change {
    /// Stores a device if it is new, and notes that it has been seen.
    NoteDevice {
        device: Device,
        label: Option<String>,
        at: u64,
    },
    SetProfile(Player, Profile),
    SetEndpoint(Device, Option<PushEndpoint>),
    AddLink {
        hash: String,
        player: Player,
        made_at: u64,
        expires_at: Option<u64>,
    },
    CancelLinks(Player, LinkKind),
    /// The link is used up, unless it is a recovery link.
    UseLink {
        hash: String,
        device: Device,
    },
    NoteRecoverySeen(Device),
    /// Cancels a player's recovery links, and has their devices ask for another.
    LoseRecovery(Player),
    /// Makes `alias` an alias of `player`, who gets all their devices, recovery links and mutes.
    Join {
        alias: Player,
        player: Player,
    },
    /// Makes a device the first of a new player.
    SignOut {
        device: Device,
        newcomer: Player,
    },
    /// Deletes what only the player could see.
    ErasePrivate(Player),
    /// Deletes all that is kept of a player outside their games, and queues them to be forgotten.
    Forget {
        identity: Identity,
        at: u64,
    },
}

#[derive(Clone)]
pub struct KnownDevice {
    pub device: Device,
    pub label: Option<String>,
    /// It is 0 from when the device is signed out until it next has something to keep.
    pub seen_at: u64,
    pub subscribed: bool,
    pub knows_recovery: bool,
    pub lost_recovery: bool,
}

#[derive(Clone)]
pub struct Link {
    pub player: Player,
    /// A recovery link has none.
    pub expires_at: Option<u64>,
    pub used_by: Option<Device>,
}

/// Where a device's notifications go. Databases hold this, so it is only ever added to.
#[derive(Clone, Serialize, Deserialize)]
pub struct PushEndpoint {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    pub language: String,
    /// The host that the device reached this server at.
    pub site: String,
}
