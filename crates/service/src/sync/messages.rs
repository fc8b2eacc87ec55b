//! What a device and its server tell each other.

use serde::{Deserialize, Serialize};
use thinnai_games::Position;
use thinnai_table::{LevelScore, Mark, TableId, Version};
use ts_rs::TS;

/// The most entries in one upload.
pub(crate) const MOST_UPLOADED: usize = 200;
/// A listing has only this many finished games, and a device keeps no older one that the server has.
pub(crate) const FINISHED_LISTED: usize = 40;

#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum SyncAction {
    /// Asks what the server has. One `changed` follows when that is out of date.
    List {},
    /// Adds to a log that has got as far as `after`, or begins one.
    Upload {
        table: TableId,
        after: Option<Mark>,
        entries: Vec<String>,
    },
    /// Asks for the entries that follow `after`, or for them all if the log never got there.
    Download {
        table: TableId,
        after: Option<Mark>,
    },
    /// Removes a game, unless it has been played since the player removed it `at` this time.
    Remove {
        table: TableId,
        #[ts(type = "number")]
        at: u64,
    },
    ReadNotebook {},
    /// Stores the player's practice in place of the notebook that has this digest.
    KeepNotebook {
        replacing: String,
        text: String,
    },
}

/// The handles of a device, and of the player whose games it holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ownership {
    pub device: String,
    pub player: String,
}

/// What has become of the owner that a device named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum OwnerFate {
    /// The device is still theirs.
    Same,
    /// The device has been signed out, or its player forgotten.
    SignedOut,
    /// The device has lost its cookie, the server has lost its link, or it named nobody.
    Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Listing {
    pub fate: OwnerFate,
    pub owner: Ownership,
    /// Whether any other device has ever been joined to the player.
    #[serde(default)]
    pub has_other_devices: bool,
    /// Every game in progress that is this player's alone.
    pub in_progress: Vec<(TableId, Mark)>,
    /// The latest games that were finished on a device, the latest first.
    pub finished: Vec<(TableId, Mark)>,
    pub scores: Vec<LevelScore>,
    /// Whether the player is in a game with other people that is played without help.
    pub has_unhelped: bool,
    /// The positions from those games that they may not be helped with.
    #[ts(type = "unknown[]")]
    pub withheld: Vec<Position>,
    /// The digest of their practice, if that can be read.
    pub notebook: Option<String>,
}

/// The entries of a log that follow the version `after`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Log {
    pub after: Version,
    pub entries: Vec<String>,
    pub mark: Mark,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct StoredNotebook {
    pub text: String,
}
