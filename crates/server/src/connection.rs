//! One WebSocket: its requests, and the updates of the table that it follows.

use std::{future::pending, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use thinnai_service::{Device, Refusal, ServerMessage, Session, play_due};
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};

use crate::rooms::{Room, Rooms};

pub(crate) const LONGEST_MESSAGE: usize = 64 * 1024;
/// A client that accepts nothing for this long is dropped.
const SEND_PATIENCE: Duration = Duration::from_secs(30);
const STORAGE_RETRY: Duration = Duration::from_secs(1);

/// The client has gone, or is being sent away.
struct Ended;

struct Connection {
    socket: WebSocket,
    rooms: Rooms,
    session: Session,
    watch: Option<Watch>,
}

struct Watch {
    room: Arc<Room>,
    changed: watch::Receiver<()>,
    /// When to look at the table even if nothing has changed.
    revisit: Option<Instant>,
    /// The play of what is due, beside this client's requests. Dropping it stops the thinking.
    playing: JoinSet<Result<(), Refusal>>,
}

pub(crate) async fn run(
    socket: WebSocket,
    rooms: Rooms,
    device: Device,
    mut stopping: watch::Receiver<()>,
) {
    let mut connection = Connection { socket, rooms, session: Session::new(device), watch: None };
    loop {
        let handled = tokio::select! {
            message = connection.socket.recv() => connection.receive(message).await,
            () = needs_attention(&mut connection.watch) => connection.attend().await,
            _ = stopping.changed() => connection.say_goodbye().await,
        };
        if handled.is_err() {
            return;
        }
    }
}

async fn needs_attention(watch: &mut Option<Watch>) {
    let Some(watch) = watch else { return pending().await };
    loop {
        tokio::select! {
            _ = watch.changed.changed() => break,
            () = sleep_until(watch.revisit.unwrap_or_else(Instant::now)), if watch.revisit.is_some() => break,
            Some(played) = watch.playing.join_next() => {
                if matches!(played, Ok(Err(Refusal::Unavailable))) {
                    watch.revisit = Some(Instant::now() + STORAGE_RETRY);
                }
            }
        }
    }
    watch.revisit = None;
}

impl Connection {
    async fn receive(
        &mut self,
        message: Option<Result<Message, axum::Error>>,
    ) -> Result<(), Ended> {
        match message.ok_or(Ended)? {
            Ok(Message::Text(text)) => {
                let reply = self.session.handle(&self.rooms, &text).await;
                self.watch_followed_table();
                self.send(&reply).await
            }
            Ok(Message::Binary(_)) => {
                self.send(&ServerMessage::malformed(None, "messages are JSON text")).await
            }
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => Ok(()),
            // Such as a message over the limit. The stream cannot be read any further.
            Err(error) => self.send(&ServerMessage::malformed(None, error)).await.and(Err(Ended)),
        }
    }

    fn watch_followed_table(&mut self) {
        let followed = self.session.following();
        if followed != self.watch.as_ref().map(|watch| &watch.room.id) {
            self.watch = followed.map(|id| {
                let room = self.rooms.enter(id);
                // Something may be due, or may have changed before this subscription.
                Watch {
                    changed: room.changed.subscribe(),
                    room,
                    revisit: Some(Instant::now()),
                    playing: JoinSet::new(),
                }
            });
        }
    }

    /// Sends what is new at the table, and plays what is due there. That play is itself a change,
    /// so a run of computer moves goes one at a time.
    async fn attend(&mut self) -> Result<(), Ended> {
        let caught_up = self.session.catch_up(&self.rooms).await;
        if let Ok(Some(update)) = &caught_up {
            self.send(update).await?;
        }
        let Some(watch) = &mut self.watch else { return Ok(()) };
        // Whatever was being thought about belongs to an earlier version.
        watch.playing.abort_all();
        let (rooms, id) = (self.rooms.clone(), watch.room.id.clone());
        watch.playing.spawn(async move { play_due(&rooms, &id).await });
        if caught_up.is_err_and(|refusal| refusal == Refusal::Unavailable) {
            watch.revisit = Some(Instant::now() + STORAGE_RETRY);
        }
        Ok(())
    }

    async fn say_goodbye(&mut self) -> Result<(), Ended> {
        let frame = CloseFrame { code: close_code::AWAY, reason: "the server is stopping".into() };
        self.transmit(Message::Close(Some(frame))).await.and(Err(Ended))
    }

    async fn send(&mut self, message: &ServerMessage) -> Result<(), Ended> {
        let text = serde_json::to_string(message).expect("a message is plain data");
        self.transmit(Message::text(text)).await
    }

    async fn transmit(&mut self, message: Message) -> Result<(), Ended> {
        match timeout(SEND_PATIENCE, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Ended),
        }
    }
}
