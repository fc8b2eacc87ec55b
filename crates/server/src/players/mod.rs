//! Players: their devices, the people they know, their practice, and forgetting them.

pub(crate) mod changes;
pub(crate) mod devices;
pub(crate) mod forgetting_queue;
pub(crate) mod names;
pub(crate) mod notebooks;
pub(crate) mod offers;
pub(crate) mod people;
