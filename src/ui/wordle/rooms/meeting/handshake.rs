//! Making a direct link: its stages, and the invited side's part in it.

use std::rc::Rc;

use veranda::{
    browser::peer::{Peer, PeerError, PeerEvent},
    games::wordle::rooms::{Profile, Signal},
    ui::hooks::ShelfHandle,
};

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
    Peer::new(&ShelfHandle::read(|shelf| shelf.setting::<Profile>()).ice_server, Rc::new(on_event))
        .map(Rc::new)
}

pub struct Handshake {
    pub invitation: Signal,
    pub stage: Stage,
    pub(super) peer: Option<Rc<Peer>>,
    pub(super) seconds: u32,
}

impl Handshake {
    pub(super) fn tick(&mut self) {
        self.seconds += 1;
        if self.seconds == REPLY_SECONDS && self.peer.is_some() {
            self.fail();
        }
    }

    pub(super) fn fail(&mut self) {
        (self.stage, self.peer) = (Stage::no_link(), None);
    }
}
