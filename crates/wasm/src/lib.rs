//! The service in a Web Worker, for the offline site. Internal to Thinnai.
//!
//! `web/site` loads this in one Worker as a [`Connection`], and in others to [`think`] and
//! [`search`], so that a long search holds up neither the page nor its tables.

mod connection;
mod js;
mod searches;
mod tab;
mod table_log;

pub use connection::Connection;
pub use searches::{engine, search, think};
