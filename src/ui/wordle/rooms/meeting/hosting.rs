//! Refereeing a room in this page: starting its worker, and hearing it and other tabs.

use std::rc::Rc;

use veranda::{
    browser::{tabs::TabChannel, worker::Worker},
    games::{
        common::job::WorkerError,
        wordle::rooms::{FromWorker, Place, ToWorker},
    },
};

use super::{
    Meeting,
    switchboard::{FIRST_GUEST, Switchboard, TAB_CHANNEL, post},
    transport::WorkerLink,
};

impl Meeting {
    pub(super) fn start_referee(&mut self) {
        let (handle, Some(code)) = (self.handle.clone(), self.saved.code()) else { return };
        let on_message = Rc::new(move |text| handle.update(|meeting| meeting.heard_worker(text)));
        let worker = match Worker::spawn("wordle_room_referee", on_message) {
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

    /// Another tab has a friend's reply, or is about to referee the same saved room.
    fn heard_tab(&mut self, text: &str) {
        let own = self.saved.code().map(|code| code.to_string());
        let answer = match text.split_once(' ') {
            // A tab that was frozen hears this late, when the other has long played on.
            Some(("opening", code)) if own.as_deref() == Some(code) && !self.is_behind() => {
                format!("busy {code}")
            }
            Some(("opening" | "busy", code)) if own.as_deref() == Some(code) => {
                return self.stop_referee("This match is open in another tab.");
            }
            None if self.take_reply(text).is_ok() => format!("taken {text}"),
            _ => return,
        };
        let tabs = self.switchboard.as_ref().and_then(|board| board.other_tabs.as_ref());
        tabs.inspect(|tabs| tabs.post(&answer));
    }

    fn heard_worker(&mut self, text: Result<String, WorkerError>) {
        match text.and_then(|text| serde_json::from_str(&text).or(Err(WorkerError))) {
            Ok(FromWorker::Message(link @ ..FIRST_GUEST, text)) => {
                self.deliver(link as usize, &text)
            }
            Ok(FromWorker::Message(link, text)) => {
                self.switchboard.iter_mut().for_each(|board| board.tell_guest(link, &text));
            }
            // A save that was on its way must not bring back a match that has just been ended.
            Ok(FromWorker::Save(_)) if self.switchboard.is_none() => {}
            Ok(FromWorker::Save(save)) => self.keep(Some(save)),
            Ok(FromWorker::Failed(fault)) => self.stop_referee(&fault.message),
            Err(error) => self.stop_referee(&error.to_string()),
        }
    }

    fn stop_referee(&mut self, why: &str) {
        self.switchboard = None;
        self.lose(why);
    }
}
