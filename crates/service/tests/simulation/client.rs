//! A client that knows only what `docs/protocol.md` says.

use std::collections::BTreeMap;

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

pub struct Client {
    name: String,
    table: Value,
    key: Value,
    /// The seat that it has come to take.
    wants: Option<String>,
    sent: u32,
    unanswered: BTreeMap<String, Value>,
    pub view: Value,
    pub actions: Vec<Value>,
    /// Each acknowledged command's id, and the version that it was said to have made.
    pub acknowledged: Vec<(String, u64)>,
}

impl Client {
    pub fn new(name: String, table: &Value, key: &Value, wants: Option<String>) -> Self {
        Self {
            name,
            table: table.clone(),
            key: key.clone(),
            wants,
            sent: 0,
            unanswered: BTreeMap::new(),
            view: Value::Null,
            actions: Vec::new(),
            acknowledged: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.view["result"].is_object() && self.unanswered.is_empty()
    }

    fn version(&self) -> u64 {
        self.view["version"].as_u64().unwrap_or(0)
    }

    fn open(&self) -> Value {
        json!({"id": "open", "type": "open", "table": self.table, "key": self.key, "since": self.view["version"]})
    }

    /// What it sends when the line has been quiet.
    pub fn heartbeat(&self) -> Vec<Value> {
        self.unanswered.values().cloned().chain([json!({"id": "ping", "type": "ping"})]).collect()
    }

    pub fn receive(&mut self, mut message: Value) -> Option<Value> {
        let id = message["id"].as_str().unwrap_or_default().to_owned();
        match message["type"].as_str().unwrap() {
            "update" if message["since"].as_u64().unwrap() > self.version() => {
                return Some(self.open());
            }
            "update" if message["view"]["version"].as_u64().unwrap() > self.version() => {
                let keep = message["keep"].as_u64().unwrap() as usize;
                assert!(keep <= self.actions.len());
                self.actions.truncate(keep);
                let moves = message["moves"].as_array_mut().unwrap();
                self.actions.extend(moves.iter_mut().map(|made| made["action"].take()));
                self.view = message["view"].take();
            }
            "pong" if message["version"].as_u64() != Some(self.version()) => {
                return Some(self.open());
            }
            "done" => {
                self.unanswered.remove(&id);
                self.acknowledged.push((id, message["version"].as_u64().unwrap()));
            }
            "refused" if message["refusal"]["code"] != "unavailable" => {
                assert_ne!(message["refusal"]["code"], "malformed", "{message}");
                self.unanswered.remove(&id);
            }
            _ => {}
        }
        None
    }

    /// Does whatever there is to do. Now and then it taps again without waiting for an answer.
    pub fn act(&mut self, rng: &mut impl Rng) -> Option<Value> {
        if self.view.is_null() || (!self.unanswered.is_empty() && !rng.random_bool(0.03)) {
            return None;
        }
        let command = self.choose(rng).filter(|_| self.view["result"].is_null())?;
        self.sent += 1;
        let id = format!("{}-{}", self.name, self.sent);
        let request = json!({"id": id, "type": "command", "table": self.table, "version": self.version(), "command": command});
        self.unanswered.insert(id, request.clone());
        Some(request)
    }

    fn choose(&self, rng: &mut impl Rng) -> Option<Value> {
        let view = &self.view;
        let own = |seat: &Value| view["seats"][seat.as_str().unwrap()]["here"] == true;
        let any_own = |seats: &Value| seats.as_array().is_some_and(|seats| seats.iter().any(own));
        let seats = view["game"]["seats"].as_array().unwrap();
        let wanted = self.wants.as_ref()?;
        Some(if view["seats"][wanted]["kind"] == "open" {
            json!({"type": "sit", "seat": wanted, "key": self.key, "name": self.name})
        } else if view["seats"][wanted]["absence"] == "away" {
            json!({"type": "return"})
        } else if any_own(&view["proof"]["awaited"]) {
            json!({"type": "salt", "salt": format!("{:064x}", rng.next_u64())})
        } else if any_own(&view["takeback"]["awaited"]) && rng.random_bool(0.8) {
            json!({"type": "answer-undo", "agree": rng.random_bool(0.7)})
        } else if view["can_undo"] == true && rng.random_bool(0.03) {
            json!({"type": "undo"})
        } else if rng.random_bool(0.002) {
            json!({"type": "stand-in", "seat": seats.choose(rng)})
        } else if rng.random_bool(0.0003) {
            json!({"type": "resign", "seat": wanted})
        } else if view["can_act"] != true {
            return None;
        } else if view["game"]["turn"]["chance"] == true {
            json!({"type": "throw"})
        } else {
            json!({"type": "play", "action": view["game"]["legal"].as_array().unwrap().choose(rng)})
        })
    }
}
