//! HTTP and WebSockets, and the limits on what a client may use.

pub(crate) mod connection;
pub(crate) mod cookies;
pub(crate) mod first_page;
pub(crate) mod http;
pub(crate) mod http_connections;
pub(crate) mod limits;
pub(crate) mod listening;
pub(crate) mod memory_budget;
pub(crate) mod proxy;
pub(crate) mod searches;
pub(crate) mod socket;
