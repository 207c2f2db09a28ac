//! What the parts of a room's page are drawn from.

use veranda::games::wordle::rooms::{Action, Place, RoomView};
use yew::prelude::*;

use crate::rooms::meeting::{self, Meeting, Seat};

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub meeting: &'a Meeting,
    /// The seat whose screen this is.
    pub index: usize,
    pub seat: &'a Seat,
    pub view: &'a RoomView,
}

impl<'a> Scene<'a> {
    pub fn of(meeting: &'a Meeting, index: usize) -> Option<Self> {
        let seat = meeting.seats.get(index)?;
        Some(Self { meeting, index, seat, view: seat.view()? })
    }

    pub fn on_one_device(self) -> bool {
        self.meeting.saved.place == Place::OneDevice
    }

    pub fn is_live(self) -> bool {
        self.seat.is_live()
    }

    pub fn act(self) -> Callback<Action> {
        let index = self.index;
        meeting::on(move |meeting, action| meeting.act(index, action))
    }
}
