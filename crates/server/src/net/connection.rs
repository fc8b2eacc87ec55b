//! One WebSocket: its requests, and the updates of the table and the gathering that it follows.

use std::{future::pending, net::IpAddr, sync::Arc};

use hyper::upgrade::OnUpgrade;
use thinnai_service::{Answer, Caller, FollowGathering, Refusal, Reply, ServerMessage, Session};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::tungstenite::{
    Error, Message, error::ProtocolError, protocol::frame::coding::CloseCode,
};

use super::{
    limits::{ConnectionAllowance, Limiter, subscriber},
    searches::{Searcher, Searches},
    socket::{Disconnected, Socket},
};
use crate::{
    audience::Listener, gatherings::follower::GatheringFollower, ops::metrics::METRICS,
    players::devices::identify, search::fair_queue::Requester, server::Server, time::RETRY,
};

struct Connection {
    socket: Socket,
    server: Server,
    caller: Caller<Server>,
    listener: Listener,
    /// There is none until the database has said who the device is.
    session: Option<Session<Server>>,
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
    server: Server,
    limiter: &Arc<Limiter>,
    stopping: watch::Receiver<()>,
    caller: Caller<Server>,
    address: IpAddr,
) {
    let (admitted, account) = (limiter.admit(address), limiter.open_account(address));
    let idle_timeout = server.settings.idle_timeout();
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
        let requester = Requester { address: subscriber(address), device: caller.device.clone() };
        let mut connection = Connection {
            socket,
            listener: server.audience.listen(&caller.device),
            searches: Searches::new(
                Searcher {
                    pool: server.pool.clone(),
                    cache: server.search_cache.clone(),
                    requester,
                },
                account.clone(),
            ),
            server,
            caller,
            session: None,
            allowance,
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
            let has_overview = self.session.as_ref().is_some_and(Session::has_overview);
            let check_at = self.caller.follower.as_ref().and_then(|follower| follower.check_at());
            let handled = tokio::select! {
                () = self.listener.until_stale() => self.start_again().await,
                () = self.listener.until_games_change(), if has_overview => {
                    Box::pin(self.tell_of_change()).await
                }
                // Replies go out before more requests come in, so that they cannot pile up.
                message = self.socket.receive(), if !self.searches.has_unsent() => {
                    Box::pin(self.receive(message)).await
                }
                event = room_event(&mut self.session) => match event {
                    Some(message) => self.socket.send(*message).await,
                    None => Box::pin(self.catch_up()).await,
                },
                () = gathering_event(&mut self.caller.follower) => Box::pin(self.tell_of_gathering()).await,
                Some(reply) = self.searches.next_reply() => self.socket.deliver(*reply).await,
                () = at(self.revisit) => Box::pin(self.catch_up()).await,
                () = sleep_until(probe_at) => self.probe().await,
                () = at(check_at) => self.check_presence().await,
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
            Ok(Message::Text(_)) if self.listener.is_stale() => return self.start_again().await,
            Ok(Message::Text(text)) => {
                let received = Instant::now();
                let answer = self.answer(&text).await;
                METRICS.request_time.observe(received.elapsed().as_secs_f64());
                self.carry_out(answer).await?;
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
        self.caller.follower.iter_mut().for_each(|follower| follower.present.hear());
        Ok(())
    }

    async fn carry_out(&mut self, answer: Answer) -> Result<(), Disconnected> {
        match answer {
            Answer::Send(reply) => self.socket.send(*reply).await,
            Answer::Search(search) => {
                self.searches.start(*search);
                Ok(())
            }
            Answer::Cancel(search, reply) => {
                self.searches.cancel(&search);
                self.socket.send(*reply).await
            }
        }
    }

    async fn answer(&mut self, text: &str) -> Answer {
        let session = match &mut self.session {
            Some(session) => session,
            None => match Box::pin(identify(&self.server.db, &self.caller.device)).await {
                Ok((identity, edition)) => {
                    self.listener.go_by(&identity, edition);
                    self.session.insert(Session::at(self.caller.device.own_player(), identity))
                }
                Err(error) => return Answer::refusing(text, error.into()),
            },
        };
        session.handle_online(&self.server, &self.allowance, &mut self.caller, text).await
    }

    /// Sends the client away to connect again, as whoever its device now is.
    async fn start_again(&mut self) -> Result<(), Disconnected> {
        self.socket.close(CloseCode::Restart, "the device's player has changed").await
    }

    async fn tell_of_change(&mut self) -> Result<(), Disconnected> {
        let Some(session) = &mut self.session else { return Ok(()) };
        self.socket.send(session.changed()).await
    }

    async fn tell_of_gathering(&mut self) -> Result<(), Disconnected> {
        let (Some(session), Some(follower)) = (&self.session, &mut self.caller.follower) else {
            return Ok(());
        };
        let gathering = follower.id().clone();
        let replies = follower.catch_up(session.identity()).unwrap_or_else(|refusal| {
            self.caller.follower = None;
            vec![Reply::ShutOut { gathering, refusal }]
        });
        for reply in replies {
            self.socket.send(ServerMessage { id: None, reply }).await?;
        }
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<(), Disconnected> {
        self.revisit = None;
        let Some(session) = &mut self.session else { return Ok(()) };
        match session.catch_up(&self.server).await {
            Ok(Some(update)) => self.socket.send(update).await?,
            Err(Refusal::Unavailable) => self.revisit = Some(Instant::now() + RETRY),
            Ok(None) | Err(_) => {}
        }
        Ok(())
    }

    async fn check_presence(&mut self) -> Result<(), Disconnected> {
        let is_to_ping = self.caller.follower.as_mut().is_some_and(|it| it.present.check());
        if is_to_ping { self.socket.ping().await } else { Ok(()) }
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

async fn room_event(session: &mut Option<Session<Server>>) -> Option<Box<ServerMessage>> {
    match session.as_mut().and_then(Session::visit) {
        Some(visit) => visit.next().await.map(Box::new),
        None => pending().await,
    }
}

async fn gathering_event(follower: &mut Option<Box<GatheringFollower>>) {
    match follower {
        Some(follower) => Box::pin(follower.changed()).await,
        None => pending().await,
    }
}

async fn at(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time).await,
        None => pending().await,
    }
}
