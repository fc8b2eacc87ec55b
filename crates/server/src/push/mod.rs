//! Notifications, by Web Push.

pub(crate) mod client;
pub(crate) mod endpoint;
pub(crate) mod key;
pub(crate) mod outbox;
pub(crate) mod sender;
