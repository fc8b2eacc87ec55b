//! The server, through the real binary, real sockets and a real database.

mod guards;
mod online;
mod program;
mod support;
mod tables;
