//! Real servers and databases, on loopback, that last as long as a run.

mod database;
pub mod postgres;
pub mod push_service;
mod server;

pub use database::Database;
pub use push_service::PushService;
pub use server::Server;

use anyhow::Result;
use tungstenite::{client::IntoClientRequest, handshake::client::Request};

/// Returns the secret in the cookie of the device with this number.
pub fn secret(device: u64) -> [u8; 32] {
    let mut secret = [0; 32];
    secret[24..].copy_from_slice(&device.to_be_bytes());
    secret
}

pub fn handshake(address: &str, device: u64) -> Result<Request> {
    let mut request = format!("ws://{address}/ws").into_client_request()?;
    request.headers_mut().insert("cookie", format!("thinnai_device={device:064x}").parse()?);
    Ok(request)
}
