//! The stored form of a table. Later releases must read these, so they are only ever added to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_games::{GameKind, Seat};

use crate::{Device, Seed, Version};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Milliseconds since 1970.
    pub(crate) at: u64,
    /// Absent when the table acted by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) by: Option<Sender>,
    #[serde(flatten)]
    pub(crate) event: Event,
}

/// A command's identity: the device that sent it, and the id that the device gave it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sender {
    pub device: Device,
    pub id: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Event {
    Created {
        game: GameKind,
        rules: String,
        position: String,
        seats: BTreeMap<Seat, Holder>,
        near: Seat,
        seed: Seed,
    },
    Played {
        action: String,
    },
    /// The moves made after version `to` are taken back.
    Undone {
        to: Version,
    },
    /// The seat's side concedes.
    Resigned {
        seat: Seat,
    },
    /// The seat resigned from a game of more than two sides, which goes on without it.
    HandedOver {
        seat: Seat,
        bot: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Holder {
    Person { device: Device },
    Computer { bot: String },
}
