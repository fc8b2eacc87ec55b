//! One device's socket. It reads as little of each message as it can, to leave the CPU to the
//! server.

use std::{collections::HashMap, net::Ipv4Addr, time::Duration};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, json};
use thinnai_table::TableId;
use tokio::{net::TcpStream, time::sleep};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, protocol::WebSocketConfig};

use crate::rig::handshake;

const RETRY: Duration = Duration::from_secs(1);

pub struct Player {
    socket: WebSocketStream<TcpStream>,
    sent: u64,
    pub view: View,
}

#[derive(Default, Deserialize)]
pub struct View {
    pub version: u32,
    pub can_act: bool,
    pub game: GameView,
    pub result: Option<IgnoredAny>,
    pub rematch: Option<Rematch>,
    pub proof: Option<Proof>,
    pub seats: HashMap<char, Seat>,
}

#[derive(Default, Deserialize)]
pub struct GameView {
    pub legal: Vec<String>,
    pub turn: Option<TurnView>,
}

#[derive(Deserialize)]
pub struct TurnView {
    pub seat: char,
    pub chance: bool,
}

#[derive(Deserialize)]
pub struct Rematch {
    pub table: TableId,
}

#[derive(Deserialize)]
pub struct Proof {
    pub awaited: Vec<char>,
}

#[derive(Deserialize)]
pub struct Seat {
    /// This is absent if the seat is the computer's.
    pub here: Option<bool>,
}

#[derive(Deserialize)]
pub struct Reply {
    id: Option<String>,
    #[serde(rename = "type")]
    kind: String,
    view: Option<View>,
    refusal: Option<Refusal>,
    pub table: Option<TableId>,
    pub version: Option<u32>,
}

#[derive(Deserialize)]
struct Refusal {
    code: String,
}

impl Player {
    /// Each household of two has an address of its own, so that the usual limits apply.
    pub async fn connect(address: &str, device: u64) -> Result<Self> {
        let mut request = handshake(address, device)?;
        let household = Ipv4Addr::from_bits(0x0a00_0000 + device as u32 / 2);
        request.headers_mut().insert("x-forwarded-for", household.to_string().parse()?);
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let socket = client_async_with_config(request, stream, Some(config)).await?.0;
        Ok(Self { socket, sent: 0, view: View::default() })
    }

    /// Returns the next message. An update also replaces the view.
    pub async fn hear(&mut self) -> Result<Reply> {
        loop {
            let message = self.socket.next().await.context("the server closed a connection")??;
            let Message::Text(json) = message else { continue };
            let mut reply: Reply = serde_json::from_str(&json)?;
            if let Some(view) = reply.view.take().filter(|_| reply.kind == "update") {
                self.view = view;
            }
            return Ok(reply);
        }
    }

    /// Returns the reply, or none if the server was too busy. Any other refusal is an error.
    pub async fn ask(&mut self, mut request: Value) -> Result<Option<Reply>> {
        self.sent += 1;
        let id = format!("load{:022}", self.sent);
        request["id"] = id.as_str().into();
        self.socket.send(Message::text(request.to_string())).await?;
        loop {
            let reply = self.hear().await?;
            match &reply.refusal {
                _ if reply.id.as_ref() != Some(&id) || reply.kind == "judged" => {}
                None => return Ok(Some(reply)),
                Some(refusal) if refusal.code == "busy" => return Ok(None),
                Some(refusal) => bail!("{request} was refused: {}", refusal.code),
            }
        }
    }

    pub async fn insist(&mut self, request: Value) -> Result<Reply> {
        loop {
            match self.ask(request.clone()).await? {
                Some(reply) => return Ok(reply),
                None => sleep(RETRY).await,
            }
        }
    }

    /// Fetches the whole game, as a page does.
    pub async fn open(&mut self, table: &TableId) -> Result<()> {
        self.insist(json!({"type": "open", "table": table})).await.map(drop)
    }

    pub fn command(&self, table: &TableId, command: Value) -> Value {
        json!({"type": "command", "table": table, "version": self.view.version, "command": command})
    }

    pub async fn await_version(&mut self, version: u32) -> Result<()> {
        while self.view.version < version {
            self.hear().await?;
        }
        Ok(())
    }
}

impl View {
    pub fn wants_salt(&self) -> bool {
        let is_own = |seat| self.seats.get(seat).is_some_and(|seat| seat.here == Some(true));
        self.proof.as_ref().is_some_and(|proof| proof.awaited.iter().any(is_own))
    }

    pub fn computer_is_choosing(&self) -> bool {
        let turn =
            self.game.turn.as_ref().filter(|turn| !turn.chance && self.game.legal != ["pass"]);
        turn.and_then(|turn| self.seats.get(&turn.seat)).is_some_and(|seat| seat.here.is_none())
    }
}
