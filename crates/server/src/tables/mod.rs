//! Tables: their logs, their lists, and what is due at them.

pub(crate) mod cache;
pub(crate) mod due;
pub(crate) mod index;
pub(crate) mod lists;
pub(crate) mod live;
pub(crate) mod logs;
pub(crate) mod replay;
pub(crate) mod storage;
#[cfg(test)]
mod tests;
mod uploads;
