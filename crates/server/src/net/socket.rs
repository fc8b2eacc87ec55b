//! One WebSocket, with small buffers, since a server has tens of thousands.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{
    body::{Body, Bytes},
    extract::Request,
    response::Response,
};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use thinnai_service::{Reply, ServerMessage};
use tokio::{
    io::{self, AsyncWriteExt},
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        handshake::server::create_response_with_body,
        protocol::{
            CloseFrame, Role, WebSocketConfig,
            frame::{
                Frame,
                coding::{CloseCode, Data, OpCode},
            },
        },
    },
};
use tokio_util::io::InspectReader;

use super::memory_budget::{Account, Charge};
use crate::ops::metrics::METRICS;

/// This leaves room for the largest record, in base64.
const LONGEST_MESSAGE: usize = 1536 * 1024;
/// Requests are tiny, and the default buffer costs 128 kB a socket.
const READ_BUFFER: usize = 1024;
/// Long messages are split, because a socket's write buffer keeps the size of its largest frame,
/// and a whole game can be 200 kB.
const LARGEST_FRAME: usize = 3072;
/// A request of up to this size is not counted against the memory budget.
const ORDINARY_REQUEST: usize = 64 * 1024;
/// How long a client that is being sent away has to finish what it was sending.
const LINGER: Duration = Duration::from_secs(5);

/// A function that is called with everything that is read from the socket.
type Meter = Box<dyn FnMut(&[u8]) + Send>;

/// The client has gone, or is being sent away.
pub(crate) struct Disconnected;

pub(crate) struct Socket {
    stream: WebSocketStream<InspectReader<TokioIo<Upgraded>, Meter>>,
    account: Arc<Account>,
    /// The bytes read since the last whole message.
    arriving: Arc<AtomicUsize>,
    /// How long the client may say nothing, or accept nothing.
    pub idle_timeout: Duration,
}

/// A message made ready to send. As text, it takes much less memory while it waits.
pub(crate) struct Outgoing {
    text: Bytes,
    _charge: Charge,
}

impl Outgoing {
    pub fn of(message: ServerMessage, account: &Arc<Account>) -> Self {
        if let Reply::Refused { refusal, .. } = &message.reply {
            METRICS.count_refusal(refusal);
        }
        let text = serde_json::to_vec(&message).expect("a message is plain data");
        Self { _charge: account.charge(text.capacity()), text: text.into() }
    }
}

/// Returns the response that accepts a request for a WebSocket, and what [`Socket::open`] needs
/// after it.
pub(crate) fn handshake(request: &mut Request) -> Result<(Response, OnUpgrade), Error> {
    Ok((create_response_with_body(request, Body::empty)?, hyper::upgrade::on(request)))
}

impl Socket {
    pub async fn open(
        upgrade: OnUpgrade,
        account: Arc<Account>,
        idle_timeout: Duration,
    ) -> Option<Self> {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_frame_size(Some(LONGEST_MESSAGE))
            .max_message_size(Some(LONGEST_MESSAGE));
        let (arriving, mut buffer) = (Arc::<AtomicUsize>::default(), account.charge(0));
        let counted = arriving.clone();
        // The read buffer keeps the size of the longest message, so this charge never falls.
        let meter: Meter = Box::new(move |read| {
            let bytes = counted.fetch_add(read.len(), Relaxed) + read.len();
            buffer.raise_to(bytes.min(LONGEST_MESSAGE).saturating_sub(ORDINARY_REQUEST));
        });
        let stream = InspectReader::new(TokioIo::new(upgrade.await.ok()?), meter);
        let stream = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        Some(Self { stream, account, arriving, idle_timeout })
    }

    pub async fn receive(&mut self) -> Option<Result<Message, Error>> {
        let message = self.stream.next().await;
        if let Some(Ok(Message::Text(_) | Message::Binary(_))) = message {
            self.arriving.store(0, Relaxed);
        }
        message
    }

    /// The message is turned into text at once, so that the future need not hold it.
    pub fn send(
        &mut self,
        message: ServerMessage,
    ) -> impl Future<Output = Result<(), Disconnected>> {
        self.deliver(Outgoing::of(message, &self.account))
    }

    pub async fn deliver(&mut self, mut message: Outgoing) -> Result<(), Disconnected> {
        let (rest, mut kind) = (&mut message.text, Data::Text);
        let frames = std::iter::from_fn(move || {
            let part = Some(rest.split_to(rest.len().min(LARGEST_FRAME)))
                .filter(|part| !part.is_empty())?;
            let kind = OpCode::Data(std::mem::replace(&mut kind, Data::Continue));
            Some(Message::Frame(Frame::message(part, kind, rest.is_empty())))
        });
        self.transmit(frames).await
    }

    pub async fn ping(&mut self) -> Result<(), Disconnected> {
        self.transmit([Message::Ping(Bytes::new())]).await
    }

    pub async fn close(
        &mut self,
        code: CloseCode,
        reason: &'static str,
    ) -> Result<(), Disconnected> {
        let frame = CloseFrame { code, reason: reason.into() };
        self.transmit([Message::Close(Some(frame))]).await.and(Err(Disconnected))
    }

    /// Says why nothing more can be read, and closes.
    pub async fn refuse(&mut self, error: Error) -> Result<(), Disconnected> {
        let (code, reason) = match error {
            Error::Capacity(_) => (CloseCode::Size, "the message is too long"),
            Error::Utf8(_) => (CloseCode::Invalid, "the message is not UTF-8"),
            _ => (CloseCode::Protocol, "the frame cannot be read"),
        };
        self.send(ServerMessage::malformed(None, error)).await?;
        let closed = self.close(code, reason).await;
        // Closing a socket that has bytes unread resets it, and the client would never learn why.
        let stream = self.stream.get_mut();
        stream.shutdown().await.or(Err(Disconnected))?;
        timeout(LINGER, io::copy(stream, &mut io::sink())).await.ok();
        closed
    }

    async fn transmit(
        &mut self,
        frames: impl IntoIterator<Item = Message>,
    ) -> Result<(), Disconnected> {
        let sending = async {
            for frame in frames {
                self.stream.send(frame).await.or(Err(Disconnected))?;
            }
            Ok(())
        };
        timeout(self.idle_timeout, sending).await.unwrap_or(Err(Disconnected))
    }
}
