//! What several servers on one database need to know of each other.

pub(crate) mod channel;
pub(crate) mod missed;
pub(crate) mod news;
pub(crate) mod peers;
pub(crate) mod uptime;
