//! A meeting's seat on the shelf, and its results.

use super::{
    io::{Change, Effect},
    state::{Meeting, Purpose},
};
use crate::games::{
    common::{Outcome, shelf::Shelf},
    room::{Place, Record, RoomGame, SavedSeat, SeatUpdate},
};

impl<G: RoomGame> Meeting<G> {
    /// Its seat was deleted, perhaps with all other data, and nothing may be written back.
    pub fn is_deleted(&self, shelf: &Shelf) -> bool {
        self.purpose == Purpose::Deleted
            || self.stored.is_some() && shelf.game::<SavedSeat<G>>(&self.id).is_none()
    }

    /// Saves whatever has changed. A room that is refereed here waits for its first save.
    pub(super) fn keep(&mut self) {
        let is_new = !self.is_over()
            && self.purpose.is_on_show()
            && (self.saved.save.is_some() || !self.is_referee());
        let (id, seat) = (self.id.clone(), &self.saved);
        let change = match &self.stored {
            None if is_new => Change::Add(id, seat.clone()),
            Some(stored) if stored != seat => {
                Change::Update(id, SeatUpdate { seat: seat.clone(), from: stored.save.clone() })
            }
            _ => return,
        };
        self.stored = Some(seat.clone());
        self.out.push(Effect::Store(change));
    }

    /// There is no coming back to this seat, nor to a room that this page refereed.
    pub(super) fn forget(&mut self) {
        if self.stored.take().is_some() {
            self.out.push(Effect::Store(Change::Forget(self.id.clone())));
        }
    }

    /// Another tab has played on in the room that this one referees.
    pub(super) fn is_behind(&self, shelf: &Shelf) -> bool {
        let both = self.stored.as_ref().zip(shelf.game::<SavedSeat<G>>(&self.id));
        self.is_referee() && both.is_some_and(|(own, latest)| own.save != latest.save)
    }

    pub(super) fn catch_up(&mut self, shelf: &Shelf) {
        if let Some(latest) = shelf.game::<SavedSeat<G>>(&self.id) {
            self.is_claimed &= latest.holder == self.saved.holder;
            self.saved = SavedSeat::clone(&latest);
            self.stored = Some(self.saved.clone());
        }
    }

    /// Counts the results in the view. One device is not one player, so it keeps no record.
    pub(super) fn note_results(&mut self) {
        let seat = self.seats.first().filter(|_| self.saved.place != Place::OneDevice);
        let Some((key, view)) = seat.and_then(|it| Some((it.entry().key, it.view()?))) else {
            return;
        };
        self.saved.standing = view.you.standing;
        let results: Vec<_> = view.your_results().collect();
        let known = std::mem::replace(&mut self.counted, results.clone());
        for result in results.into_iter().filter(|result| !known.contains(result)) {
            self.count(Record::<G>::result(key, result));
        }
    }

    /// For a player who may not be there when their game ends.
    pub(super) fn count_standing(&mut self) {
        let standing = self.saved.standing.filter(|_| G::COUNTS_UNFINISHED);
        if let Some((entry, standing)) = self.saved.entries.first().zip(standing) {
            self.count(Record::<G>::standing(entry.key, standing));
        }
    }

    fn count(&mut self, outcome: Outcome) {
        self.out.push(Effect::Store(Change::Count(outcome)));
    }
}
