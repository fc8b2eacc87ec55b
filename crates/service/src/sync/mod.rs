//! A server's side of keeping a device's tables and practice in step. The server only stores and
//! checks. `tab` has the device's side, which decides what to do when the two differ.

pub(crate) mod logs;
pub(crate) mod messages;
pub(crate) mod requests;
