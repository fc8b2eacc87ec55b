//! What whoever runs a server needs: backups, health, metrics, removals and upgrades.

pub(crate) mod backup;
pub(crate) mod expiry;
pub(crate) mod health;
pub(crate) mod metrics;
pub(crate) mod moving;
pub(crate) mod operator;
pub(crate) mod schedule;
pub(crate) mod survey;
pub(crate) mod upgrading;
