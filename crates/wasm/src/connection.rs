//! The page's conversation with its tables.

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use thinnai_service::{
    Allowance, Answer, Expense, Priority, Refusal, Search, ServerMessage, Session, TableId,
    play_due,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    js::{LogStore, NotebookStore, SearchPool, json, send},
    searches::QUICK,
    tab::{BOT_JOB_ID, Event, SharedTab},
    table_log::player,
};

/// Takes events, and deals with them one at a time, in order.
#[wasm_bindgen]
pub struct Connection(UnboundedSender<Event>);

/// Nothing is rationed, since the device is the player's own.
struct Unlimited;

impl Allowance for Unlimited {
    fn spend(&self, _: Expense) -> Result<(), Refusal> {
        Ok(())
    }
}

#[wasm_bindgen]
impl Connection {
    #[wasm_bindgen(constructor)]
    pub fn new(store: LogStore, notebook: NotebookStore, pool: SearchPool) -> Self {
        let (events, inbox) = unbounded();
        spawn_local(SharedTab::new(store, notebook, pool, events.clone()).serve(inbox));
        Self(events)
    }

    /// Takes a request from the page.
    pub fn receive(&self, message: String) {
        self.0.unbounded_send(Event::Message(message)).ok();
    }

    /// Notes that another tab has added to a table's log.
    #[wasm_bindgen(js_name = changedElsewhere)]
    pub fn changed_elsewhere(&self, table: String) {
        self.0.unbounded_send(Event::ChangedElsewhere(table.into())).ok();
    }

    /// Notes that another tab has deleted a table.
    #[wasm_bindgen(js_name = removedElsewhere)]
    pub fn removed_elsewhere(&self, table: String) {
        self.0.unbounded_send(Event::RemovedElsewhere(table.into())).ok();
    }

    /// Tries again to store whatever could not be stored.
    #[wasm_bindgen(js_name = saveAgain)]
    pub fn save_again(&self) {
        self.0.unbounded_send(Event::SaveAgain).ok();
    }
}

impl SharedTab {
    async fn serve(self, mut inbox: UnboundedReceiver<Event>) {
        let mut session = Session::<Self>::new(player());
        let (nudges, nudged) = unbounded();
        spawn_local(self.clone().keep_playing(nudged));
        let mut followed = None;
        while let Some(event) = inbox.next().await {
            match event {
                Event::Message(text) => self.answer(session.handle(&self, &Unlimited, &text).await),
                Event::Changed => {}
                Event::ChangedElsewhere(table) => self.note_change_elsewhere(&table).await,
                Event::RemovedElsewhere(table) => self.note_removal_elsewhere(&table).await,
                Event::SaveAgain => self.save_again().await,
            }
            match session.catch_up(&self).await {
                Ok(update) => update.iter().for_each(send),
                Err(refusal) => send(&ServerMessage::trouble(refusal)),
            }
            let now = session.followed().map(|(table, version)| (table.clone(), version));
            if now != followed {
                // Any search for the computer's move is now for an earlier version.
                self.0.pool.cancel(BOT_JOB_ID);
                nudges.unbounded_send(now.clone().map(|(table, _)| table)).ok();
                followed = now;
            }
        }
    }

    /// Plays what is due whenever the followed table changes. Each move is itself a change, so a
    /// run of the computer's moves is played one at a time.
    async fn keep_playing(self, mut nudged: UnboundedReceiver<Option<TableId>>) {
        while let Some(mut followed) = nudged.next().await {
            while let Ok(later) = nudged.try_recv() {
                followed = later;
            }
            let Some(table) = followed else { continue };
            if let Err(refusal) = play_due(&self, &table).await {
                send(&ServerMessage::trouble(refusal));
            }
        }
    }

    fn answer(&self, answer: Answer) {
        match answer {
            Answer::Send(reply) => send(&reply),
            Answer::Search(search) if search.priority() == Priority::Quick => {
                send(&search.run(&QUICK, |part| send(&part)));
            }
            Answer::Search(search) => spawn_local(self.clone().search(search)),
            Answer::Cancel(search, reply) => {
                self.0.pool.cancel(&search);
                send(&reply);
            }
        }
    }

    async fn search(self, search: Box<Search>) {
        let prompt = search.priority() == Priority::Prompt;
        if self.0.pool.search(&search.id, &json(&search), prompt).await.is_err() {
            send(&ServerMessage::refusal(search.id, Refusal::Busy));
        }
    }
}
