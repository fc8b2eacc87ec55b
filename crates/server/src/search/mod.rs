//! The threads on which searches run, and the cache of searches' replies.

pub(crate) mod cache;
pub(crate) mod fair_queue;
pub(crate) mod pool;
