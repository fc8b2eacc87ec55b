//! Pairs of devices that play game after game, resending whatever goes unanswered.

use std::{
    net::TcpStream,
    sync::{
        Mutex, MutexGuard,
        atomic::{AtomicBool, Ordering},
    },
    thread::sleep,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

use super::{
    PATIENCE,
    ledger::{Acknowledged, Ledger},
};

const PAUSE: Duration = Duration::from_millis(10);

/// What the players share with whoever is tormenting the server.
#[derive(Default)]
pub struct Stage {
    address: Mutex<Option<String>>,
    ledger: Mutex<Ledger>,
    pub over: AtomicBool,
}

impl Stage {
    pub fn set_address(&self, address: Option<&str>) {
        *self.address.lock().expect("no holder panics") = address.map(str::to_owned);
    }

    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().expect("no holder panics")
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the run is over")]
struct Over;

struct Device<'a> {
    stage: &'a Stage,
    player: u64,
    cookie: String,
    socket: Option<WebSocket<TcpStream>>,
    sent: u64,
    view: Value,
}

pub fn keep_playing(stage: &Stage, player: u64) -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(player);
    let mut devices = [0, 1].map(|side| {
        let cookie = format!("thinnai_device={:064x}", 2 * player + side);
        Device { stage, player, cookie, socket: None, sent: 0, view: Value::Null }
    });
    loop {
        match play_game(&mut devices, player.is_multiple_of(2), &mut rng) {
            Ok(()) => stage.ledger().finished += 1,
            Err(error) if error.is::<Over>() => return Ok(()),
            Err(error) => return Err(error),
        }
    }
}

fn play_game(devices: &mut [Device; 2], pachisi: bool, rng: &mut impl Rng) -> Result<()> {
    let [person, open] = ["person", "open"].map(|kind| json!({"kind": kind}));
    let (setup, seat) = if pachisi {
        let seats = json!({"Y": person, "R": open, "B": {"kind": "computer", "bot": "casual"}});
        (json!({"game": "pachisi", "rules": "standard solo=3 pieces=2", "seats": seats}), "R")
    } else {
        (json!({"game": "pallanguzhi", "seats": {"S": person, "N": open}}), "N")
    };
    let [host, guest] = devices;
    (host.view, guest.view) = (Value::Null, Value::Null);
    let table = host.ask(json!({"type": "create", "setup": setup}))?["table"].take();
    host.look(&table)?;
    guest.command(
        &table,
        json!({"type": "sit", "seat": seat, "key": host.view["keys"]["invitation"]}),
    )?;
    for device in devices.iter_mut().filter(|_| pachisi) {
        device
            .command(&table, json!({"type": "salt", "salt": format!("{:064x}", rng.next_u64())}))?;
    }

    while devices[0].view["result"].is_null() {
        for device in devices.iter_mut() {
            sleep(PAUSE);
            device.look(&table)?;
            let game = &device.view["game"];
            let command = match game["turn"]["chance"].as_bool() {
                _ if device.view["can_act"] != true => continue,
                Some(true) => json!({"type": "throw"}),
                _ => {
                    json!({"type": "play", "action": game["legal"].as_array().and_then(|all| all.choose(rng))})
                }
            };
            device.command(&table, command)?;
        }
    }
    Ok(())
}

impl Device<'_> {
    fn look(&mut self, table: &Value) -> Result<()> {
        let open = json!({"type": "open", "table": table, "since": self.view["version"]});
        self.view = self.ask(open)?["view"].take();
        Ok(())
    }

    fn command(&mut self, table: &Value, command: Value) -> Result<()> {
        let version = self.view["version"].as_u64().unwrap_or(1);
        let done = self.ask(
            json!({"type": "command", "table": table, "version": version, "command": command}),
        )?;
        self.stage.ledger().acknowledged.push(Acknowledged {
            player: self.player,
            table: text(table)?,
            id: text(&done["id"])?,
            version: done["version"].as_u64().context("no version")? as usize,
        });
        Ok(())
    }

    /// Sends a request, with the same id each time, until it is accepted.
    fn ask(&mut self, mut request: Value) -> Result<Value> {
        self.sent += 1;
        request["id"] = self.sent.to_string().into();
        let is_command = usize::from(request["type"] == "command");
        loop {
            ensure!(!self.stage.over.load(Ordering::Relaxed), Over);
            let was_connected = self.socket.is_some();
            match self.exchange(&request) {
                Ok(reply) => match reply["refusal"]["code"].as_str() {
                    None => return Ok(reply),
                    Some("unavailable") => self.stage.ledger().refused += is_command,
                    Some("too-fast") => {}
                    Some(_) => bail!("{request} was refused: {}", reply["message"]),
                },
                Err(_) => self.stage.ledger().resent += is_command * usize::from(was_connected),
            }
            sleep(PAUSE);
        }
    }

    fn exchange(&mut self, request: &Value) -> Result<Value> {
        let mut socket = self.socket.take().map_or_else(|| self.connect(), Ok)?;
        socket.send(Message::text(request.to_string()))?;
        loop {
            let Message::Text(json) = socket.read()? else { continue };
            let message: Value = serde_json::from_str(&json)?;
            let places = message["keep"].as_u64().unwrap_or(0) as usize..;
            for (place, made) in places.zip(message["moves"].as_array().into_iter().flatten()) {
                self.stage.ledger().seen.insert((
                    text(&message["table"])?,
                    place,
                    text(&made["action"])?,
                ));
            }
            if message["id"] == request["id"] {
                self.socket = Some(socket);
                return Ok(message);
            }
        }
    }

    fn connect(&self) -> Result<WebSocket<TcpStream>> {
        let address = self.stage.address.lock().expect("no holder panics").clone();
        let address = address.context("the server is down")?;
        let mut request = format!("ws://{address}/ws").into_client_request()?;
        request.headers_mut().insert("cookie", self.cookie.parse()?);
        let stream = TcpStream::connect(&address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        Ok(tungstenite::client(request, stream)?.0)
    }
}

fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().context("not text")?.to_owned())
}
