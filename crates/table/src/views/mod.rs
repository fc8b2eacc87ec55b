//! What players, lists, notifications and records are told of a table.

pub(crate) mod call;
pub(crate) mod record;
pub(crate) mod summary;
pub(crate) mod update;
pub(crate) mod view;
