//! This page's part in a room: its seats, their connections, and the referee if that runs here.
//!
//! A meeting outlives the components that show it, so a look at another page ends no game.

mod handshake;
mod reactions;
mod seat;
mod switchboard;
mod transport;

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo::timers::callback::{Interval, Timeout};
pub use handshake::{Handshake, Stage};
pub use seat::{ConnectionState, Seat};
pub use switchboard::{Switchboard, TAB_CHANNEL};
use veranda::{
    browser::{entropy, socket::ServerAddress, storage, storage::Tabs},
    games::wordle::{
        protocol::Token,
        rooms::{Action, Code, Entry, Name, Place, Record, SavedSeat, SavedSeats, Signal},
    },
};
use yew::prelude::*;

use crate::pieces::Key;

/// How long a meeting that was left stays connected, for its goodbye to get out.
const LINGER_MS: u32 = 500;

pub struct Meeting {
    pub saved: SavedSeat,
    /// One, or one for each player of one device.
    pub seats: Vec<Seat>,
    /// When this page referees.
    pub switchboard: Option<Switchboard>,
    /// While this page answers an invitation.
    pub handshake: Option<Handshake>,
    /// On one device: the game, and the seat whose player has said that they hold it.
    pub holder: Option<(u32, usize)>,
    handle: Handle,
    _ticker: Interval,
}

/// How a callback reaches its meeting. It does nothing once that has ended.
#[derive(Clone)]
struct Handle(Weak<RefCell<Meeting>>);

impl Handle {
    fn update(&self, change: impl FnOnce(&mut Meeting)) {
        if let Some(meeting) = self.0.upgrade() {
            change(&mut meeting.borrow_mut());
            redraw();
        }
    }
}

thread_local! {
    static CURRENT: RefCell<Option<Rc<RefCell<Meeting>>>> = RefCell::default();
    static REDRAW: RefCell<Option<UseForceUpdateHandle>> = RefCell::default();
}

fn redraw() {
    REDRAW.with_borrow(Option::clone).inspect(|handle| handle.force_update());
}

/// The meeting under way. The one component that calls this is drawn again when it changes.
#[hook]
pub fn use_meeting() -> Option<Rc<RefCell<Meeting>>> {
    REDRAW.set(Some(use_force_update()));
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
    begin(seat, None);
}

/// Enters a room on a server.
pub fn join(server: &ServerAddress, code: Code, name: Name) {
    begin(new_seat(Place::Server(server.page().to_owned()), code, vec![name]), None);
}

/// Answers an invitation. Someone who had a seat in that room under this name gets it back.
pub fn answer(invitation: Signal, name: Name) {
    let (code, seats) = (invitation.ticket.room, storage::load::<SavedSeats>(Tabs::Shared));
    let earlier = seats.all().iter().find(|seat| {
        seat.place == Place::FriendsBrowser
            && seat.entries.iter().any(|entry| entry.code == code && entry.name == name)
    });
    let seat =
        earlier.cloned().unwrap_or_else(|| new_seat(Place::FriendsBrowser, code, vec![name]));
    begin(seat, Some(invitation));
}

pub fn resume(seat: SavedSeat) {
    begin(seat, None);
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

fn new_key() -> Token {
    Token::new([entropy::seed(), entropy::seed()])
}

fn new_seat(place: Place, code: Code, names: Vec<Name>) -> SavedSeat {
    let entry = |name| Entry { code, key: new_key(), name, create: false };
    let entries = names.into_iter().map(entry).collect();
    SavedSeat { id: entropy::seed() as u32, place, entries, save: None }
}

fn begin(saved: SavedSeat, invitation: Option<Signal>) {
    let meeting = Rc::new_cyclic(|weak| {
        let handle = Handle(weak.clone());
        let ticks = handle.clone();
        RefCell::new(Meeting {
            seats: saved.entries.iter().cloned().map(Seat::new).collect(),
            switchboard: None,
            handshake: None,
            holder: None,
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
    pub fn server(&self) -> Option<ServerAddress> {
        let Place::Server(page) = &self.saved.place else { return None };
        ServerAddress::parse(page).ok()
    }

    /// The number of the game on show, and whether it is still in play.
    pub fn stage(&self) -> Option<(u32, bool)> {
        self.seats.first()?.view().map(|view| (view.game_number(), view.is_playing()))
    }

    pub fn act(&mut self, seat: usize, action: Action) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.act(action);
        }
    }

    pub fn press(&mut self, seat: usize, key: Key) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.press(key);
        }
    }

    /// Connects every seat, or connects it again.
    pub fn connect(&mut self) {
        match self.saved.place {
            Place::OneDevice | Place::ThisBrowser => self.start_referee(),
            Place::Server(_) => self.dial_server(),
            Place::FriendsBrowser => {}
        }
    }

    fn lose(&mut self, why: &str) {
        self.seats.iter_mut().for_each(|seat| seat.lose(why));
    }

    /// Hands a seat what its referee said.
    fn deliver(&mut self, index: usize, text: &str) {
        let Some(seat) = self.seats.get_mut(index) else { return };
        let before = seat.view().map(|view| view.revision);
        seat.hear(text);
        // An invitation is a way back in, even for someone who was removed while they were away.
        if before.is_none() && seat.is_vacated() && self.saved.place == Place::FriendsBrowser {
            return seat.enter_anew(new_key());
        }
        // One device is not one player, so it keeps no record.
        if self.saved.place != Place::OneDevice {
            count_result(seat);
        }
        let after = seat.view().map(|view| view.revision);
        if seat.is_shut_out() {
            seat.hang_up();
            self.forget();
        } else if index == 0 && after != before {
            self.saved.entries = self.seats.iter().map(|seat| seat.entry().clone()).collect();
            match &self.switchboard {
                Some(switchboard) => switchboard.ask_for_save(),
                None if before.is_none() => self.keep(),
                None => {}
            }
        }
    }

    fn tick(&mut self) {
        self.seats.iter_mut().for_each(Seat::tick);
        self.switchboard.iter_mut().for_each(Switchboard::tick);
        self.handshake.iter_mut().for_each(Handshake::tick);
        if self.server().is_some() && self.seats.iter().any(Seat::wants_new_connection) {
            self.dial_server();
        }
    }

    fn keep(&self) {
        storage::update(Tabs::Shared, |seats: &mut SavedSeats| seats.keep(self.saved.clone()));
    }

    /// There is no coming back to this seat, nor to a room that this page refereed.
    fn forget(&mut self) {
        self.switchboard = None;
        storage::update(Tabs::Shared, |seats: &mut SavedSeats| seats.forget(self.saved.id));
    }

    fn say_goodbye(&mut self) {
        if self.switchboard.is_none() {
            if let Some(view) = self.seats.first().and_then(Seat::view) {
                storage::update(Tabs::Shared, |record: &mut Record| record.count_leaving(view));
            }
            self.act(0, Action::Leave);
        }
        self.forget();
    }
}

/// It is asked at every message, so a result that another tab's write has undone is counted again.
fn count_result(seat: &Seat) {
    let (key, Some(view)) = (seat.entry().key, seat.view()) else { return };
    if storage::load::<Record>(Tabs::Shared).uncounted(key, view).is_some() {
        storage::update(Tabs::Shared, |record: &mut Record| record.count(key, view));
    }
}
