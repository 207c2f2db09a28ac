//! One WebSocket, policed: the size and rate of its messages, its silences, and shutdown.

use std::time::{Duration, Instant};

use axum::extract::{
    WebSocketUpgrade,
    ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code},
};
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    sync::watch,
    time::{Interval, MissedTickBehavior, interval_at, timeout},
};

use super::{connection_count::Permit, rate::Rate};
use crate::games::wordle::protocol::{Envelope, Fault, FaultCode, MAX_MESSAGE_BYTES, Reply};

/// A message over this is not even read, so the connection cannot go on.
const MAX_READ_BYTES: usize = 4 * MAX_MESSAGE_BYTES;
/// Pings find dead peers, and keep proxies from closing a quiet connection.
const PING_INTERVAL: Duration = Duration::from_secs(25);
const MAX_UNANSWERED_PINGS: u8 = 2;
/// A peer that takes no reply for this long is dropped.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// A peer that goes on flooding after this many refusals in a row is dropped.
const MAX_REFUSALS: u32 = 1000;

pub(super) struct Connection {
    socket: WebSocket,
    permit: Permit,
    stopping: watch::Receiver<bool>,
    rate: Rate,
    pings: Interval,
    unanswered_pings: u8,
    refusals: u32,
}

/// What [`Connection::receive`] found, for [`Connection::accept`] to act on.
pub(super) enum Event {
    Message(Message),
    PingDue,
    Unreadable(axum::Error),
    Stopping,
    Closed,
}

/// The connection is over.
pub(super) struct Closed;

impl Connection {
    /// Sets the socket's own limits. Its buffers start small, as most messages are.
    pub fn bound(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
        upgrade
            .max_message_size(MAX_READ_BYTES)
            .max_frame_size(MAX_READ_BYTES)
            .read_buffer_size(2048)
            .write_buffer_size(0)
            .max_write_buffer_size(MAX_READ_BYTES)
    }

    pub fn new(socket: WebSocket, permit: Permit, stopping: watch::Receiver<bool>) -> Self {
        let now = Instant::now();
        let mut pings = interval_at((now + PING_INTERVAL).into(), PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let rate = Rate::new(now);
        Self { socket, permit, stopping, rate, pings, unanswered_pings: 0, refusals: 0 }
    }

    /// Who the peer is, for limits. `None` for this machine.
    pub fn client(&self) -> Option<u64> {
        self.permit.client
    }

    /// Waits for something to happen. It is safe to cancel, so a service that also pushes
    /// messages can `select!` on it.
    pub async fn receive(&mut self) -> Event {
        tokio::select! {
            _ = self.stopping.wait_for(|&stopping| stopping) => Event::Stopping,
            _ = self.pings.tick() => Event::PingDue,
            message = self.socket.recv() => match message {
                Some(Ok(message)) => Event::Message(message),
                Some(Err(error)) => Event::Unreadable(error),
                None => Event::Closed,
            },
        }
    }

    /// The request in an event, if it holds a sound one. Anything else is answered here.
    pub async fn accept<T: DeserializeOwned>(
        &mut self,
        event: Event,
    ) -> Result<Option<Envelope<T>>, Closed> {
        match event {
            Event::Message(message) => return self.read(message).await,
            Event::PingDue if self.unanswered_pings < MAX_UNANSWERED_PINGS => {
                self.unanswered_pings += 1;
                return self.write(Message::Ping(Default::default())).await.map(|()| None);
            }
            // axum hides the type of the socket's error, and leaves only its wording.
            Event::Unreadable(error) if error.to_string().contains("too long") => {
                self.refuse(None, Fault::message_too_large()).await?;
                self.close(close_code::SIZE, "message too large").await;
            }
            Event::Unreadable(_) => {
                self.refuse(None, not_text()).await?;
                self.close(close_code::PROTOCOL, "unreadable message").await;
            }
            Event::Stopping => self.close(close_code::AWAY, "the server is stopping").await,
            Event::PingDue | Event::Closed => {}
        }
        Err(Closed)
    }

    pub async fn send<T: Serialize>(&mut self, message: &Envelope<T>) -> Result<(), Closed> {
        self.write(Message::text(message.encode())).await
    }

    async fn read<T: DeserializeOwned>(
        &mut self,
        message: Message,
    ) -> Result<Option<Envelope<T>>, Closed> {
        self.unanswered_pings = 0;
        let text = if let Message::Text(text) = &message { text.as_str() } else { "" };
        let admitted = self.rate.admits(text.len(), Instant::now());
        self.refusals = if admitted { 0 } else { self.refusals + 1 };
        if self.refusals > MAX_REFUSALS {
            self.close(close_code::POLICY, "too many messages").await;
            return Err(Closed);
        }
        let unread = |fault| Envelope { id: None, body: Err(fault) };
        let Envelope { id, body } = match message {
            // The socket answers these itself.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(None),
            _ if !admitted => unread(Fault::new(FaultCode::RateLimited, "Too many messages.")),
            Message::Binary(_) => unread(not_text()),
            Message::Text(_) => Envelope::<Result<T, Fault>>::decode(text),
        };
        match body {
            Ok(body) => Ok(Some(Envelope { id, body })),
            Err(fault) => self.refuse(id, fault).await.map(|()| None),
        }
    }

    async fn refuse(&mut self, id: Option<u32>, fault: Fault) -> Result<(), Closed> {
        self.send(&Envelope { id, body: Reply::Error(fault) }).await
    }

    async fn close(&mut self, code: u16, reason: &'static str) {
        let frame = CloseFrame { code, reason: Utf8Bytes::from_static(reason) };
        drop(self.write(Message::Close(Some(frame))).await);
    }

    async fn write(&mut self, message: Message) -> Result<(), Closed> {
        match timeout(SEND_TIMEOUT, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(Closed),
        }
    }
}

fn not_text() -> Fault {
    Fault::new(FaultCode::Malformed, "A message is JSON in a UTF-8 text frame.")
}
