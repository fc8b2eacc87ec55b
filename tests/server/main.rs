//! The server, through the real binary, real sockets and a real database.

mod backups;
mod certificates;
mod damage;
mod database;
mod guards;
mod join;
mod links;
mod operating;
mod pasted;
mod program;
mod protocol;
mod sharing;
mod storage;
mod support;
