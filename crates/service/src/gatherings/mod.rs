//! The requests about gatherings.

pub(crate) mod messages;
pub(crate) mod requests;
