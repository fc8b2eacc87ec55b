//! Every message between a page and its platform, and their one dispatcher. Internal to Thinnai.
//!
//! Nothing here does I/O, reads a clock or makes its own randomness. A [`Platform`] supplies those.

#![allow(async_fn_in_trait, reason = "a platform in a Web Worker has futures that are not Send")]

mod gatherings;
mod lists;
mod message;
mod platform;
mod players;
mod practice;
mod request;
mod search;
mod session;
mod site;
mod study;
mod sync;
mod tab;
mod tables;
mod weight;

pub use gatherings::{
    messages::{Detail, GatheringAction, ListedGathering},
    requests::make,
};
pub use message::{NamedRecord, Reacted, Reaction, Reply, ServerMessage};
pub use platform::{
    Online, Platform,
    allowance::{Allowance, Expense},
    gatherings::{FollowGathering, HoldGathering, KeepsGatherings},
    lists::{KeepsLists, Look, TableFilter},
    names::{ErasesNames, Erasure, Excerpt},
    offers::{KeepsOffers, Offer, Offerer},
    people::{KeepsPeople, Meeting},
    players::{Change, KeepsPlayers, KnownDevice, Link, PushEndpoint},
    practice::{KeepsPractice, Notebooks},
    tables::{Appended, Hold, KeepsTables},
    unless_lost,
    uploads::KeepsUploads,
};
pub use players::{
    device::Device,
    forgetting::{check_may_forget, erasure, forget},
    messages::{DeviceView, LinkKind, LinkOwner, PlayerAction, PlayerView, Push},
    profile::Profile,
    requests::Caller,
};
pub use practice::messages::Spot;
pub use request::Request;
pub use search::{BotJob, Priority, Search};
pub use session::{Answer, Session};
pub use site::{DefaultRules, Site};
pub use tab::{
    browser::{Browser, LogChange, News, Written},
    server::{Server, Setback},
    syncing::SyncStatus,
    tables::Tab,
};
pub use tables::due::play_due;
pub use thinnai_ai::Limits;
pub use thinnai_table::{
    Alert, Appearance, Credits, Direction, Emblem, Entry, Fixture, GameResult, GatheringId,
    Identity, LONGEST_NAME, LevelScore, Mark, ON_DEVICE, Owner, Pass, Person, Player, Presence,
    Refusal, Secret, Sender, Summary, Table, TableId, Trail, Version, read_name,
};
