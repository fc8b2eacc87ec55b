//! One WebSocket: its requests, and the updates of the table that it follows.

use std::{future::pending, net::IpAddr, sync::Arc};

use hyper::upgrade::OnUpgrade;
use thinnai_service::{Answer, Player, Refusal, ServerMessage, Session};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::tungstenite::{
    Error, Message, error::ProtocolError, protocol::frame::coding::CloseCode,
};

use crate::{
    fair_queue::Requester,
    host::ServerHost,
    limits::{ConnectionAllowance, Limiter, subscriber},
    metrics::METRICS,
    searches::Searches,
    socket::{Disconnected, Socket},
    time::RETRY,
};

struct Connection {
    socket: Socket,
    host: ServerHost,
    session: Session<ServerHost>,
    allowance: ConnectionAllowance,
    searches: Searches,
    /// When the client was last heard, or was pinged.
    quiet_since: Instant,
    pinged: bool,
    /// When to try again for an update that could not be read.
    revisit: Option<Instant>,
}

/// Counts the connection at once, and serves it once the handshake has gone out.
pub(crate) fn accept(
    upgrade: OnUpgrade,
    host: ServerHost,
    limiter: &Arc<Limiter>,
    stopping: watch::Receiver<()>,
    player: Player,
    address: IpAddr,
) {
    let (admitted, account) = (limiter.admit(address), limiter.open_account(address));
    let idle_timeout = host.settings.idle_timeout();
    tokio::spawn(async move {
        let Some(mut socket) = Socket::open(upgrade, account.clone(), idle_timeout).await else {
            return;
        };
        let allowance = match admitted {
            Ok(allowance) => allowance,
            // A page cannot read a refused handshake, so it is told in a message.
            Err(refusal) => {
                socket.send(ServerMessage::trouble(refusal)).await.ok();
                socket.close(CloseCode::Again, "too many connections").await.ok();
                return;
            }
        };
        tracing::debug!(%address, "connected");
        let requester = Requester { address: subscriber(address), player: player.clone() };
        let mut connection = Connection {
            socket,
            host,
            session: Session::new(player),
            allowance,
            searches: Searches::new(requester, account.clone()),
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
    /// The larger futures are boxed, so that an idle connection does not reserve memory for them.
    async fn serve(&mut self, mut stopping: watch::Receiver<()>) {
        loop {
            let probe_at = self.quiet_since + self.socket.idle_timeout / 2;
            let handled = tokio::select! {
                // Replies go out before more requests come in, so that they cannot pile up.
                message = self.socket.receive(), if !self.searches.has_unsent() => {
                    Box::pin(self.receive(message)).await
                }
                event = room_event(&mut self.session) => match event {
                    Some(message) => self.socket.send(*message).await,
                    None => Box::pin(self.catch_up()).await,
                },
                Some(reply) = self.searches.next_reply() => self.socket.deliver(*reply).await,
                () = at(self.revisit) => Box::pin(self.catch_up()).await,
                () = sleep_until(probe_at) => self.probe().await,
                _ = stopping.changed() => {
                    self.socket.close(CloseCode::Away, "the server is stopping").await
                }
            };
            if handled.is_err() {
                return;
            }
        }
    }

    async fn receive(
        &mut self,
        message: Option<Result<Message, Error>>,
    ) -> Result<(), Disconnected> {
        match message.ok_or(Disconnected)? {
            Ok(Message::Text(text)) => {
                let received = Instant::now();
                let answer = self.session.handle(&self.host, &self.allowance, &text).await;
                METRICS.request_time.observe(received.elapsed().as_secs_f64());
                match answer {
                    Answer::Send(reply) => self.socket.send(*reply).await?,
                    Answer::Search(search) => self.searches.start(*search, self.host.clone()),
                    Answer::Cancel(search, reply) => {
                        self.searches.cancel(&search);
                        self.socket.send(*reply).await?;
                    }
                }
            }
            Ok(Message::Binary(_)) => {
                self.socket.send(ServerMessage::malformed(None, "messages are JSON text")).await?;
            }
            Ok(_) => {}
            Err(Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => {
                return Err(Disconnected);
            }
            // After any other error, such as a message over the limit, nothing more can be read.
            Err(error) => return Box::pin(self.socket.refuse(error)).await,
        }
        (self.quiet_since, self.pinged) = (Instant::now(), false);
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<(), Disconnected> {
        self.revisit = None;
        match self.session.catch_up(&self.host).await {
            Ok(Some(update)) => self.socket.send(update).await?,
            Err(Refusal::Unavailable) => self.revisit = Some(Instant::now() + RETRY),
            Ok(None) | Err(_) => {}
        }
        Ok(())
    }

    /// Pings a quiet client, or gives up on one that has ignored a ping. Browsers answer pings by
    /// themselves, even from a tab whose timers are asleep.
    async fn probe(&mut self) -> Result<(), Disconnected> {
        if self.pinged {
            return Err(Disconnected);
        }
        (self.quiet_since, self.pinged) = (Instant::now(), true);
        self.socket.ping().await
    }
}

async fn room_event(session: &mut Session<ServerHost>) -> Option<Box<ServerMessage>> {
    match session.visit() {
        Some(visit) => visit.subscription.next().await.map(Box::new),
        None => pending().await,
    }
}

async fn at(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time).await,
        None => pending().await,
    }
}
