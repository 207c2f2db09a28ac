//! Refereeing a room in this page: its worker, its invitations, and the browser's other tabs.

use super::{
    io::{Effect, LineEvent, TabMessage, Target},
    state::{Meeting, Remedy, Way},
    switchboard::{FIRST_GUEST, Switchboard},
};
use crate::games::{
    common::{from_json, job::WorkerError, shelf::Shelf},
    room::{FromWorker, Place, Profile, Role, RoomGame, Signal, ToWorker},
};

impl<G: RoomGame> Meeting<G> {
    /// Makes an invitation for one friend.
    pub fn invite(&mut self, shelf: &Shelf) {
        let servers = self.ice_servers(&shelf.setting::<Profile>());
        let (Way::Hosting(board), Some(room)) = (&mut self.way, self.saved.code()) else { return };
        board.invite(Target::Invitation(room, servers), self.saved.public_stun, &mut self.out);
    }

    /// Connects the friend whose reply is in this text, or says why not.
    pub fn take_reply(&mut self, text: &str) -> Result<(), String> {
        let reply = Signal::find_in(text).map_err(|error| error.to_string())?;
        let is_taken = match &mut self.way {
            _ if reply.role != Role::Reply => {
                let why = "That is the invitation. Your friend opens it, and sends back a reply.";
                return Err(why.to_owned());
            }
            Way::Hosting(board) => board.take_reply(reply, &mut self.out),
            _ => false,
        };
        let stale = "That reply is for an invitation that is used up, or was made before this page \
                     was reloaded or in another room. Send a new invitation.";
        if is_taken { Ok(()) } else { Err(stale.to_owned()) }
    }

    pub(super) fn start_referee(&mut self, shelf: &Shelf) {
        let Some(code) = self.saved.code() else { return };
        self.catch_up(shelf);
        let board = Switchboard::open(&mut self.out);
        if let Some(save) = self.saved.save.clone() {
            board.post(&ToWorker::Restore(code, save), &mut self.out);
        }
        let has_guests = self.saved.place == Place::ThisBrowser;
        if has_guests {
            board.post(&ToWorker::CallOff(code), &mut self.out);
        }
        self.out.push(Effect::TellTabs(TabMessage::Opening(code)));
        self.way = Way::Hosting(board);
        if has_guests {
            self.invite(shelf);
        }
    }

    pub(super) fn hear_worker(&mut self, event: LineEvent) {
        let message =
            if let LineEvent::Message(text) = event { from_json(&text).ok() } else { None };
        match (message, &self.way) {
            (Some(FromWorker::Message(link @ ..FIRST_GUEST, text)), _) => {
                self.deliver(link as usize, &text);
            }
            (Some(FromWorker::Message(link, text)), Way::Hosting(board)) => {
                board.tell_guest(link, text, &mut self.out);
            }
            (Some(FromWorker::Save(save)), _) => self.saved.save = Some(save),
            (Some(FromWorker::Failed(fault)), _) => self.halt(fault.message, Remedy::Retry),
            _ => self.halt(WorkerError.to_string(), Remedy::Retry),
        }
    }

    pub(super) fn hear_tab(&mut self, message: TabMessage, shelf: &Shelf) {
        let is_own = |code| self.is_referee() && self.saved.code() == Some(code);
        let answer = match message {
            // A tab that was frozen hears this late, when the other has long played on.
            TabMessage::Opening(code) if is_own(code) && !self.is_behind(shelf) => {
                TabMessage::Busy(code)
            }
            TabMessage::Opening(code) | TabMessage::Busy(code) if is_own(code) => {
                return self.halt("This match is open in another tab.", Remedy::Retry);
            }
            TabMessage::Reply(token) => match self.take_reply(&token) {
                Ok(()) => TabMessage::Taken(token),
                Err(_) => return,
            },
            _ => return,
        };
        self.out.push(Effect::TellTabs(answer));
    }
}
