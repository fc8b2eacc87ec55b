//! The page's conversation with its tables.

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use thinnai_service::{
    Allowance, Answer, Expense, Pace, Refusal, Search, ServerMessage, Session, TableId, play_due,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    game::device,
    host::{Browser, THOUGHT},
    json,
    outside::Outside,
    work::QUICK,
};

pub enum Event {
    Message(String),
    /// This tab has added to a log.
    Changed,
    ChangedElsewhere(TableId),
    RemovedElsewhere(TableId),
    SaveAgain,
}

/// Takes events, and deals with them one at a time, in order.
#[wasm_bindgen]
pub struct Connection(UnboundedSender<Event>);

/// People may use their own device as they like.
struct Unlimited;

impl Allowance for Unlimited {
    fn spend(&self, _: Expense) -> Result<(), Refusal> {
        Ok(())
    }
}

#[wasm_bindgen]
impl Connection {
    #[wasm_bindgen(constructor)]
    pub fn new(outside: Outside) -> Self {
        let (events, inbox) = unbounded();
        spawn_local(Browser::new(outside, events.clone()).serve(inbox));
        Self(events)
    }

    /// A request from the page.
    pub fn receive(&self, message: String) {
        self.0.unbounded_send(Event::Message(message)).ok();
    }

    /// Another tab has added to a table's log.
    #[wasm_bindgen(js_name = changedElsewhere)]
    pub fn changed_elsewhere(&self, table: String) {
        self.0.unbounded_send(Event::ChangedElsewhere(table.into())).ok();
    }

    /// Another tab has deleted a table.
    #[wasm_bindgen(js_name = removedElsewhere)]
    pub fn removed_elsewhere(&self, table: String) {
        self.0.unbounded_send(Event::RemovedElsewhere(table.into())).ok();
    }

    /// Tries again to store whatever could not be.
    #[wasm_bindgen(js_name = saveAgain)]
    pub fn save_again(&self) {
        self.0.unbounded_send(Event::SaveAgain).ok();
    }
}

impl Browser {
    async fn serve(self, mut inbox: UnboundedReceiver<Event>) {
        let mut session = Session::<Self>::new(device());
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
                Ok(update) => update.iter().for_each(|update| self.send(update)),
                Err(refusal) => self.send(&ServerMessage::trouble(refusal)),
            }
            let now = session.followed().map(|(table, version)| (table.clone(), version));
            if now != followed {
                // Whatever is being thought about belongs to an earlier version.
                self.0.outside.cancel(THOUGHT);
                nudges.unbounded_send(now.clone().map(|(table, _)| table)).ok();
                followed = now;
            }
        }
    }

    /// Each play is itself a change, so a run of computer moves goes one at a time.
    async fn keep_playing(self, mut nudged: UnboundedReceiver<Option<TableId>>) {
        while let Some(mut followed) = nudged.next().await {
            while let Ok(later) = nudged.try_recv() {
                followed = later;
            }
            let Some(table) = followed else { continue };
            if let Err(refusal) = play_due(&self, &table).await {
                self.send(&ServerMessage::trouble(refusal));
            }
        }
    }

    fn answer(&self, answer: Answer) {
        match answer {
            Answer::Send(reply) => self.send(&reply),
            Answer::Search(search) if search.pace() == Pace::Quick => {
                self.send(&search.run(&QUICK, |part| self.send(&part)));
            }
            Answer::Search(search) => spawn_local(self.clone().search(search)),
            Answer::Cancel(search, reply) => {
                self.0.outside.cancel(&search);
                self.send(&reply);
            }
        }
    }

    async fn search(self, search: Box<Search>) {
        let prompt = search.pace() == Pace::Prompt;
        if self.0.outside.search(&search.id, &json(&search), prompt).await.is_err() {
            self.send(&ServerMessage::refusal(search.id, Refusal::Busy));
        }
    }

    fn send(&self, message: &ServerMessage) {
        self.0.outside.send(&json(message));
    }
}
