//! The messages about a player's profile, devices, links and notifications.

use serde::{Deserialize, Serialize};
use thinnai_games::GameKind;
use thinnai_table::{Emblem, Notice, TableId};
use ts_rs::TS;

use crate::Profile;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum PlayerAction {
    /// Makes the edits that turned `was` into `now`, if there are any.
    Sync {
        was: Profile,
        now: Profile,
    },
    /// Makes a link, in place of any other of its kind.
    MakeLink {
        kind: LinkKind,
    },
    CancelLink {
        kind: LinkKind,
    },
    /// Asks whose a link is, and leaves it unused.
    ReadLink {
        key: String,
    },
    /// Becomes the link's player. Whatever this player has goes along.
    UseLink {
        key: String,
    },
    SignOut {
        device: String,
    },
    /// Takes the address and keys of a browser's `PushSubscription`.
    Subscribe {
        endpoint: String,
        p256dh: String,
        auth: String,
        language: String,
    },
    Unsubscribe {},
    Forget {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    /// It works once, for a short time.
    Device,
    /// It works until it is replaced.
    Recovery,
}

/// Times are in milliseconds since 1970.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct PlayerView {
    pub profile: Profile,
    /// This device is first.
    pub devices: Vec<DeviceView>,
    /// When the recovery link was made, if there is one.
    #[ts(type = "number | null")]
    pub recovery_made_at: Option<u64>,
    /// Whether it has died with a device that was signed out, and no other has been made.
    pub recovery_lost: bool,
    /// The `applicationServerKey` to subscribe with.
    pub push_key: String,
    /// The key of a link that this request has made. It is never told again.
    pub key: Option<String>,
    /// The answer to `read-link`.
    pub owner: Option<LinkOwner>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct DeviceView {
    pub id: String,
    pub label: Option<String>,
    /// When it last asked about its player, to within an hour.
    #[ts(type = "number")]
    pub seen_at: u64,
    pub subscribed: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LinkOwner {
    pub name: Option<String>,
    pub emblem: Option<Emblem>,
    /// Whether this device is theirs already.
    pub here: bool,
}

/// What a push message holds. A service worker may be older than the server that sends it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Push {
    pub table: TableId,
    pub language: String,
    #[serde(flatten)]
    pub notice: Notice,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Acquaintance {
    pub id: String,
    pub name: Option<String>,
    pub emblem: Option<Emblem>,
    /// The games that this player won and they did not, and the reverse.
    pub won: u32,
    pub lost: u32,
    /// The latest game with them, and its rules. It is null if this player has removed them all.
    pub latest: Option<(GameKind, String)>,
    /// The table of a challenge that they have yet to answer.
    pub challenge: Option<TableId>,
    pub muted: bool,
}
