//! One WebSocket: its requests, and the news of the table that it follows.

use std::{future::pending, time::Duration};

use axum::extract::ws::{CloseCode, CloseFrame, Message, WebSocket, close_code};
use thinnai_service::{Answer, Device, Refusal, ServerMessage, Session};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until, timeout},
};

use crate::{limits::Admitted, room::RETRY, rooms::Rooms, searches::Searches};

/// Room for the largest record, in base64.
pub(crate) const LONGEST_MESSAGE: usize = 1536 * 1024;

/// The client has gone, or is being sent away.
struct Ended;

struct Line {
    socket: WebSocket,
    /// How long the client may say nothing, or accept nothing.
    patience: Duration,
}

struct Connection {
    line: Line,
    rooms: Rooms,
    session: Session<Rooms>,
    allowance: Admitted,
    searches: Searches,
    /// When the client was last heard, or was pinged.
    quiet_since: Instant,
    pinged: bool,
    /// When to try again for an update that could not be read.
    revisit: Option<Instant>,
}

pub(crate) async fn run(
    socket: WebSocket,
    rooms: Rooms,
    device: Device,
    admitted: Result<Admitted, Refusal>,
    stopping: watch::Receiver<()>,
) {
    let patience = Duration::from_secs(rooms.settings().drop_after.get().into());
    let mut line = Line { socket, patience };
    match admitted {
        Ok(allowance) => {
            let (session, quiet_since) = (Session::new(device), Instant::now());
            Connection {
                line,
                rooms,
                session,
                allowance,
                searches: Searches::new(),
                quiet_since,
                pinged: false,
                revisit: None,
            }
            .serve(stopping)
            .await;
        }
        // A page cannot read a refused handshake, so it is told in a message.
        Err(refusal) => {
            line.send(&ServerMessage::trouble(refusal)).await.ok();
            line.close(close_code::AGAIN, "too many connections").await.ok();
        }
    }
}

impl Connection {
    async fn serve(mut self, mut stopping: watch::Receiver<()>) {
        loop {
            let handled = tokio::select! {
                message = self.line.socket.recv() => self.receive(message).await,
                news = news(&mut self.session) => match news {
                    Some(message) => self.line.send(&message).await,
                    None => self.catch_up().await,
                },
                Some(message) = self.searches.next_message() => self.line.send(&message).await,
                () = at(self.revisit) => self.catch_up().await,
                () = sleep_until(self.quiet_since + self.line.patience / 2) => self.probe().await,
                _ = stopping.changed() => {
                    self.line.close(close_code::AWAY, "the server is stopping").await
                }
            };
            if handled.is_err() {
                return;
            }
        }
    }

    async fn receive(
        &mut self,
        message: Option<Result<Message, axum::Error>>,
    ) -> Result<(), Ended> {
        match message.ok_or(Ended)? {
            Ok(Message::Text(text)) => {
                match self.session.handle(&self.rooms, &self.allowance, &text).await {
                    Answer::Send(reply) => self.line.send(&reply).await?,
                    Answer::Search(search) => {
                        self.searches.start(*search, self.rooms.thinkers().clone());
                    }
                    Answer::Cancel(search, reply) => {
                        self.searches.cancel(&search);
                        self.line.send(&reply).await?;
                    }
                }
            }
            Ok(Message::Binary(_)) => {
                self.line.send(&ServerMessage::malformed(None, "messages are JSON text")).await?;
            }
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
            // Such as a message over the limit. The stream cannot be read any further.
            Err(error) => {
                return self
                    .line
                    .send(&ServerMessage::malformed(None, error))
                    .await
                    .and(Err(Ended));
            }
        }
        (self.quiet_since, self.pinged) = (Instant::now(), false);
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<(), Ended> {
        self.revisit = None;
        match self.session.catch_up(&self.rooms).await {
            Ok(Some(update)) => self.line.send(&update).await?,
            Err(Refusal::Unavailable) => self.revisit = Some(Instant::now() + RETRY),
            Ok(None) | Err(_) => {}
        }
        Ok(())
    }

    /// Browsers answer a ping by themselves, even from a tab whose timers are asleep.
    async fn probe(&mut self) -> Result<(), Ended> {
        if self.pinged {
            return Err(Ended);
        }
        (self.quiet_since, self.pinged) = (Instant::now(), true);
        self.line.transmit(Message::Ping(Default::default())).await
    }
}

async fn news(session: &mut Session<Rooms>) -> Option<ServerMessage> {
    match session.visit() {
        Some(visit) => visit.news().await,
        None => pending().await,
    }
}

async fn at(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time).await,
        None => pending().await,
    }
}

impl Line {
    async fn send(&mut self, message: &ServerMessage) -> Result<(), Ended> {
        let text = serde_json::to_string(message).expect("a message is plain data");
        self.transmit(Message::text(text)).await
    }

    async fn close(&mut self, code: CloseCode, reason: &'static str) -> Result<(), Ended> {
        let frame = CloseFrame { code, reason: reason.into() };
        self.transmit(Message::Close(Some(frame))).await.and(Err(Ended))
    }

    async fn transmit(&mut self, message: Message) -> Result<(), Ended> {
        match timeout(self.patience, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Ended),
        }
    }
}
