//! Pairs of devices that play game after game, resending whatever goes unanswered. They never ask
//! what has changed, so a server that fails to tell them stalls their table.

use std::{
    io::ErrorKind,
    net::TcpStream,
    sync::atomic::{AtomicBool, Ordering},
    thread::{scope, sleep},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use parking_lot::{Mutex, MutexGuard};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::ledger::{Acknowledged, Ledger};
use crate::rig::handshake;

const PAUSE: Duration = Duration::from_millis(20);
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

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock()
    }
}

struct Tab<'a> {
    shared: &'a Shared,
    player: u64,
    /// Bit 0 is the side that the tab plays. Bit 1 is set if it is that device's second tab.
    number: u64,
    connection: Option<(String, WebSocket<TcpStream>)>,
    sent: u64,
    table: Value,
    view: Value,
}

/// Plays at one table until the run is over. The two sides are on different servers. At half the
/// tables each side has a second tab, on the other server, which races the first for every move.
pub fn keep_playing(shared: &Shared, player: u64) -> Result<()> {
    let tab = |number| Tab {
        shared,
        player,
        number,
        connection: None,
        sent: 0,
        table: Value::Null,
        view: Value::Null,
    };
    let mut tabs: Vec<_> = (0..if player % 4 < 2 { 2 } else { 4 }).map(tab).collect();
    let give_up = |error| match shared.over.swap(true, Ordering::Relaxed) {
        true => Ok(()),
        false => Err(error),
    };
    if let Err(error) = sit_down(&mut tabs, player.is_multiple_of(2)) {
        return give_up(error);
    }
    scope(|scope| {
        let play = |mut tab: Tab<'_>| tab.play().or_else(give_up);
        let threads: Vec<_> = tabs.into_iter().map(|tab| scope.spawn(move || play(tab))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a player panicked"))
    })
}

fn sit_down(tabs: &mut [Tab], pachisi: bool) -> Result<()> {
    let [person, open] = ["person", "open"].map(|kind| json!({"kind": kind}));
    let (setup, seat) = if pachisi {
        let seats = json!({"Y": person, "R": open, "B": {"kind": "computer", "bot": "casual"}});
        (json!({"game": "pachisi", "rules": "standard solo=3 pieces=2", "seats": seats}), "R")
    } else {
        (json!({"game": "pallanguzhi", "seats": {"S": person, "N": open}}), "N")
    };
    let table = tabs[0].ask(json!({"type": "create", "setup": setup}))?["table"].take();
    let key =
        tabs[0].ask(json!({"type": "open", "table": table}))?["view"]["keys"]["invitation"].take();
    let sit = json!({"type": "sit", "seat": seat, "key": key});
    tabs[1].ask(json!({"type": "command", "table": table, "version": 1, "command": sit}))?;
    tabs.iter_mut().for_each(|tab| tab.go_to(table.clone()));
    Ok(())
}

impl Tab<'_> {
    fn go_to(&mut self, table: Value) {
        (self.table, self.view, self.connection) = (table, Value::Null, None);
    }

    fn play(&mut self) -> Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(4 * self.player + self.number);
        let mut awaited = 1;
        loop {
            self.check_not_over()?;
            let (view, game) = (&self.view, &self.view["game"]);
            let is_own = |seat: &Value| view["seats"][seat.as_str().unwrap_or("")]["here"] == true;
            let command = if view["rematch"].is_object() {
                self.shared.ledger().finished.insert(text(&self.table)?);
                awaited = 1;
                self.go_to(view["rematch"]["table"].clone());
                continue;
            } else if view["version"].as_u64() < Some(awaited) {
                None
            } else if view["result"].is_object() {
                Some(json!({"type": "rematch"}))
            } else if view["proof"]["awaited"].as_array().is_some_and(|all| all.iter().any(is_own))
            {
                Some(json!({"type": "salt", "salt": format!("{:064x}", rng.next_u64())}))
            } else if view["can_act"] != true {
                None
            } else if game["turn"]["chance"] == true {
                Some(json!({"type": "throw"}))
            } else {
                let action = game["legal"].as_array().and_then(|all| all.choose(&mut rng));
                Some(json!({"type": "play", "action": action}))
            };
            if let Some(command) = command {
                sleep(PAUSE);
                awaited = self.command(command)?;
            } else if self.hear().is_err() {
                sleep(PAUSE);
            }
        }
    }

    /// Sends a command, and returns the first version of the table that shows its outcome.
    fn command(&mut self, command: Value) -> Result<u64> {
        let (table, version) = (&self.table, self.view["version"].as_u64().context("no view")?);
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
                table: text(&self.table)?,
                id: text(&reply["id"])?,
                answering: (command["type"] != "salt").then_some(version),
                version: made as usize,
            });
        }
        Ok(made)
    }

    /// Sends a request, with the same id each time, until it is accepted or loses a race.
    fn ask(&mut self, mut request: Value) -> Result<Value> {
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

    fn check_not_over(&self) -> Result<()> {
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

    fn hear(&mut self) -> Result<()> {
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

fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().context("not text")?.to_owned())
}
