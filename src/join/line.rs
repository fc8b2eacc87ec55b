//! One connection to a server, with one table open on it.

use std::{
    fmt, io,
    net::TcpStream,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tungstenite::{Message, WebSocket, client::IntoClientRequest, stream::MaybeTlsStream};
use url::Url;

use crate::player::inert;

const CONNECT_TIME: Duration = Duration::from_secs(10);
/// A server pings every 30 s, so a longer silence means that the line is dead.
const LONGEST_SILENCE: Duration = Duration::from_secs(45);
/// A read returns this often, so that Ctrl-C is noticed.
const POLL: Duration = Duration::from_millis(100);

/// Marks the errors that connecting again may cure.
#[derive(Debug)]
pub struct Lost;

impl fmt::Display for Lost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there is no connection to the server")
    }
}

pub struct Line {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    heard_at: Instant,
    /// The latest update of the open table.
    pub update: Value,
}

impl Line {
    /// `device` is the secret by which the server knows this player again.
    pub fn connect(url: &Url, device: &str) -> Result<Self> {
        let connect = || -> Result<_> {
            let mut request = url.as_str().into_client_request()?;
            request.headers_mut().insert("cookie", format!("thinnai_device={device}").parse()?);
            let addresses = url.socket_addrs(|| None)?;
            let mut tries = addresses.iter().map(|it| TcpStream::connect_timeout(it, CONNECT_TIME));
            let first = tries.next().context("its name has no address")?;
            let stream = first.or_else(|error| tries.find_map(Result::ok).ok_or(error))?;
            stream.set_nodelay(true)?;
            stream.set_read_timeout(Some(CONNECT_TIME))?;
            let socket = tungstenite::client_tls(request, stream.try_clone()?)?.0;
            stream.set_read_timeout(Some(POLL))?;
            Ok(socket)
        };
        let socket = connect().context(url.to_string()).context(Lost)?;
        Ok(Self { socket, heard_at: Instant::now(), update: Value::Null })
    }

    /// Sends a request, and returns its reply.
    pub fn ask(&mut self, mut request: Value) -> Result<Value> {
        request["id"] = format!("{:x}", getrandom::u64()?).into();
        self.socket.send(Message::text(request.to_string())).context(Lost)?;
        self.heard_at = Instant::now();
        loop {
            let message = self.read()?;
            if message["id"] == request["id"] {
                return Ok(message);
            }
        }
    }

    /// Returns the next message, or null if none comes soon.
    pub fn read(&mut self) -> Result<Value> {
        let frame = match self.socket.read() {
            Err(tungstenite::Error::Io(error)) if is_pause(&error) => {
                ensure!(self.heard_at.elapsed() < LONGEST_SILENCE, Lost);
                return Ok(Value::Null);
            }
            frame => frame.context(Lost)?,
        };
        self.heard_at = Instant::now();
        let Message::Text(text) = frame else { return Ok(Value::Null) };
        let message: Value = serde_json::from_str(&text).context("the server sent no JSON")?;
        if message["type"] == "update" {
            self.update = message.clone();
        } else if message["id"].is_null() && message["refusal"]["code"] == "no-such-table" {
            bail!("the table has been deleted, or its rematch declined");
        }
        Ok(message)
    }
}

fn is_pause(error: &io::Error) -> bool {
    use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
    matches!(error.kind(), WouldBlock | TimedOut | Interrupted)
}

/// Returns the reply, unless it is a refusal. One that may pass counts as a [`Lost`] line.
pub fn accepted(reply: Value) -> Result<Value> {
    let Some(code) = reply["refusal"]["code"].as_str() else { return Ok(reply) };
    let error = anyhow::anyhow!(inert(reply["message"].as_str().unwrap_or(code)));
    Err(match code {
        "unavailable" | "busy" | "too-fast" | "too-many-watchers" => error.context(Lost),
        _ => error,
    })
}
