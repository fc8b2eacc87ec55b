//! These run on PostgreSQL as well as on SQLite.

pub mod forgetting;
pub mod gatherings;
pub mod lists;
pub mod offers;
pub mod online;
pub mod operator;
pub mod players;
pub mod practice;
pub mod removal;
pub mod resting;
pub mod returning;
pub mod several;
pub mod stored;
pub mod study;
pub mod tables;
pub mod uploads;
