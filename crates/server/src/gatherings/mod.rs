//! Gatherings: their logs, their followers, and keeping their tables in step.

pub(crate) mod follower;
pub(crate) mod live;
pub(crate) mod logs;
pub(crate) mod presence;
pub(crate) mod queries;
pub(crate) mod reconcile;
pub(crate) mod storage;
