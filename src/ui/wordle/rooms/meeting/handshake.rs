//! Making a direct link: its stages, and the invited side's part in it.

use std::rc::Rc;

use veranda::{
    browser,
    browser::{
        peer::{Peer, PeerError, PeerEvent},
        storage,
        storage::Tabs,
    },
    games::wordle::rooms::{Profile, Signal},
};

use super::Meeting;

/// A browser need not say when it has stopped trying, so there is a limit of our own.
const REPLY_SECONDS: u32 = 3 * 60;

const NO_LINK: &str = "No link was made. Either the reply took too long to arrive, or one of your \
    networks blocks direct links.";

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    Preparing,
    /// The token is ready to be sent to the other side.
    Ready(String),
    Connecting,
    Open,
    Failed(String),
}

impl Stage {
    pub(super) fn of(signal: Result<Signal, PeerError>) -> Self {
        signal.map_or_else(|error| Self::Failed(error.to_string()), |own| Self::Ready(own.token()))
    }

    pub(super) fn no_link() -> Self {
        Self::Failed(NO_LINK.to_owned())
    }
}

/// A new link, with the user's STUN or TURN server if they have turned one on.
pub(super) fn new_peer(on_event: impl Fn(PeerEvent) + 'static) -> Result<Rc<Peer>, PeerError> {
    Peer::new(&storage::load::<Profile>(Tabs::Shared).ice_server, Rc::new(on_event)).map(Rc::new)
}

pub struct Handshake {
    pub invitation: Signal,
    pub stage: Stage,
    peer: Option<Rc<Peer>>,
    seconds: u32,
}

impl Handshake {
    pub(super) fn tick(&mut self) {
        self.seconds += 1;
        if self.seconds == REPLY_SECONDS && self.peer.is_some() {
            self.fail();
        }
    }

    fn fail(&mut self) {
        (self.stage, self.peer) = (Stage::no_link(), None);
    }
}

impl Meeting {
    /// Makes a reply, or a fresh one: an invitation is good until a reply to it has been used.
    pub fn reply_to(&mut self, invitation: Signal) {
        let handle = self.handle.clone();
        let peer = new_peer(move |event| handle.update(|meeting| meeting.heard_inviter(event)));
        let stage = peer.as_ref().map_or_else(|&error| Stage::of(Err(error)), |_| Stage::Preparing);
        let peer = peer.ok();
        self.handshake = Some(Handshake {
            invitation: invitation.clone(),
            stage,
            peer: peer.clone(),
            seconds: 0,
        });
        let (Some(peer), handle) = (peer, self.handle.clone()) else { return };
        browser::spawn(async move {
            let stage = Stage::of(peer.reply_to(&invitation).await);
            handle.update(|meeting| {
                let waiting =
                    meeting.handshake.as_mut().filter(|own| own.stage == Stage::Preparing);
                waiting.into_iter().for_each(|handshake| handshake.stage = stage.clone());
            });
        });
    }

    fn heard_inviter(&mut self, event: PeerEvent) {
        match (event, &mut self.handshake) {
            (PeerEvent::Message(text), _) => self.deliver(0, &text),
            (PeerEvent::Open, _) => {
                if let Some(peer) = self.handshake.take().and_then(|handshake| handshake.peer) {
                    self.seats[0].attach(Box::new(peer));
                }
            }
            (PeerEvent::Closed, Some(handshake)) => handshake.fail(),
            (PeerEvent::Closed, None) => self.lose(
                "The browser that refereed this room has gone, or the link to it has broken. Your \
                 record is kept. To carry on, ask for a new invitation.",
            ),
        }
    }
}
