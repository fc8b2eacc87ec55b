//! Players: their devices, their profiles, the people they know, and forgetting them.

pub(crate) mod device;
pub(crate) mod forgetting;
pub(crate) mod messages;
pub(crate) mod offers;
pub(crate) mod people;
pub(crate) mod profile;
pub(crate) mod requests;
