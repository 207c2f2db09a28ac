//! The links to friends' browsers, from an invitation until they close.

use std::rc::Rc;

use veranda::{
    browser,
    browser::{
        entropy, page,
        peer::{Peer, PeerEvent},
    },
    games::wordle::{
        protocol::MAX_MESSAGE_BYTES,
        rooms::{LinkId, Role, Signal, Ticket, ToWorker},
    },
};

use super::{Switchboard, post};
use crate::rooms::meeting::{Meeting, Stage, handshake::new_peer};

const CONNECT_SECONDS: u32 = 20;
/// A guest reminds the referee every few seconds, so this much silence means that they are away.
const AWAY_SECONDS: u32 = 20;
const MESSAGES_PER_SECOND: u32 = 40;
const MAX_GUESTS: usize = 32;

/// An invitation, and the link that it becomes.
pub(super) struct Guest {
    link: LinkId,
    number: u16,
    peer: Option<Rc<Peer>>,
    stage: Stage,
    /// Since the stage began, or the guest last spoke.
    seconds: u32,
    messages_this_second: u32,
}

impl Guest {
    fn enter(&mut self, stage: Stage) {
        if matches!(stage, Stage::Failed(_)) {
            self.peer = None;
        }
        (self.stage, self.seconds) = (stage, 0);
    }
}

impl Switchboard {
    /// The stage of the invitation that was last made or answered, until its friend is in.
    pub fn invitation(&self) -> Option<&Stage> {
        self.guests.iter().rev().map(|guest| &guest.stage).find(|stage| **stage != Stage::Open)
    }

    pub(super) fn tell_guest(&mut self, link: LinkId, text: &str) {
        self.guest(link).and_then(|guest| guest.peer.as_ref()).inspect(|peer| peer.send(text));
    }

    pub(super) fn tick_guests(&mut self) {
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

    fn guest(&mut self, link: LinkId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.link == link)
    }

    fn heard_guest(&mut self, link: LinkId, event: PeerEvent) {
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

impl Meeting {
    /// Makes an invitation for one friend. Earlier ones stay good.
    pub fn invite(&mut self) {
        let Some(board) = &mut self.switchboard else { return };
        board.guests.retain(|guest| guest.peer.is_some());
        if board.guests.len() >= MAX_GUESTS {
            board.guests.retain(|guest| guest.stage == Stage::Open);
        }
        let (link, handle) = (board.next_link, self.handle.clone());
        board.next_link += 1;
        let peer = new_peer(move |event| {
            handle.update(|meeting| {
                if let Some(board) = &mut meeting.switchboard {
                    board.heard_guest(link, event);
                }
            });
        });
        // At random, so that a reply from before a reload is not taken for a new one.
        let ticket = Ticket { room: board.code, number: entropy::seed() as u16 };
        board.guests.push(Guest {
            link,
            number: ticket.number,
            peer: peer.clone().ok(),
            stage: Stage::Preparing,
            seconds: 0,
            messages_this_second: 0,
        });
        self.when_done(
            link,
            async move { Some(Stage::of(async { peer?.invite(ticket).await }.await)) },
        );
    }

    /// Connects the friend whose reply this is, or says why not.
    pub fn take_reply(&mut self, text: &str) -> Result<(), String> {
        let reply = Signal::find_in(text).map_err(|error| error.to_string())?;
        if reply.role != Role::Reply {
            return Err(
                "That is the invitation. Your friend opens it, and sends back a reply.".into()
            );
        }
        let stale = "That reply is for an invitation that is used up, or not from this room. \
                     Send a new invitation.";
        let board = self
            .switchboard
            .as_mut()
            .filter(|board| board.code == reply.ticket.room)
            .ok_or(stale)?;
        let awaits = |guest: &Guest| {
            guest.number == reply.ticket.number && matches!(guest.stage, Stage::Ready(_))
        };
        let mut guest = board.guests.remove(board.guests.iter().position(awaits).ok_or(stale)?);
        guest.enter(Stage::Connecting);
        let (link, peer) = (guest.link, guest.peer.clone());
        board.guests.push(guest);
        self.when_done(link, async move {
            peer?.accept(&reply).await.err().map(|error| Stage::of(Err(error)))
        });
        Ok(())
    }

    fn when_done(&self, link: LinkId, step: impl Future<Output = Option<Stage>> + 'static) {
        let handle = self.handle.clone();
        browser::spawn(async move {
            let Some(stage) = step.await else { return };
            handle.update(|meeting| {
                if let Some(guest) =
                    meeting.switchboard.as_mut().and_then(|board| board.guest(link))
                {
                    guest.enter(stage);
                }
            });
        });
    }
}
