//! A direct link to another browser: one WebRTC data channel.

use std::{cell::Cell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    MessageEvent, RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcIceCandidateInit,
    RtcIceGatheringState, RtcIceServer, RtcPeerConnection, RtcPeerConnectionState, RtcSdpType,
    RtcSessionDescriptionInit,
};

use super::clock;
use crate::games::room::{Code, IceServer, LineEvent, Role, Signal, SignalError, Ticket};

/// A STUN server that does not answer must not hold up the addresses that are already known. A
/// guest's first knock waits for this, and Firefox gives up after five seconds without one.
const GATHERING_MS: f64 = 3500.0;
const POLL_MS: u32 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PeerError {
    #[error("This browser has no WebRTC, or has it switched off.")]
    Unavailable,
    #[error(
        "The browser refused the STUN or TURN server. Its address starts with stun: or turn:, \
         and TURN needs a user name and a password."
    )]
    BadServer,
    #[error("The browser refused that code.")]
    Refused,
    #[error(transparent)]
    Signal(#[from] SignalError),
}

/// Dropping it closes the link.
pub struct Peer {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    _listeners: [EventListener; 5],
}

impl Peer {
    pub fn new(servers: &[IceServer], on_event: Rc<dyn Fn(LineEvent)>) -> Result<Self, PeerError> {
        let connection = RtcPeerConnection::new_with_configuration(&configuration(servers)).or(
            Err(if servers.is_empty() { PeerError::Unavailable } else { PeerError::BadServer }),
        )?;
        // Both ends declare the same channel, so neither has to announce it.
        let options = RtcDataChannelInit::new();
        options.set_negotiated(true);
        options.set_id(0);
        let channel = connection.create_data_channel_with_data_channel_dict("room", &options);

        let listen = |kind: &'static str, read: fn(&web_sys::Event) -> Option<LineEvent>| {
            let on_event = on_event.clone();
            EventListener::new(&channel, kind, move |event| {
                read(event).into_iter().for_each(&*on_event)
            })
        };
        let (watched, closing, on_failure) =
            (connection.clone(), connection.clone(), on_event.clone());
        let was_connected = Cell::new(false);
        let _listeners = [
            listen("open", |_| Some(LineEvent::Opened)),
            listen("close", |_| Some(LineEvent::Closed(None))),
            listen("message", |event| {
                event.unchecked_ref::<MessageEvent>().data().as_string().map(LineEvent::Message)
            }),
            EventListener::new(&connection, "connectionstatechange", move |_| {
                match watched.connection_state() {
                    RtcPeerConnectionState::Connected => was_connected.set(true),
                    // Before that, Chromium fails and recovers at each knock.
                    RtcPeerConnectionState::Failed if was_connected.get() => {
                        on_failure(LineEvent::Closed(None));
                    }
                    _ => {}
                }
            }),
            // The other end then hears at once, instead of after a time-out.
            EventListener::new(&window(), "pagehide", move |_| closing.close()),
        ];
        Ok(Self { connection, channel, _listeners })
    }

    pub async fn invite(&self, room: Code) -> Result<Signal, PeerError> {
        self.describe(self.connection.create_offer(), Role::Invitation, Ticket { room, number: 0 })
            .await
    }

    pub async fn reply_to(&self, invitation: &Signal) -> Result<Signal, PeerError> {
        self.accept(invitation).await?;
        self.describe(self.connection.create_answer(), Role::Reply, invitation.ticket).await
    }

    /// Takes the other end's signal.
    pub async fn accept(&self, signal: &Signal) -> Result<(), PeerError> {
        let description = RtcSessionDescriptionInit::new(match signal.role {
            Role::Invitation => RtcSdpType::Offer,
            Role::Reply => RtcSdpType::Answer,
        });
        description.set_sdp(&signal.description());
        settled(self.connection.set_remote_description(&description)).await.map(drop)
    }

    /// Gives the browser more ICE candidates to try. It is no loss if it refuses one.
    pub async fn knock(&self, candidates: &[String]) {
        for line in candidates {
            let candidate = RtcIceCandidateInit::new(line);
            candidate.set_sdp_mid(Some("0"));
            let added =
                self.connection.add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&candidate));
            _ = settled(added).await;
        }
    }

    /// A link that is not open, or whose other end has stopped reading, drops the text.
    pub fn send(&self, text: &str) {
        const MAX_UNSENT_BYTES: u32 = 1 << 20;
        if self.channel.buffered_amount() < MAX_UNSENT_BYTES {
            let _ = self.channel.send_with_str(text);
        }
    }

    async fn describe(
        &self,
        made: Promise,
        role: Role,
        ticket: Ticket,
    ) -> Result<Signal, PeerError> {
        let description = settled(made).await?;
        settled(self.connection.set_local_description(description.unchecked_ref())).await?;
        let end = clock::elapsed_ms() + GATHERING_MS;
        while self.connection.ice_gathering_state() != RtcIceGatheringState::Complete
            && clock::elapsed_ms() < end
        {
            clock::sleep(POLL_MS).await;
        }
        let description = self.connection.local_description().ok_or(PeerError::Refused)?;
        Ok(Signal::from_description(role, ticket, &description.sdp())?)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.connection.close();
    }
}

fn configuration(servers: &[IceServer]) -> RtcConfiguration {
    let configuration = RtcConfiguration::new();
    let entry = |server: &IceServer| {
        let entry = RtcIceServer::new();
        entry.set_urls(&server.url.trim().into());
        entry.set_username(&server.username);
        entry.set_credential(&server.password);
        entry
    };
    if !servers.is_empty() {
        configuration.set_ice_servers(&servers.iter().map(entry).collect::<Array>());
    }
    configuration
}

async fn settled(promise: Promise) -> Result<JsValue, PeerError> {
    JsFuture::from(promise).await.or(Err(PeerError::Refused))
}
