//! A page that referees: it connects its own seats, and its friends' browsers, to its worker.

use std::rc::Rc;

use gloo::events::EventListener;

use super::{Meeting, Stage, handshake::new_peer, transport::WorkerLink};
use crate::{
    browser::{
        self, entropy, page,
        peer::{Peer, PeerEvent},
        tabs::TabChannel,
        worker::{Worker, WorkerError},
    },
    games::{
        common::stored,
        rooms::{Code, FromWorker, LinkId, Place, Role, Signal, Ticket, ToWorker},
        wordle::protocol::MAX_MESSAGE_BYTES,
    },
};

/// How tabs reach the one that referees: a reply link, for one, opens in a new tab.
pub const TAB_CHANNEL: &str = "rooms";

/// Links below this are the page's own seats.
const FIRST_GUEST: LinkId = 100;
const CONNECT_SECONDS: u32 = 20;
/// A guest reminds the referee every few seconds, so this much silence means that they are away.
const AWAY_SECONDS: u32 = 20;
const MESSAGES_PER_SECOND: u32 = 40;
const MAX_GUESTS: usize = 32;

pub struct Switchboard {
    worker: Rc<Worker>,
    code: Code,
    guests: Vec<Guest>,
    next_link: LinkId,
    other_tabs: Option<TabChannel>,
    guard: Option<EventListener>,
}

/// An invitation, and the link that it becomes.
struct Guest {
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

    pub(super) fn ask_for_save(&self) {
        post(&self.worker, &ToWorker::Save(self.code));
    }

    pub(super) fn tick(&mut self) {
        post(&self.worker, &ToWorker::Tick);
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

fn post(worker: &Worker, input: &ToWorker) {
    worker.post(&stored::json(input));
}

impl Meeting {
    pub(super) fn start_referee(&mut self) {
        let (handle, Some(code)) = (self.handle.clone(), self.saved.code()) else { return };
        let on_message = Rc::new(move |text| handle.update(|meeting| meeting.heard_worker(text)));
        let worker = match Worker::spawn("room_referee", on_message) {
            Ok(worker) => Rc::new(worker),
            Err(error) => return self.lose(&error.to_string()),
        };
        if let Some(save) = self.saved.save.clone() {
            post(&worker, &ToWorker::Restore(code, save));
        }
        if self.saved.place == Place::ThisBrowser {
            post(&worker, &ToWorker::CallOff(code));
        }
        for (link, seat) in (0..).zip(&mut self.seats) {
            seat.keeps_record = self.saved.place != Place::OneDevice;
            seat.attach(Box::new(WorkerLink(worker.clone(), link)));
        }
        let handle = self.handle.clone();
        let other_tabs =
            TabChannel::open(TAB_CHANNEL, move |text| handle.update(|m| m.heard_tab(&text)));
        other_tabs.as_ref().inspect(|tabs| tabs.post(&format!("opening {code}")));
        let (guests, next_link, guard) = (Vec::new(), FIRST_GUEST, None);
        self.switchboard = Some(Switchboard { worker, code, guests, next_link, other_tabs, guard });
        if self.saved.place == Place::ThisBrowser {
            self.invite();
        }
    }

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

    /// Another tab has a friend's reply, or is about to referee the same saved room.
    fn heard_tab(&mut self, text: &str) {
        let own = self.saved.code().map(|code| code.to_string());
        let answer = match text.split_once(' ') {
            Some(("opening", code)) if own.as_deref() == Some(code) => format!("busy {code}"),
            Some(("busy", code)) if own.as_deref() == Some(code) => {
                return self.stop_referee("This match is open in another tab.");
            }
            None if self.take_reply(text).is_ok() => format!("taken {text}"),
            _ => return,
        };
        if let Some(board) = &self.switchboard {
            board.other_tabs.as_ref().inspect(|tabs| tabs.post(&answer));
            // The other tab may have saved its copy over ours.
            board.ask_for_save();
        }
    }

    fn heard_worker(&mut self, text: Result<String, WorkerError>) {
        match text.and_then(|text| serde_json::from_str(&text).or(Err(WorkerError))) {
            Ok(FromWorker::Message(link @ ..FIRST_GUEST, text)) => {
                self.deliver(link as usize, &text)
            }
            Ok(FromWorker::Message(link, text)) => {
                let guest = self.switchboard.as_mut().and_then(|board| board.guest(link));
                guest.and_then(|guest| guest.peer.as_ref()).inspect(|peer| peer.send(&text));
            }
            Ok(FromWorker::Save(save)) => {
                self.saved.save = Some(save);
                self.keep();
            }
            Ok(FromWorker::Failed(fault)) => self.stop_referee(&fault.message),
            Err(error) => self.stop_referee(&error.to_string()),
        }
    }

    fn stop_referee(&mut self, why: &str) {
        self.switchboard = None;
        self.lose(why);
    }
}
