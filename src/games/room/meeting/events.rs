//! What a meeting makes of the clock, and of what comes down its lines.

use super::{
    handshake::Stage,
    io::{Effect, Event, LineEvent, LineId},
    state::{Meeting, Purpose, Remedy, Stop, Way, carrier, new_key},
};
use crate::games::{
    common::shelf::Shelf,
    room::{Entry, Heard, Presence, RoomGame, Seat, ToWorker},
};

impl<G: RoomGame> Meeting<G> {
    pub fn handle(&mut self, event: Event, shelf: &Shelf) {
        match event {
            _ if self.is_deleted(shelf) => self.end_deleted(),
            _ if self.is_over() => {}
            Event::Tick => self.tick(shelf),
            Event::Woke => self.wake(),
            Event::Line(line, event) => self.hear_line(line, event),
            Event::Tab(message) => self.hear_tab(message, shelf),
        }
    }

    fn end_deleted(&mut self) {
        if self.purpose.is_on_show() {
            self.out.push(Effect::Say("This match was deleted, so it has ended here.".to_owned()));
        }
        (self.stored, self.purpose) = (None, Purpose::Deleted);
        self.hang_up();
    }

    fn tick(&mut self, shelf: &Shelf) {
        if self.is_behind(shelf) {
            self.connect(shelf);
        }
        self.seats.iter_mut().for_each(Seat::tick);
        match &mut self.way {
            Way::Hosting(board) => board.tick(&mut self.out),
            Way::Guest(handshake) => handshake.tick(&mut self.out),
            Way::Server(_) | Way::None => {}
        }
        self.tick_parting();
    }

    fn wake(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.client.wake());
        match &mut self.way {
            Way::Hosting(board) => board.wake(&mut self.out),
            Way::Guest(handshake) => handshake.knock(&mut self.out),
            Way::Server(_) | Way::None => {}
        }
    }

    fn hear_line(&mut self, line: LineId, event: LineEvent) {
        match (&mut self.way, event) {
            (Way::Hosting(board), event) if board.worker == line => self.hear_worker(event),
            (Way::Hosting(board), event) => board.hear_guest(line, event, &mut self.out),
            (Way::Server(own), _) if *own != Some(line) => {}
            (Way::Guest(handshake), _) if handshake.line != line => {}
            (Way::None, _) => {}
            (_, LineEvent::Message(text)) => self.deliver(0, &text),
            (Way::Server(_), _) => self.seats.iter_mut().for_each(|seat| seat.client.closed()),
            (Way::Guest(handshake), LineEvent::Closed(_)) if handshake.stage == Stage::Open => {
                self.lose_friend();
            }
            (Way::Guest(handshake), event) => {
                if event == LineEvent::Opened {
                    self.seats.iter_mut().for_each(|seat| seat.client.dial());
                }
                handshake.hear(event, &mut self.out);
            }
        }
    }

    /// Hands a seat what its referee said.
    pub(super) fn deliver(&mut self, index: usize, text: &str) {
        let Some(seat) = self.seats.get_mut(index) else { return };
        let revision = |seat: &Seat<G>| seat.view().map(|view| view.revision);
        let before = revision(seat);
        let Heard { answer, news } = match seat.hear(text) {
            Ok(heard) => heard,
            Err(fault) => return self.shut_out(fault),
        };
        let has_changed = index == 0 && revision(seat) != before;
        if self.purpose.is_on_show() {
            let refusal = answer.and_then(|(_, outcome)| outcome.err());
            self.out.effects.extend(refusal.map(|fault| Effect::Say(fault.message)));
            self.out.effects.extend(news.map(Effect::Announce));
        }
        if has_changed {
            self.see_change(before.is_none());
        }
    }

    fn see_change(&mut self, is_first: bool) {
        let standing = self.saved.standing;
        self.note_results();
        self.saved.entries.iter_mut().for_each(|entry| entry.create = false);
        if let (Way::Hosting(board), Some(code)) = (&self.way, self.saved.code()) {
            return board.post(&ToWorker::Save(code), &mut self.out);
        }
        let why = match self.view().map(|view| view.your_presence()) {
            Some(Presence::Removed) => Some("The leader has removed you from the room."),
            Some(Presence::Left) => Some("You have left this room."),
            _ => None,
        };
        match (self.purpose, why) {
            (Purpose::Settling, _) => self.settle(is_first || standing != self.saved.standing),
            (Purpose::Joining, Some(_)) => self.enter_anew(),
            (_, Some(why)) => {
                self.stop = Some(Stop { why: why.to_owned(), remedy: Remedy::None });
                self.purpose = Purpose::Settling;
                self.settle(true);
            }
            (_, None) => self.purpose = Purpose::Playing,
        }
    }

    /// Asks for a new seat under the same name.
    fn enter_anew(&mut self) {
        self.count_standing();
        (self.saved.standing, self.counted) = Default::default();
        for (entry, seat) in self.saved.entries.iter_mut().zip(&mut self.seats) {
            *entry = Entry::new(entry.code, new_key(&mut self.rng), entry.name.clone());
            *seat = Seat::new(entry.clone(), carrier(&self.saved.place));
            seat.client.dial();
        }
    }
}
