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
mod tables;
mod weight;

pub use gatherings::{
    messages::{Detail, GatheringAction, ListedGathering},
    requests::make,
    storage::{FollowGathering, HoldGathering, KeepsGatherings},
};
pub use lists::storage::{KeepsLists, Look, TableFilter};
pub use message::{NamedRecord, Reacted, Reaction, Reply, ServerMessage};
pub use platform::{Allowance, Appended, Expense, Online, Platform, unless_lost};
pub use players::{
    device::Device,
    forgetting::{ErasesNames, Erasure, Excerpt, check_may_forget, erasure, forget},
    messages::{DeviceView, LinkKind, LinkOwner, PlayerAction, PlayerView, Push},
    offers::{KeepsOffers, Offer, Offerer},
    people::{KeepsPeople, Meeting},
    profile::Profile,
    requests::Caller,
    storage::{Change, KeepsPlayers, KnownDevice, Link, PushEndpoint},
};
pub use practice::{KeepsPractice, Notebooks};
pub use request::Request;
pub use search::{Priority, Search};
pub use session::{Answer, Session};
pub use site::{DefaultRules, Site};
pub use tables::{
    due::{BotJob, play_due},
    storage::{Hold, KeepsTables},
};
pub use thinnai_ai::Limits;
pub use thinnai_table::{
    Alert, Appearance, Credits, Direction, Emblem, Entry, Fixture, GameResult, GatheringId,
    Identity, LONGEST_NAME, LevelScore, Owner, Pass, Person, Player, Presence, Refusal, Secret,
    Sender, Summary, Table, TableId, Trail, Version, read_name,
};
