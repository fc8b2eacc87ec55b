//! The page's conversation with its tables.

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use futures_util::StreamExt;
use thinnai_service::{
    Answer, Player, Priority, Refusal, Search, ServerMessage, Session, TableId, play_due,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    js::{LogStore, Page, SearchPool, ValueStore, json, send},
    searches::QUICK,
    worker::{BOT_JOB_ID, Event, Worker},
};

type Tab = thinnai_service::Tab<Worker>;

/// Takes events, and deals with them one at a time, in order.
#[wasm_bindgen]
pub struct Connection(Tab);

#[wasm_bindgen]
impl Connection {
    #[wasm_bindgen(constructor)]
    pub fn new(logs: LogStore, values: ValueStore, pool: SearchPool, page: Page) -> Self {
        let (events, inbox) = unbounded();
        let tab = Tab::new(Worker { logs, values, pool, page, events });
        spawn_local(serve(tab.clone(), inbox));
        Self(tab)
    }

    fn queue(&self, event: Event) {
        self.0.browser().events.unbounded_send(event).ok();
    }

    /// Takes a request from the page.
    pub fn receive(&self, message: String) {
        self.queue(Event::Message(message));
    }

    /// Notes that another tab has changed a table's log.
    #[wasm_bindgen(js_name = changedElsewhere)]
    pub fn changed_elsewhere(&self, table: String) {
        self.queue(Event::ChangedElsewhere(table.into()));
    }

    /// Notes that another tab has deleted a table.
    #[wasm_bindgen(js_name = removedElsewhere)]
    pub fn removed_elsewhere(&self, table: String) {
        self.queue(Event::RemovedElsewhere(table.into()));
    }

    /// Tries again to store whatever could not be stored.
    #[wasm_bindgen(js_name = saveAgain)]
    pub fn save_again(&self) {
        self.queue(Event::SaveAgain);
    }

    /// Refuses help with a position, which is given as a `Spot` in JSON.
    pub fn withhold(&self, spot: &str) {
        serde_json::from_str(spot).into_iter().for_each(|spot| self.queue(Event::Withhold(spot)));
    }

    /// Makes a pass with the server while play goes on, and resolves to the status in JSON.
    pub async fn sync(&self, lists: bool) -> String {
        json(&self.0.sync(self.0.browser(), lists).await)
    }
}

async fn serve(tab: Tab, mut inbox: UnboundedReceiver<Event>) {
    let mut session = Session::<Tab>::new(Player::on_device());
    let (nudges, nudged) = unbounded();
    spawn_local(keep_playing(tab.clone(), nudged));
    let mut followed = None;
    while let Some(event) = inbox.next().await {
        let is_news = matches!(
            event,
            Event::Synced | Event::ChangedElsewhere(_) | Event::RemovedElsewhere(_)
        );
        match event {
            Event::Message(text) => answer(&tab, session.handle(&tab, &tab, &text).await),
            Event::Played | Event::Synced => {}
            Event::ChangedElsewhere(table) => tab.note_change_elsewhere(&table).await,
            Event::RemovedElsewhere(table) => tab.note_removal_elsewhere(&table).await,
            Event::Withhold(spot) => tab.withhold(spot).await,
            Event::SaveAgain => tab.save_again().await,
        }
        if is_news && session.has_overview() {
            send(&session.changed());
        }
        match session.catch_up(&tab).await {
            Ok(update) => update.iter().for_each(send),
            Err(refusal) => send(&ServerMessage::trouble(refusal)),
        }
        let now = session.followed().map(|(table, version)| (table.clone(), version));
        if now != followed {
            // Any search for the computer's move is now for an earlier version.
            tab.browser().pool.cancel(BOT_JOB_ID);
            nudges.unbounded_send(now.clone().map(|(table, _)| table)).ok();
            followed = now;
        }
    }
}

/// Plays what is due whenever the followed table changes. Each move is itself a change, so a run of
/// the computer's moves is played one at a time.
async fn keep_playing(tab: Tab, mut nudged: UnboundedReceiver<Option<TableId>>) {
    while let Some(mut followed) = nudged.next().await {
        while let Ok(later) = nudged.try_recv() {
            followed = later;
        }
        let Some(table) = followed else { continue };
        if let Err(refusal) = play_due(&tab, &table).await {
            send(&ServerMessage::trouble(refusal));
        }
    }
}

fn answer(tab: &Tab, answer: Answer) {
    match answer {
        Answer::Send(reply) => send(&reply),
        Answer::Search(search) if search.priority() == Priority::Quick => {
            send(&search.run(&QUICK, |part| send(&part)));
        }
        Answer::Search(search) => spawn_local(run_search(tab.clone(), search)),
        Answer::Cancel(search, reply) => {
            tab.browser().pool.cancel(&search);
            send(&reply);
        }
    }
}

async fn run_search(tab: Tab, search: Box<Search>) {
    let prompt = search.priority() == Priority::Prompt;
    if tab.browser().pool.search(&search.id, &json(&search), prompt).await.is_err() {
        send(&ServerMessage::refusal(search.id, Refusal::Busy));
    }
}
