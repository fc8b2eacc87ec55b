//! The platform on a player's own device: one tab of their browser. It plays their tables and keeps
//! their practice with no server, and brings a server up to date whenever it has one.

pub(crate) mod browser;
mod ledger;
mod lists;
mod notebook;
mod platform;
mod reconciling;
pub(crate) mod server;
pub(crate) mod syncing;
mod table_log;
pub(crate) mod tables;
