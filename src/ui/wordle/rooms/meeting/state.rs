//! A meeting as it stands: its seats, and what they have been told.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gloo::timers::callback::Interval;
use veranda::{
    browser::{entropy, socket::ServerAddress},
    games::{
        common::Id,
        wordle::{
            protocol::Token,
            rooms::{Action, Place, SavedSeat},
        },
    },
    ui::widgets::notices,
};
use yew::prelude::*;

use super::{Handshake, Seat, Switchboard};
use crate::pieces::Key;

pub struct Meeting {
    /// Of its seat, on the shelf.
    pub id: Id,
    pub saved: SavedSeat,
    /// Whether that seat has been put on the shelf.
    pub(super) is_kept: bool,
    /// One, or one for each player of one device.
    pub seats: Vec<Seat>,
    /// When this page referees.
    pub switchboard: Option<Switchboard>,
    /// While this page answers an invitation.
    pub handshake: Option<Handshake>,
    /// On one device: the game, and the seat whose player has said that they hold it.
    pub holder: Option<(u32, usize)>,
    pub(super) handle: Handle,
    pub(super) _ticker: Interval,
}

/// How a callback reaches its meeting. It does nothing once that has ended.
#[derive(Clone)]
pub(super) struct Handle(pub Weak<RefCell<Meeting>>);

impl Handle {
    pub(super) fn update(&self, change: impl FnOnce(&mut Meeting)) {
        let Some(meeting) = self.0.upgrade() else { return };
        if meeting.borrow().is_deleted() {
            CURRENT.with_borrow_mut(|current| current.take_if(|it| Rc::ptr_eq(it, &meeting)));
            notices::say("This match was deleted, so it has ended here.");
        } else {
            change(&mut meeting.borrow_mut());
        }
        redraw();
    }
}

thread_local! {
    pub(super) static CURRENT: RefCell<Option<Rc<RefCell<Meeting>>>> = RefCell::default();
    pub(super) static REDRAW: RefCell<Option<UseForceUpdateHandle>> = RefCell::default();
}

pub(super) fn redraw() {
    REDRAW.with_borrow(Option::clone).inspect(|handle| handle.force_update());
}

pub(super) fn new_key() -> Token {
    Token::new([entropy::seed(), entropy::seed()])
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

    pub(super) fn lose(&mut self, why: &str) {
        self.seats.iter_mut().for_each(|seat| seat.lose(why));
    }

    /// Hands a seat what its referee said.
    pub(super) fn deliver(&mut self, index: usize, text: &str) {
        let Some(seat) = self.seats.get_mut(index) else { return };
        let before = seat.view().map(|view| view.revision);
        seat.hear(text);
        // An invitation is a way back in, even for someone who was removed while they were away.
        if before.is_none() && seat.is_vacated() && self.saved.place == Place::FriendsBrowser {
            return seat.enter_anew(new_key());
        }
        let (after, is_shut_out) = (seat.view().map(|view| view.revision), seat.is_shut_out());
        self.count_result(index);
        if is_shut_out {
            self.seats[index].hang_up();
            self.forget();
        } else if index == 0 && after != before {
            self.saved.entries = self.seats.iter().map(|seat| seat.entry().clone()).collect();
            match &self.switchboard {
                Some(switchboard) => switchboard.ask_for_save(),
                None if before.is_none() => self.keep(None),
                None => {}
            }
        }
    }
}
