//! One WebSocket, policed: the size and rate of its messages, its silences, and shutdown.

use std::time::{Duration, Instant};

use axum::extract::{
    WebSocketUpgrade,
    ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code},
};
use serde::{Serialize, de::DeserializeOwned};
use tokio::{
    sync::{Semaphore, SemaphorePermit, watch},
    task::block_in_place,
    time::{Interval, MissedTickBehavior, interval_at, timeout},
};

use super::{clients::Permit, rate::Rate};
use crate::games::room::{Envelope, Fault, FaultCode, MAX_MESSAGE_BYTES};

/// A message over this is not even read, so the connection cannot go on.
const MAX_READ_BYTES: usize = 4 * MAX_MESSAGE_BYTES;
/// A socket's buffer never shrinks. So only this many stay open after a message that was too large.
static SWOLLEN: Semaphore = Semaphore::const_new(4);
/// A longer message takes long enough to read that other connections should not wait behind it.
const QUICK_BYTES: usize = 8 * 1024;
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
    swollen: Option<SemaphorePermit<'static>>,
}

/// What [`Connection::receive`] found, for [`Connection::answer`] to act on.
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
        Self {
            socket,
            permit,
            stopping,
            rate,
            pings,
            unanswered_pings: 0,
            refusals: 0,
            swollen: None,
        }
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

    /// Has `handle` answer the request in an event, within the client's budget. Anything but a sound
    /// request is answered here.
    pub async fn answer<T: DeserializeOwned, R: Serialize>(
        &mut self,
        event: Event,
        handle: impl FnOnce(Envelope<T>) -> R,
    ) -> Result<(), Closed> {
        match event {
            Event::Message(message) => return self.read(message, handle).await,
            Event::PingDue if self.unanswered_pings < MAX_UNANSWERED_PINGS => {
                self.unanswered_pings += 1;
                return self.write(Message::Ping(Default::default())).await;
            }
            // axum hides the type of the socket's error, and leaves only its wording.
            Event::Unreadable(error) if error.to_string().contains("too long") => {
                self.close_as_too_large().await?;
            }
            Event::Unreadable(_) => {
                self.write(refusal(None, not_text())).await?;
                self.close(close_code::PROTOCOL, "unreadable message").await;
            }
            Event::Stopping => self.close(close_code::AWAY, "the server is stopping").await,
            Event::PingDue | Event::Closed => {}
        }
        Err(Closed)
    }

    pub async fn send(&mut self, text: String) -> Result<(), Closed> {
        self.write(Message::text(text)).await
    }

    async fn read<T: DeserializeOwned, R: Serialize>(
        &mut self,
        message: Message,
        handle: impl FnOnce(Envelope<T>) -> R,
    ) -> Result<(), Closed> {
        let bytes = length(&message);
        self.unanswered_pings = 0;
        self.permit.charge_message(bytes);
        if bytes > MAX_MESSAGE_BYTES && self.swollen.is_none() {
            self.swollen = SWOLLEN.try_acquire().ok();
            if self.swollen.is_none() {
                return self.close_as_too_large().await.and(Err(Closed));
            }
        }
        let admitted = self.rate.admits(bytes, Instant::now());
        self.refusals = if admitted { 0 } else { self.refusals + 1 };
        if self.refusals > MAX_REFUSALS {
            tracing::info!("closed a socket that went on sending too fast");
            self.close(close_code::POLICY, "too many messages").await;
            return Err(Closed);
        }
        let stopping = self.stopping.clone();
        let work = move || match message {
            // The socket answers these itself.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => None,
            // The last save may have been made. The client will send it again.
            _ if *stopping.borrow() => None,
            _ if !admitted => {
                Some(refusal(None, Fault::new(FaultCode::RateLimited, "Too many messages.")))
            }
            Message::Binary(_) => Some(refusal(None, not_text())),
            Message::Text(text) => Some(match Envelope::decode(&text) {
                Envelope { id, body: Ok(body) } => {
                    Message::text(Envelope { id, body: handle(Envelope { id, body }) }.encode())
                }
                Envelope { id, body: Err(fault) } => refusal(id, fault),
            }),
        };
        let work = || if bytes > QUICK_BYTES { block_in_place(work) } else { work() };
        match self.permit.spend(work).await {
            Some(reply) => self.write(reply).await,
            None => Ok(()),
        }
    }

    async fn close_as_too_large(&mut self) -> Result<(), Closed> {
        self.write(refusal(None, Fault::message_too_large())).await?;
        self.close(close_code::SIZE, "message too large").await;
        Ok(())
    }

    async fn close(&mut self, code: u16, reason: &'static str) {
        let frame = CloseFrame { code, reason: Utf8Bytes::from_static(reason) };
        drop(self.write(Message::Close(Some(frame))).await);
    }

    async fn write(&mut self, message: Message) -> Result<(), Closed> {
        self.permit.charge_message(length(&message));
        match timeout(SEND_TIMEOUT, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(Closed),
        }
    }
}

fn length(message: &Message) -> usize {
    match message {
        Message::Text(text) => text.len(),
        Message::Binary(bytes) | Message::Ping(bytes) | Message::Pong(bytes) => bytes.len(),
        Message::Close(_) => 0,
    }
}

fn refusal(id: Option<u32>, fault: Fault) -> Message {
    /// The same in every protocol.
    #[derive(Serialize)]
    struct Body {
        error: Fault,
    }

    Message::text(Envelope { id, body: Body { error: fault } }.encode())
}

fn not_text() -> Fault {
    Fault::new(FaultCode::Malformed, "A message is JSON in a UTF-8 text frame.")
}
