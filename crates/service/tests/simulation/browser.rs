//! A browser in memory, with a tab that runs the service, and its line to the platform in memory.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::poll_fn,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use serde_json::{Value, json};
use thinnai_service::{
    Answer, BotJob, Browser, LogChange, News, Platform, Player, Refusal, Secret, Server, Session,
    SyncStatus, Tab, TableId, Written, play_due,
};

use crate::{done, memory::Memory, players::Phone};

/// What outlasts a tab.
#[derive(Default)]
pub struct Storage {
    /// Each table's entries and summary.
    pub logs: RefCell<BTreeMap<TableId, (Vec<String>, String)>>,
    pub values: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

pub struct Window<'a> {
    world: &'a Memory,
    storage: Rc<Storage>,
    /// The whole of the last log that this tab tried to store.
    pub last_written: RefCell<Vec<String>>,
}

impl Browser for Window<'_> {
    fn now(&self) -> u64 {
        self.world.clock.update(|now| now + 1);
        self.world.now()
    }

    fn fresh_secret(&self) -> Result<Secret, Refusal> {
        self.world.fresh_secret()
    }

    async fn think(&self, job: BotJob) -> Result<Option<String>, Refusal> {
        self.world.think(job).await
    }

    async fn read_log(&self, table: &TableId) -> Result<Vec<String>, Refusal> {
        Ok(self.storage.logs.borrow().get(table).map(|(log, _)| log.clone()).unwrap_or_default())
    }

    async fn summaries(&self) -> Result<Vec<String>, Refusal> {
        Ok(self.storage.logs.borrow().values().map(|(_, summary)| summary.clone()).collect())
    }

    async fn write_logs(&self, changes: &[LogChange]) -> Result<Written, Refusal> {
        let mut logs = self.storage.logs.borrow().clone();
        for LogChange { table, length, last, keep, entries, summary } in changes {
            let (log, _) = logs.remove(table).unwrap_or_default();
            if (log.len(), log.last()) != (*length, last.as_ref()) {
                return Ok(if log.is_empty() { Written::Missing } else { Written::Raced });
            }
            let log = [&log[..*keep], entries].concat();
            self.last_written.replace(log.clone());
            logs.extend(summary.clone().map(|summary| (table.clone(), (log, summary))));
        }
        if self.storage.is_full.get() && changes.iter().any(|it| it.summary.is_some()) {
            return Err(Refusal::Unavailable);
        }
        self.storage.logs.replace(logs);
        Ok(Written::Stored)
    }

    async fn values(&self, keys: &[&str]) -> Result<Vec<Option<String>>, Refusal> {
        Ok(keys.iter().map(|key| self.storage.values.borrow().get(*key).cloned()).collect())
    }

    async fn replace_values(
        &self,
        keys: &[&str],
        was: &[Option<String>],
        now: &[Option<String>],
    ) -> Result<bool, Refusal> {
        if self.values(keys).await? != was {
            return Ok(false);
        } else if self.storage.is_full.get() {
            return Err(Refusal::Unavailable);
        }
        let mut values = self.storage.values.borrow_mut();
        for (key, value) in keys.iter().zip(now) {
            values.remove(*key);
            values.extend(value.clone().map(|value| (key.to_string(), value)));
        }
        Ok(true)
    }

    fn tell(&self, _: News) {}
}

/// Lets whatever else is going on have a turn.
async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

/// A request or its reply is lost as often as the server's storage fails, as when it is killed.
impl Server for Phone<'_> {
    async fn ask(&self, request: String) -> Option<String> {
        pause().await;
        self.0.failures.roll().ok()?;
        let reply = self.send("sync", serde_json::from_str(&request).unwrap());
        pause().await;
        self.0.failures.roll().ok().map(|()| reply.to_string())
    }
}

pub struct Handset<'a> {
    pub phone: Phone<'a>,
    pub storage: Rc<Storage>,
    pub tab: Tab<Window<'a>>,
}

impl<'a> Handset<'a> {
    pub fn new(phone: Phone<'a>) -> Self {
        Self::with(phone, Rc::default())
    }

    /// Opens a new tab.
    pub fn with(phone: Phone<'a>, storage: Rc<Storage>) -> Self {
        let window =
            Window { world: phone.0, storage: storage.clone(), last_written: RefCell::default() };
        Self { phone, storage, tab: Tab::new(window) }
    }

    /// A request that starts a search is answered `"search"`.
    pub fn ask(&self, mut request: Value) -> Value {
        request["id"] = self.tab.now().to_string().into();
        let mut session = Session::new(Player::on_device());
        match done(session.handle(&self.tab, &self.tab, &request.to_string())) {
            Answer::Send(reply) => json!(reply),
            _ => json!("search"),
        }
    }

    pub fn start(&self, setup: Value) -> Value {
        self.ask(json!({"type": "create", "setup": setup}))["table"].take()
    }

    pub fn view(&self, table: &Value) -> Value {
        self.ask(json!({"type": "open", "table": table}))["view"].take()
    }

    pub fn command(&self, table: &Value, command: Value) -> Value {
        let version = self.view(table)["version"].take();
        self.ask(json!({"type": "command", "table": table, "version": version, "command": command}))
    }

    /// Lets the computer move, and then throws or plays the legal action that `pick` falls on.
    pub fn play(&self, table: &Value, pick: usize) -> Value {
        let id = serde_json::from_value(table.clone()).unwrap();
        let mut view = self.view(table);
        while view["can_act"] == false && view["result"].is_null() {
            done(play_due(&self.tab, &id)).unwrap();
            view = self.view(table);
        }
        let legal = view["game"]["legal"].as_array().unwrap();
        let command = match view["game"]["turn"]["chance"] == false {
            true => json!({"type": "play", "action": legal[pick % legal.len()]}),
            false => json!({"type": "throw"}),
        };
        self.command(table, command)
    }

    pub fn solve_daily(&self, day: u32) -> Value {
        let puzzle = json!({"game": "pallanguzhi", "rules": "standard", "position": "1,2,1,0,2,1,2/1,2,1,9,1,2,1 29,29 S"});
        let action = json!({"type": "tried", "puzzle": puzzle, "solved": true, "daily": day});
        self.ask(json!({"type": "practice", "today": day, "action": action}))
    }

    /// Makes one whole pass, with a listing.
    pub fn sync(&self) -> SyncStatus {
        let mut pass = pin!(self.tab.sync(&self.phone, true));
        loop {
            if let Poll::Ready(status) = pass.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                return status;
            }
        }
    }

    pub fn in_progress(&self) -> Vec<Value> {
        ids(&self.ask(json!({"type": "list"})))
    }
}

pub fn ids(list: &Value) -> Vec<Value> {
    let mut all: Vec<_> =
        list["tables"].as_array().unwrap().iter().map(|it| it["table"].clone()).collect();
    all.sort_by_key(Value::to_string);
    all
}

/// How many games count in a reply to `finished`.
pub fn counted(finished: &Value) -> u64 {
    let scores = finished["scores"].as_array().unwrap().iter();
    scores.flat_map(|score| ["won", "drawn", "lost"].map(|it| score[it].as_u64().unwrap())).sum()
}

pub fn against_computer(game: &str) -> Value {
    let (person, computer) =
        (json!({"kind": "person"}), json!({"kind": "computer", "bot": "random"}));
    match game {
        "pallanguzhi" => json!({"game": game, "seats": {"S": person, "N": computer}}),
        _ => json!({
            "game": game,
            "rules": "standard solo=2 pieces=2",
            "position": "Y:70,84 B:66,84 Y",
            "seats": {"Y": person, "B": computer},
        }),
    }
}
