//! The stand-in for a push service that the browser tests use, as a child process.

use std::{
    io::{BufRead, BufReader, Lines},
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/tests/push-service.mjs");

#[derive(Deserialize)]
pub struct PushService {
    pub host: String,
    /// The file of the certificate that a server must trust.
    pub certificate: String,
    p256dh: String,
    auth: String,
}

/// The messages that the service accepts. It stops when its process is waited for.
pub struct Deliveries(Lines<BufReader<ChildStdout>>);

pub struct Delivery {
    pub side: usize,
    pub message: Value,
}

impl PushService {
    pub fn start() -> Result<(Self, Child, Deliveries)> {
        let mut node = Command::new("node");
        let spawned = node.arg(SCRIPT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.context("cannot run node")?;
        let mut lines = BufReader::new(process.stdout.take().context("no output")?).lines();
        let first = lines.next().context("the stand-in for a push service did not start")??;
        Ok((serde_json::from_str(&first)?, process, Deliveries(lines)))
    }

    /// The action that subscribes one side of a pair.
    pub fn subscription(&self, pair: u64, side: u64) -> Value {
        let Self { host, p256dh, auth, .. } = self;
        let endpoint = format!("https://{host}/{pair}/{side}");
        json!({"type": "subscribe", "endpoint": endpoint, "p256dh": p256dh, "auth": auth, "language": "en"})
    }
}

impl Iterator for Deliveries {
    /// Each comes with its pair.
    type Item = (u64, Delivery);

    fn next(&mut self) -> Option<Self::Item> {
        let mut line: Value = serde_json::from_str(&self.0.next()?.ok()?).ok()?;
        let message = line["message"].take();
        let (pair, side) = line["to"].as_str()?.split_once('/')?;
        Some((pair.parse().ok()?, Delivery { side: side.parse().ok()?, message }))
    }
}
