//! The computer players. Internal to Thinnai.

mod baseline;
mod bot;

pub use bot::{Bot, UnknownBot};
