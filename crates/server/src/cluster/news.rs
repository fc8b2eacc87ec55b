//! What one server tells the others that share its database. `peers` sends and receives it.

use serde::{Deserialize, Serialize};
use thinnai_service::{GatheringId, Owner, Player, Reacted, TableId, Version};
use tokio::sync::{mpsc, oneshot};

/// A server picks a new id at random each time that it starts.
pub(crate) type PeerId = u64;

/// Servers of different releases exchange these, so the variants must keep their names.
#[derive(Serialize, Deserialize)]
pub(crate) enum News {
    Stored(TableId, Version),
    Reacted(Reacted),
    Arrived(Topic, Player),
    Left(Topic, Player),
    /// The receiver must forget who is in the sender's rooms. An arrival follows for each of them.
    Afresh,
    /// The sender has missed some of this server's news, and asks it for an `Afresh`.
    Missed(PeerId),
    GamesChanged(Owner),
    /// Some device has joined another player, or been signed out.
    DevicesChanged,
}

/// What a room is for. News carries it as one short string.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) enum Topic {
    Table(TableId),
    Gathering(GatheringId),
}

/// Servers of two releases run side by side during an upgrade, so this spelling stays.
const GATHERING: &str = "porch ";

impl From<TableId> for Topic {
    fn from(id: TableId) -> Self {
        Self::Table(id)
    }
}

impl From<GatheringId> for Topic {
    fn from(id: GatheringId) -> Self {
        Self::Gathering(id)
    }
}

impl From<String> for Topic {
    fn from(text: String) -> Self {
        match text.strip_prefix(GATHERING) {
            Some(id) => Self::Gathering(id.to_owned().into()),
            None => Self::Table(text.into()),
        }
    }
}

impl From<Topic> for String {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::Table(id) => id.to_string(),
            Topic::Gathering(id) => format!("{GATHERING}{}", id.as_str()),
        }
    }
}

pub(crate) enum Queued {
    News(News),
    Flush(oneshot::Sender<()>),
}

/// Queues news for the other servers. With SQLite there are none, and the queue is closed.
#[derive(Clone)]
pub(crate) struct NewsSender(mpsc::UnboundedSender<Queued>);

pub(crate) type Outbox = mpsc::UnboundedReceiver<Queued>;

impl NewsSender {
    pub fn new() -> (Self, Outbox) {
        let (sender, outbox) = mpsc::unbounded_channel();
        (Self(sender), outbox)
    }

    pub fn tell(&self, news: impl FnOnce() -> News) {
        if !self.0.is_closed() {
            self.0.send(Queued::News(news())).ok();
        }
    }

    /// Waits until all the news so far has been sent, or sending it has failed.
    pub async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        self.0.send(Queued::Flush(done)).ok();
        flushed.await.ok();
    }
}
