//! One WebSocket: its requests, and the news of the table that it follows.

use std::{future::pending, net::IpAddr};

use hyper::upgrade::OnUpgrade;
use thinnai_service::{Answer, Device, Refusal, ServerMessage, Session};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::tungstenite::{
    Error, Message, error::ProtocolError, protocol::frame::coding::CloseCode,
};

use crate::{
    http::App,
    limits::{Admitted, subscriber},
    line::{Ended, Line},
    metrics::METRICS,
    room::RETRY,
    rooms::Rooms,
    searches::Searches,
    turns::Asker,
};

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

/// Counts the connection at once, and serves it once the handshake has gone out.
pub(crate) fn accept(upgrade: OnUpgrade, app: App, device: Device, address: IpAddr) {
    let (admitted, stopping) = (app.limiter.admit(address), app.stopping.subscribe());
    let account = app.limiter.open_account(address);
    let App { rooms, .. } = app;
    let patience = rooms.settings().patience();
    tokio::spawn(async move {
        let Some(mut line) = Line::open(upgrade, account.clone(), patience).await else { return };
        let allowance = match admitted {
            Ok(allowance) => allowance,
            // A page cannot read a refused handshake, so it is told in a message.
            Err(refusal) => {
                line.send(ServerMessage::trouble(refusal)).await.ok();
                line.close(CloseCode::Again, "too many connections").await.ok();
                return;
            }
        };
        tracing::debug!(%address, "connected");
        let asker = Asker { address: subscriber(address), device: device.clone() };
        let mut connection = Connection {
            line,
            rooms,
            session: Session::new(device),
            allowance,
            searches: Searches::new(asker, account.clone()),
            quiet_since: Instant::now(),
            pinged: false,
            revisit: None,
        };
        tokio::select! {
            () = connection.serve(stopping) => {}
            () = account.closed() => {}
        }
        tracing::debug!(%address, "disconnected");
    });
}

impl Connection {
    /// The work is boxed, so that an idle connection does not keep room for it.
    async fn serve(&mut self, mut stopping: watch::Receiver<()>) {
        loop {
            let probe_at = self.quiet_since + self.line.patience / 2;
            let handled = tokio::select! {
                // Replies go out before more requests come in, so that they cannot pile up.
                message = self.line.receive(), if !self.searches.has_unsent() => {
                    Box::pin(self.receive(message)).await
                }
                news = news(&mut self.session) => match news {
                    Some(message) => self.line.send(*message).await,
                    None => Box::pin(self.catch_up()).await,
                },
                Some(parcel) = self.searches.next_parcel() => self.line.deliver(*parcel).await,
                () = at(self.revisit) => Box::pin(self.catch_up()).await,
                () = sleep_until(probe_at) => self.probe().await,
                _ = stopping.changed() => {
                    self.line.close(CloseCode::Away, "the server is stopping").await
                }
            };
            if handled.is_err() {
                return;
            }
        }
    }

    async fn receive(&mut self, message: Option<Result<Message, Error>>) -> Result<(), Ended> {
        match message.ok_or(Ended)? {
            Ok(Message::Text(text)) => {
                let received = Instant::now();
                let answer = self.session.handle(&self.rooms, &self.allowance, &text).await;
                METRICS.request_seconds.observe(received.elapsed().as_secs_f64());
                match answer {
                    Answer::Send(reply) => self.line.send(*reply).await?,
                    Answer::Search(search) => self.searches.start(*search, self.rooms.clone()),
                    Answer::Cancel(search, reply) => {
                        self.searches.cancel(&search);
                        self.line.send(*reply).await?;
                    }
                }
            }
            Ok(Message::Binary(_)) => {
                self.line.send(ServerMessage::malformed(None, "messages are JSON text")).await?;
            }
            Ok(_) => {}
            Err(Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => {
                return Err(Ended);
            }
            // Such as a message over the limit. The stream cannot be read any further.
            Err(error) => return Box::pin(self.line.refuse(error)).await,
        }
        (self.quiet_since, self.pinged) = (Instant::now(), false);
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<(), Ended> {
        self.revisit = None;
        match self.session.catch_up(&self.rooms).await {
            Ok(Some(update)) => self.line.send(update).await?,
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
        self.line.ping().await
    }
}

async fn news(session: &mut Session<Rooms>) -> Option<Box<ServerMessage>> {
    match session.visit() {
        Some(visit) => visit.news().await.map(Box::new),
        None => pending().await,
    }
}

async fn at(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time).await,
        None => pending().await,
    }
}
