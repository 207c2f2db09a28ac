//! This page's part in a room: its seats, their connections, and the referee if that runs here.
//!
//! A meeting outlives the components that show it, so a look at another page ends no game.

mod guest;
mod handshake;
mod hosting;
mod invitations;
mod keeping;
mod reactions;
mod seat;
mod server;
mod state;
mod switchboard;
mod transport;

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::{Interval, Timeout};
pub use handshake::{Handshake, Stage};
pub use seat::{ConnectionState, Seat};
pub use state::Meeting;
pub use switchboard::{Switchboard, TAB_CHANNEL};
use veranda::{
    browser::{entropy, socket::ServerAddress},
    games::{
        common::Id,
        wordle::rooms::{Code, Entry, Name, Place, SavedSeat, Signal},
    },
    ui::hooks::ShelfHandle,
};
use yew::prelude::*;

use self::state::{CURRENT, Handle, REDRAW, new_key, redraw};

/// How long a meeting that was left stays connected, for its goodbye to get out.
const LINGER_MS: u32 = 500;

/// The meeting under way. The one component that calls this is drawn again when it changes.
#[hook]
pub fn use_meeting() -> Option<Rc<RefCell<Meeting>>> {
    REDRAW.set(Some(use_force_update()));
    CURRENT.with_borrow_mut(|current| current.take_if(|meeting| meeting.borrow().is_deleted()));
    CURRENT.with_borrow(Option::clone)
}

/// Changes the meeting under way, if there is one.
pub fn update<R>(change: impl FnOnce(&mut Meeting) -> R) -> Option<R> {
    let result = change(&mut CURRENT.with_borrow(Option::clone)?.borrow_mut());
    redraw();
    Some(result)
}

/// A callback that changes the meeting under way.
pub fn on<In>(change: impl Fn(&mut Meeting, In) + 'static) -> Callback<In> {
    Callback::from(move |input| update(|meeting| change(meeting, input)).unwrap_or(()))
}

/// Opens a new room.
pub fn open(place: Place, names: Vec<Name>) {
    let code = Code::from_seed(entropy::seed());
    let mut seat = new_seat(place, code, names);
    seat.entries.iter_mut().take(1).for_each(|entry| entry.create = true);
    begin(None, seat, None);
}

/// Enters a room on a server.
pub fn join(server: &ServerAddress, code: Code, name: Name) {
    begin(None, new_seat(Place::Server(server.page().to_owned()), code, vec![name]), None);
}

/// Answers an invitation. Someone who had a seat in that room under this name gets it back.
pub fn answer(invitation: Signal, name: Name) {
    let code = invitation.ticket.room;
    let is_theirs = |seat: &SavedSeat| {
        seat.place == Place::FriendsBrowser
            && seat.entries.iter().any(|entry| entry.code == code && entry.name == name)
    };
    let earlier = ShelfHandle::read(|shelf| shelf.find(is_theirs));
    let seat = earlier.as_ref().and_then(|item| item.game()).map(Rc::unwrap_or_clone);
    let seat = seat.unwrap_or_else(|| new_seat(Place::FriendsBrowser, code, vec![name]));
    begin(earlier.map(|item| item.id.clone()), seat, Some(invitation));
}

pub fn resume(id: Id, seat: SavedSeat) {
    begin(Some(id), seat, None);
}

/// Gives up the seat for good.
pub fn leave() {
    let Some(meeting) = CURRENT.take() else { return };
    meeting.borrow_mut().say_goodbye();
    Timeout::new(LINGER_MS, move || drop(meeting)).forget();
    redraw();
}

/// Ends the meeting here, but keeps its seat to return to.
pub fn step_out() {
    CURRENT.take();
    redraw();
}

fn new_seat(place: Place, code: Code, names: Vec<Name>) -> SavedSeat {
    let entry = |name| Entry { code, key: new_key(), name, create: false };
    let entries = names.into_iter().map(entry).collect();
    SavedSeat { place, entries, save: None }
}

/// `id` is that of a seat that is on the shelf already.
fn begin(id: Option<Id>, saved: SavedSeat, invitation: Option<Signal>) {
    let meeting = Rc::new_cyclic(|weak| {
        let handle = Handle(weak.clone());
        let ticks = handle.clone();
        RefCell::new(Meeting {
            seats: saved.entries.iter().cloned().map(Seat::new).collect(),
            switchboard: None,
            handshake: None,
            holder: None,
            is_kept: id.is_some(),
            id: id.unwrap_or_else(|| Id::own(entropy::seed())),
            saved,
            handle,
            _ticker: Interval::new(1000, move || ticks.update(Meeting::tick)),
        })
    });
    match invitation {
        Some(invitation) => meeting.borrow_mut().reply_to(invitation),
        None => meeting.borrow_mut().connect(),
    }
    CURRENT.set(Some(meeting));
    redraw();
}

impl Meeting {
    /// Connects every seat, or connects it again.
    pub fn connect(&mut self) {
        self.catch_up();
        match self.saved.place {
            Place::OneDevice | Place::ThisBrowser => self.start_referee(),
            Place::Server(_) => self.dial_server(),
            Place::FriendsBrowser => {}
        }
    }

    fn tick(&mut self) {
        if self.is_behind() {
            self.connect();
        }
        self.seats.iter_mut().for_each(Seat::tick);
        self.switchboard.iter_mut().for_each(Switchboard::tick);
        self.handshake.iter_mut().for_each(Handshake::tick);
        if self.server().is_some() && self.seats.iter().any(Seat::wants_new_connection) {
            self.dial_server();
        }
    }
}
