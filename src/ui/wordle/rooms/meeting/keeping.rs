//! A meeting's seat on the shelf, and its results.

use std::rc::Rc;

use veranda::{
    games::{
        common::{Outcome, shelf::Kind},
        wordle::rooms::{Action, Place, Record, SavedSeat, SeatUpdate},
    },
    ui::hooks::ShelfHandle,
};

use super::Meeting;

impl Meeting {
    /// Saves the seat, with the room itself if that is refereed here. Should another tab have
    /// played on meanwhile, nothing is saved, and the next tick catches up with it.
    pub(super) fn keep(&mut self, save: Option<String>) {
        let seat = SavedSeat { save, ..self.saved.clone() };
        let update = SeatUpdate { seat: seat.clone(), from: self.saved.save.clone() };
        if !std::mem::replace(&mut self.is_kept, true) {
            ShelfHandle::run(|shelf, now| shelf.keep(&self.id, "", seat.clone(), now));
        } else if ShelfHandle::apply::<SavedSeat>(&self.id, update).is_err() {
            return;
        }
        self.saved = seat;
    }

    /// Its seat was deleted, perhaps with all other data, and nothing may be written back.
    pub(super) fn is_deleted(&self) -> bool {
        self.is_kept && self.stored().is_none()
    }

    /// Another tab has played on in the room that this one referees.
    pub(super) fn is_behind(&self) -> bool {
        self.switchboard.is_some() && self.stored().is_some_and(|it| it.save != self.saved.save)
    }

    pub(super) fn catch_up(&mut self) {
        if let Some(stored) = self.stored() {
            self.saved.save.clone_from(&stored.save);
        }
    }

    /// There is no coming back to this seat, nor to a room that this page refereed.
    pub(super) fn forget(&mut self) {
        (self.switchboard, self.is_kept) = (None, false);
        ShelfHandle::run(|shelf, _| shelf.delete(Kind::of::<SavedSeat>(), &self.id));
    }

    pub(super) fn say_goodbye(&mut self) {
        if self.switchboard.is_none() {
            let seat = self.seats.first();
            count(seat.and_then(|seat| Record::result_of_leaving(seat.entry().key, seat.view()?)));
            self.act(0, Action::Leave);
        }
        self.forget();
    }

    /// One device is not one player, so it keeps no record.
    pub(super) fn count_result(&self, index: usize) {
        let seat = self.seats.get(index).filter(|_| self.saved.place != Place::OneDevice);
        count(seat.and_then(|seat| Record::result(seat.entry().key, seat.view()?)));
    }

    fn stored(&self) -> Option<Rc<SavedSeat>> {
        ShelfHandle::read(|shelf| shelf.game(&self.id))
    }
}

fn count(result: Option<Outcome>) {
    result.iter().for_each(|result| ShelfHandle::run(|shelf, now| shelf.count(result, now)));
}
