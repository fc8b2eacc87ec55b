//! One client of the servers, which resends whatever goes unanswered and notes what it is told.

use std::{
    io::ErrorKind,
    net::TcpStream,
    sync::atomic::{AtomicBool, Ordering},
    thread::sleep,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::ledger::{Acknowledged, Ledger};
use crate::rig::handshake;

pub const PAUSE: Duration = Duration::from_millis(20);
/// A waiting player stops reading this often, to see whether the run is over or its server is back.
const READ_TIMEOUT: Duration = Duration::from_millis(200);

/// What the players share with the thread that injects the faults.
#[derive(Default)]
pub struct Shared {
    addresses: Mutex<Vec<Option<String>>>,
    ledger: Mutex<Ledger>,
    pub over: AtomicBool,
}

impl Shared {
    pub fn new(servers: usize) -> Self {
        Self { addresses: Mutex::new(vec![None; servers]), ..Self::default() }
    }

    pub fn set_address(&self, server: usize, address: Option<&str>) {
        self.addresses.lock()[server] = address.map(str::to_owned);
    }

    /// Returns the address of this server, or else of the next one that is up.
    fn address(&self, server: usize) -> Option<String> {
        let all = self.addresses.lock();
        all.iter().cycle().skip(server).take(all.len()).flatten().next().cloned()
    }

    /// Ends the run. The error counts only if the run was not over already.
    pub fn give_up(&self, error: anyhow::Error) -> Result<()> {
        if self.over.swap(true, Ordering::Relaxed) { Ok(()) } else { Err(error) }
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock()
    }
}

pub struct Tab<'a> {
    pub shared: &'a Shared,
    pub player: u64,
    /// Bit 0 is the side that the tab plays. Bit 1 is set if it is that device's second tab.
    pub number: u64,
    connection: Option<(String, WebSocket<TcpStream>)>,
    sent: u64,
    pub table: Value,
    pub view: Value,
}

impl<'a> Tab<'a> {
    pub fn new(shared: &'a Shared, player: u64, number: u64) -> Self {
        Self {
            shared,
            player,
            number,
            connection: None,
            sent: 0,
            table: Value::Null,
            view: Value::Null,
        }
    }

    pub fn go_to(&mut self, table: Value) {
        (self.table, self.view, self.connection) = (table, Value::Null, None);
    }

    /// Sends a command, and returns the first version of the table that shows its outcome.
    pub fn command(&mut self, table: &Value, version: &Value, command: Value) -> Result<u64> {
        let version = version.as_u64().context("no view")?;
        let reply = self.ask(
            json!({"type": "command", "table": table, "version": version, "command": command}),
        )?;
        let Some(made) = reply["version"].as_u64() else {
            self.shared.ledger().beaten += 1;
            return Ok(version + 1);
        };
        // Everyone who asks for a rematch is given the version that the first request made.
        if command["type"] != "rematch" {
            self.shared.ledger().acknowledged.push(Acknowledged {
                player: self.player,
                table: text(table)?,
                id: text(&reply["id"])?,
                answering: (command["type"] != "salt").then_some(version),
                version: made as usize,
            });
        }
        Ok(made)
    }

    /// Sends a request, with the same id each time, until it is accepted or loses a race.
    pub fn ask(&mut self, mut request: Value) -> Result<Value> {
        self.sent += 1;
        request["id"] = format!("{} {}", self.number, self.sent).into();
        let is_command = usize::from(request["type"] == "command");
        let has_rival = self.player % 4 >= 2;
        loop {
            self.check_not_over()?;
            let was_connected = self.connection.is_some();
            match self.exchange(&request) {
                Ok(reply) => match reply["refusal"]["code"].as_str() {
                    None => return Ok(reply),
                    Some("stale" | "game-over" | "no-salt-wanted") if has_rival => {
                        return Ok(reply);
                    }
                    Some("unavailable") => self.shared.ledger().refused += is_command,
                    Some("too-fast") => {}
                    Some(_) => bail!("{request} was refused: {}", reply["message"]),
                },
                Err(_) => self.shared.ledger().resent += is_command * usize::from(was_connected),
            }
            sleep(PAUSE);
        }
    }

    pub fn check_not_over(&self) -> Result<()> {
        ensure!(!self.shared.over.load(Ordering::Relaxed), "the run is over");
        Ok(())
    }

    fn exchange(&mut self, request: &Value) -> Result<Value> {
        let mut connection = self.take_connection()?;
        connection.1.send(Message::text(request.to_string()))?;
        loop {
            self.check_not_over()?;
            let message = self.read(&mut connection.1)?;
            if message["id"] == request["id"] {
                self.connection = Some(connection);
                return Ok(message);
            }
        }
    }

    pub fn hear(&mut self) -> Result<()> {
        let mut connection = self.take_connection()?;
        self.read(&mut connection.1)?;
        self.connection = Some(connection);
        Ok(())
    }

    /// Returns the next message, or null if none comes soon.
    fn read(&mut self, socket: &mut WebSocket<TcpStream>) -> Result<Value> {
        let message: Value = match socket.read() {
            Ok(Message::Text(json)) => serde_json::from_str(&json)?,
            Ok(_) => Value::Null,
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
            {
                Value::Null
            }
            Err(error) => return Err(error.into()),
        };
        ensure!(message["id"] != "open" || message["type"] == "update", "the table did not open");
        if message["type"] == "update" {
            let places = message["keep"].as_u64().unwrap_or(0) as usize..;
            for (place, made) in places.zip(message["moves"].as_array().into_iter().flatten()) {
                let seen = (text(&message["table"])?, place, text(&made["action"])?);
                self.shared.ledger().seen.insert(seen);
            }
            self.view = message["view"].clone();
        }
        Ok(message)
    }

    /// Returns a connection with the tab's table open. It is to the tab's own server, if that is
    /// up.
    fn take_connection(&mut self) -> Result<(String, WebSocket<TcpStream>)> {
        let home = (self.number % 2 + self.number / 2) as usize;
        let address = self.shared.address(home).context("every server is down")?;
        if let Some(connection) = self.connection.take().filter(|(current, _)| *current == address)
        {
            return Ok(connection);
        }
        let stream = TcpStream::connect(&address)?;
        stream.set_read_timeout(Some(READ_TIMEOUT))?;
        stream.set_nodelay(true)?;
        let request = handshake(&address, 2 * self.player + self.number % 2)?;
        let mut socket = tungstenite::client(request, stream)?.0;
        if !self.table.is_null() {
            let (table, since) = (&self.table, &self.view["version"]);
            let open = json!({"id": "open", "type": "open", "table": table, "since": since});
            socket.send(Message::text(open.to_string()))?;
        }
        Ok((address, socket))
    }
}

pub fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().context("not text")?.to_owned())
}
