//! A class, a club or a family that plays from one link, and its contests. Internal to Thinnai.
//!
//! Like a table, a gathering is its append-only log. Deciding a command yields an [`Entry`] and
//! changes nothing. Whatever else must happen, to its log or to its tables, is a [`Work`] that is
//! worked out from the state, so a restart forgets nothing and any server may do it.

mod command;
mod contest;
mod cut_off;
mod due;
mod entry;
mod forgetting;
mod friendly;
mod gathering;
mod keys;
mod member;
mod members;
mod merging;
mod rationing;
mod results;
mod uses;
mod view;
mod wall;

pub use command::{Command, Decision, Founding};
pub use contest::{MOST_IN_ROUND_ROBIN, MOST_ROUNDS, Plan, RoundView};
pub use cut_off::CUT_OFF_AFTER;
pub use due::{Tables, Work};
pub use entry::Entry;
pub use gathering::Gathering;
pub use keys::Ticket;
pub use member::MemberId;
pub use members::{MOST_MEMBERS, look_of};
pub use results::ContestGame;
pub use view::{GatheringView, Own};
pub use wall::{Board, Decided, Summons};
