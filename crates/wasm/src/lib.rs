//! The service in a Web Worker, on a player's own device. Internal to Thinnai.
//!
//! `web/src/engine` loads this in one Worker as a [`Connection`], and in others to [`think`] and
//! [`search`], so that a long search holds up neither the page nor its tables.

mod connection;
mod js;
mod searches;
mod worker;

pub use connection::Connection;
pub use searches::{engine, search, think};
