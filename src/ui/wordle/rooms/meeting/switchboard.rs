//! A page that referees: it connects its own seats, and its friends' browsers, to its worker.

use std::rc::Rc;

use gloo::events::EventListener;
use veranda::{
    browser::{page, peer::PeerEvent, tabs::TabChannel, worker::Worker},
    games::{
        common::stored,
        wordle::{
            protocol::MAX_MESSAGE_BYTES,
            rooms::{Code, LinkId, ToWorker},
        },
    },
};

use super::{Stage, guest::Guest};

/// How tabs reach the one that referees: a reply link, for one, opens in a new tab.
pub const TAB_CHANNEL: &str = "rooms";

/// Links below this are the page's own seats.
pub(super) const FIRST_GUEST: LinkId = 100;

const CONNECT_SECONDS: u32 = 20;
/// A guest reminds the referee every few seconds, so this much silence means that they are away.
const AWAY_SECONDS: u32 = 20;
const MESSAGES_PER_SECOND: u32 = 40;

pub struct Switchboard {
    pub(super) worker: Rc<Worker>,
    pub(super) code: Code,
    pub(super) guests: Vec<Guest>,
    pub(super) next_link: LinkId,
    pub(super) other_tabs: Option<TabChannel>,
    pub(super) guard: Option<EventListener>,
}

impl Switchboard {
    pub(super) fn ask_for_save(&self) {
        post(&self.worker, &ToWorker::Save(self.code));
    }

    pub(super) fn tick(&mut self) {
        post(&self.worker, &ToWorker::Tick);
        self.tick_guests();
    }

    /// The stage of the invitation that was last made or answered, until its friend is in.
    pub fn invitation(&self) -> Option<&Stage> {
        self.guests.iter().rev().map(|guest| &guest.stage).find(|stage| **stage != Stage::Open)
    }

    pub(super) fn tell_guest(&mut self, link: LinkId, text: &str) {
        self.guest(link).and_then(|guest| guest.peer.as_ref()).inspect(|peer| peer.send(text));
    }

    fn tick_guests(&mut self) {
        for guest in &mut self.guests {
            (guest.seconds, guest.messages_this_second) = (guest.seconds + 1, 0);
            match (&guest.stage, guest.seconds) {
                (Stage::Connecting, CONNECT_SECONDS) => guest.enter(Stage::no_link()),
                // The link stays, so a phone that wakes up is back in its seat at once.
                (Stage::Open, AWAY_SECONDS) => post(&self.worker, &ToWorker::Closed(guest.link)),
                _ => {}
            }
        }
    }

    pub(super) fn guest(&mut self, link: LinkId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.link == link)
    }

    pub(super) fn heard_guest(&mut self, link: LinkId, event: PeerEvent) {
        let worker = self.worker.clone();
        let Some(guest) = self.guest(link) else { return };
        match event {
            PeerEvent::Open => guest.enter(Stage::Open),
            PeerEvent::Message(text) => {
                (guest.seconds, guest.messages_this_second) = (0, guest.messages_this_second + 1);
                if guest.messages_this_second <= MESSAGES_PER_SECOND
                    && text.len() <= MAX_MESSAGE_BYTES
                {
                    post(&worker, &ToWorker::Message(link, text));
                }
            }
            PeerEvent::Closed if guest.stage == Stage::Open => {
                self.guests.retain(|guest| guest.link != link);
                post(&worker, &ToWorker::Closed(link));
            }
            PeerEvent::Closed => guest.enter(Stage::no_link()),
        }
        // Closing this page would end the room for everyone.
        let relied_on = self.guests.iter().any(|guest| guest.stage == Stage::Open);
        self.guard = relied_on.then(|| self.guard.take().unwrap_or_else(page::ask_before_leaving));
    }
}

pub(super) fn post(worker: &Worker, input: &ToWorker) {
    worker.post(&stored::json(input));
}
