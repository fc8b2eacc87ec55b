//! Tables: their logs, their lists, and what is due at them.

pub(crate) mod backlog;
pub(crate) mod cache;
pub(crate) mod due;
pub(crate) mod index;
pub(crate) mod lists;
pub(crate) mod live;
pub(crate) mod logs;
pub(crate) mod replay;
#[cfg(test)]
mod tests;
