//! News between servers, through PostgreSQL's LISTEN and NOTIFY. None of it is stored, and none is
//! needed for a game to be right: a server that misses some learns of moves from its own checks,
//! and asks again who is present.

use std::{collections::HashMap, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use sqlx::postgres::PgListener;
use thinnai_service::Player;
use tokio::time::{Instant, sleep, timeout};

use super::{
    channel::PeerChannel,
    news::{News, NewsSender, Outbox, PeerId, Queued, Topic},
};
use crate::{
    audience::Audience, gatherings::live::LiveGathering, ops::metrics::METRICS, rooms::Rooms,
    tables::live::LiveTable, time::RETRY,
};

/// PostgreSQL limits a notification to 8,000 bytes.
const LARGEST_PACKET: usize = 7000;
const HEARTBEAT: Duration = Duration::from_secs(2);
/// A server that has been silent for this long is taken to be dead, and its players to have left.
const SILENCE: Duration = Duration::from_secs(8);
/// Packets are at least this far apart, so that under load each carries several moves.
const PACKET_GAP: Duration = Duration::from_millis(2);

#[derive(Serialize, Deserialize)]
struct Packet<List> {
    from: PeerId,
    /// A server numbers its packets in order, so that a receiver can tell when it has missed one.
    number: u64,
    news: List,
}

/// The parts of this server that other servers' news is for.
#[derive(Clone)]
pub(crate) struct Here {
    pub tables: Arc<Rooms<LiveTable>>,
    pub gatherings: Arc<Rooms<LiveGathering>>,
    pub audience: Arc<Audience>,
    pub news: NewsSender,
}

impl Here {
    fn lose_track_of(&self, peer: PeerId) {
        self.audience.tell_everyone_here();
        self.tables.lose_track_of(peer);
        self.gatherings.lose_track_of(peer);
    }
}

/// Returns the task that exchanges news with the other servers. Listening has begun by the time
/// that this returns, so this server's first players miss nothing.
pub(crate) async fn join(
    channel: PeerChannel,
    own: PeerId,
    outbox: Outbox,
    here: Here,
) -> impl Future<Output = ()> {
    let listener = channel.listen().await.ok();
    async move {
        tokio::join!(
            keep_sending(&channel, own, outbox),
            keep_listening(&channel, own, listener, &here)
        );
    }
}

async fn keep_sending(channel: &PeerChannel, own: PeerId, mut outbox: Outbox) {
    let mut present: HashMap<(Topic, Player), usize> = HashMap::new();
    let (mut connection, mut number, mut queued) = (None, 0, vec![Queued::News(News::Afresh)]);
    loop {
        let (mut items, mut flushes) = (Vec::new(), Vec::new());
        let mut afresh = false;
        for each in queued.drain(..) {
            let news = match each {
                Queued::News(news) => news,
                Queued::Flush(done) => {
                    flushes.push(done);
                    continue;
                }
            };
            match &news {
                News::Arrived(topic, player) => {
                    *present.entry((topic.clone(), player.clone())).or_default() += 1;
                }
                News::Left(topic, player) => {
                    let key = (topic.clone(), player.clone());
                    let others = present.remove(&key).filter(|&count| count > 1);
                    present.extend(others.map(|count| (key, count - 1)));
                }
                News::Afresh => {
                    afresh = true;
                    continue;
                }
                _ => {}
            }
            items.push(news);
        }
        if afresh {
            items.push(News::Afresh);
            for ((topic, player), &count) in &present {
                items.extend((0..count).map(|_| News::Arrived(topic.clone(), player.clone())));
            }
        }
        let packets = pack(own, &mut number, &items);
        if let Err(error) = channel.notify(&mut connection, packets).await {
            tracing::warn!(%error, "other servers could not be told");
            sleep(RETRY).await;
        }
        drop(flushes);
        sleep(PACKET_GAP).await;
        timeout(HEARTBEAT, outbox.recv_many(&mut queued, usize::MAX)).await.ok();
    }
}

/// Splits news into packets. If there is no news, it still makes one packet, as a heartbeat.
fn pack(from: PeerId, number: &mut u64, news: &[News]) -> Vec<String> {
    // No item is longer than this.
    const LONGEST_ITEM: usize = 100;
    let lists = news.chunks(LARGEST_PACKET / LONGEST_ITEM).chain(news.is_empty().then_some(news));
    let packet = |news| {
        *number += 1;
        serde_json::to_string(&Packet { from, number: *number, news }).expect("news is plain data")
    };
    lists.map(packet).collect()
}

async fn keep_listening(
    channel: &PeerChannel,
    own: PeerId,
    first: Option<PgListener>,
    here: &Here,
) {
    let mut inbox = Inbox { own, here, peers: HashMap::new() };
    let mut listener = first;
    loop {
        if let Some(listener) = &mut listener {
            // Our own heartbeats come back too, so silence means that the connection is dead.
            while let Ok(Ok(Some(notification))) = timeout(SILENCE, listener.try_recv()).await {
                inbox.packet(notification.payload());
            }
            tracing::warn!("other servers cannot be heard");
        }
        drop(listener);
        sleep(RETRY).await;
        listener = channel.listen().await.ok();
        // This server could not hear the others meanwhile, so that time must not count towards
        // taking them for dead.
        inbox.peers.values_mut().for_each(|peer| peer.heard_at = Instant::now());
    }
}

struct Inbox<'a> {
    own: PeerId,
    here: &'a Here,
    peers: HashMap<PeerId, Peer>,
}

struct Peer {
    number: u64,
    heard_at: Instant,
    /// When this peer was last asked for an `Afresh` that has yet to come. The request can be lost
    /// too, so it is repeated.
    asked_at: Option<Instant>,
}

impl Peer {
    fn new() -> Self {
        Self { number: 0, heard_at: Instant::now(), asked_at: None }
    }

    /// Notes a packet, and says whether to ask its sender for an `Afresh`.
    fn has_missed_some(&mut self, number: u64, is_afresh: bool, now: Instant) -> bool {
        let ask = !is_afresh
            && match self.asked_at {
                Some(at) => now - at >= HEARTBEAT,
                None => number != self.number + 1,
            };
        self.asked_at = if ask { Some(now) } else { self.asked_at.filter(|_| !is_afresh) };
        (self.number, self.heard_at) = (number, now);
        ask
    }
}

impl Inbox<'_> {
    fn packet(&mut self, text: &str) {
        // A later release may send kinds of news that this one does not know.
        let Ok(Packet { from, number, news }) = serde_json::from_str::<Packet<Vec<Received>>>(text)
        else {
            return;
        };
        if from != self.own {
            if number == 1 {
                // The sender has just started, and does not know who is present here. It would
                // otherwise have to wait for a heartbeat, and then ask.
                self.here.news.tell(|| News::Afresh);
            }
            let is_afresh = news.iter().any(|news| matches!(news, Received::News(News::Afresh)));
            let peer = self.peers.entry(from).or_insert_with(Peer::new);
            if peer.has_missed_some(number, is_afresh, Instant::now()) {
                self.here.news.tell(|| News::Missed(from));
            }
            news.into_iter().for_each(|news| self.news(from, news));
        }
        for (dead, _) in self.peers.extract_if(|_, peer| peer.heard_at.elapsed() > SILENCE) {
            self.here.lose_track_of(dead);
        }
        METRICS.peers.set(self.peers.len() as i64);
    }

    fn news(&self, from: PeerId, news: Received) {
        let Received::News(news) = news else { return };
        match news {
            News::Stored(table, version) => {
                self.here.tables.if_open(&table, |room| room.hear_of(version));
            }
            News::Reacted(it) => self.here.tables.if_open(&it.table.clone(), |room| room.show(it)),
            News::Arrived(Topic::Table(id), who) => {
                self.here.tables.arrive_elsewhere(from, id, who);
            }
            News::Arrived(Topic::Gathering(id), who) => {
                self.here.gatherings.arrive_elsewhere(from, id, who);
            }
            News::Left(Topic::Table(id), who) => self.here.tables.leave_elsewhere(from, &id, &who),
            News::Left(Topic::Gathering(id), who) => {
                self.here.gatherings.leave_elsewhere(from, &id, &who);
            }
            News::Afresh => self.here.lose_track_of(from),
            News::Missed(whose) if whose == self.own => self.here.news.tell(|| News::Afresh),
            News::Missed(_) => {}
            News::GamesChanged(owner) => self.here.audience.tell_here(&owner),
            News::DevicesChanged => self.here.audience.devices_changed.notify_one(),
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Received {
    News(News),
    Other(serde::de::IgnoredAny),
}

#[test]
fn the_longest_news_fits_postgresqls_limit() {
    let topic = || Topic::Gathering("f".repeat(20).into());
    let reacted = r#"{"table":"ffffffffffffffffffff","seat":"S","reaction":"well-played"}"#;
    let kinds: [&dyn Fn() -> News; 2] = [&|| News::Arrived(topic(), Player::holding(b"")), &|| {
        News::Reacted(serde_json::from_str(reacted).unwrap())
    }];
    for kind in kinds {
        let news: Vec<_> = std::iter::repeat_with(kind).take(500).collect();
        let packets = pack(u64::MAX, &mut (u64::MAX / 2), &news);
        assert!(packets.len() > 1 && packets.iter().all(|packet| packet.len() < 8000));
    }
}

#[test]
fn after_a_gap_a_peer_is_asked_until_it_begins_afresh() {
    let (mut peer, start) = (Peer::new(), Instant::now());
    for (number, is_afresh, beats, asks) in [
        (1, true, 0, false),
        (2, false, 1, false),
        (4, false, 2, true),
        (5, false, 2, false),
        (6, false, 3, true),
        (7, true, 4, false),
        (8, false, 9, false),
    ] {
        assert_eq!(
            peer.has_missed_some(number, is_afresh, start + beats * HEARTBEAT),
            asks,
            "{number}"
        );
    }
    assert!(Peer::new().has_missed_some(50, false, start));
}
