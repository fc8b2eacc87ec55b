//! One game in progress. Internal to Thinnai.
//!
//! A table is its append-only log: entry *n* makes version *n*. Deciding what a command or the
//! computer does yields an [`Entry`] and changes nothing; only [`Table::apply`] does, so its caller
//! can store an entry before anyone hears of it. Entries hold secrets, and clients get only views.

mod emblem;
mod identity;
mod ids;
mod log;
mod name;
mod play;
mod refusal;
mod seats;
mod table;
mod views;

pub use emblem::Emblem;
pub use identity::Identity;
pub use ids::{GatheringId, LONGEST_REQUEST_ID, ON_DEVICE, Owner, Player, TableId, Version};
pub use log::{
    copies::Mark,
    entry::{Entry, Sender},
    fixture::{Fixture, Terms},
    secret::Secret,
    setup::{SeatPlayer, Setup},
    trail::Trail,
};
pub use name::{LONGEST_NAME, is_invisible, read_name};
pub use play::{
    command::{Command, Decision},
    credits::Credits,
    due::Due,
    help::withheld_at,
    pace::Autoplay,
    rematch::Series,
    result::{GameResult, LevelScore},
    throws::Salt,
};
pub use refusal::Refusal;
pub use seats::{
    appearance::Appearance,
    challenge::{Challenge, Person},
    commands::STAND_IN,
    keys::{Pass, read_code},
    presence::{Company, Presence},
    referee::{Direction, Forfeit},
    removal::Removal,
    vacancy::Vacancy,
};
pub use table::{BrokenLog, Table};
pub use views::{
    call::{Alert, Call, Cause, Notice},
    record::utc_date,
    summary::{Outline, Summary},
    update::{Missed, Update},
    view::{Occupant, TableView},
};
