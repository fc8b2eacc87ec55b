//! The server, through the real binary, real sockets and a real database.

mod guards;
mod online;
mod program;
mod study;
mod support;
mod tables;
