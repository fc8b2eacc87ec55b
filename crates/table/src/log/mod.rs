//! What is stored of a table, and how its log begins.

pub(crate) mod copies;
pub(crate) mod entry;
pub(crate) mod fixture;
pub(crate) mod history;
pub(crate) mod secret;
pub(crate) mod setup;
pub(crate) mod trail;
