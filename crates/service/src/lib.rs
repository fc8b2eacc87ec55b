//! Every message between a page and its platform, and their one dispatcher. Internal to Thinnai.
//!
//! Nothing here does I/O, reads a clock or makes its own randomness. A [`Platform`] supplies those.

mod automatic;
mod following;
mod gatherings;
mod lists;
mod message;
mod offers;
mod overview;
mod people;
mod platform;
mod players;
mod practice;
mod profile;
mod request;
mod search;
mod session;
mod site;
mod study;
mod tables;
mod weight;

pub use automatic::{BotJob, play_due};
pub use gatherings::{Detail, GatheringAction, GatheringRequest, ListedGathering};
pub use message::{NamedRecord, Reacted, Reaction, Reply, ServerMessage};
pub use offers::{OFFER_KEY_LENGTH, Offerer};
pub use people::Meeting;
pub use platform::{Allowance, Appended, Expense, Hold, Look, Platform, TableFilter};
pub use players::{DeviceView, LinkKind, LinkOwner, PlayerAction, PlayerView, Push};
pub use practice::Notebooks;
pub use profile::Profile;
pub use request::Request;
pub use search::{Priority, Search};
pub use session::{Answer, Session};
pub use site::{DefaultRules, Site};
pub use tables::remove_for;
pub use thinnai_ai::Limits;
pub use thinnai_table::{
    Alert, Appearance, Credits, Direction, Emblem, Entry, Fixture, GameResult, GatheringId,
    Identity, LONGEST_NAME, LevelScore, Owner, Pass, Person, Player, Presence, Refusal, Secret,
    Sender, Summary, Table, TableId, Trail, Version, read_name,
};
