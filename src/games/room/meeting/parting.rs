//! Going from a room, and learning afterwards how its game ended.
//!
//! A meeting goes on unseen until it [is over](Meeting::is_over), so that the player's record comes
//! to agree with the room's score.

use rand::SeedableRng;

use super::{
    io::Effect,
    state::{Meeting, Purpose, Remedy, Way, carrier},
};
use crate::games::{
    common::{
        Id, SeededRng,
        shelf::{Kind, Shelf},
    },
    room::{
        Action, Entry, Envelope, Fault, FaultCode, Place, Placing, Presence, Reply, RoomGame,
        SavedSeat, Seat, protocol::ENTRY_ID,
    },
};

const FAREWELL_SECONDS: u32 = 3;
/// A server that stays down for this many attempts is asked again at the next visit.
const ATTEMPTS: u32 = 10;
/// Of the latest seats, how many are asked about though no game of theirs was in play.
const SEATS_CHECKED: usize = 3;

impl<G: RoomGame> Meeting<G> {
    /// Gives up the seat for good. A referee's page ends the match for everyone.
    pub fn leave(&mut self) {
        if self.is_referee() {
            self.purpose = Purpose::Ending(FAREWELL_SECONDS);
            self.forget();
            self.say_farewell();
        } else {
            (self.purpose, self.saved.is_vacated) = (Purpose::Settling, true);
            self.count_standing();
            self.act(0, Action::Leave);
        }
    }

    /// Takes the meeting off the screen. Its seat stays to return to, if it ever had one.
    pub fn step_out(&mut self) {
        if self.purpose.is_on_show() {
            self.hang_up();
        }
        if self.view().is_none() && self.saved.entries.iter().any(|entry| entry.create) {
            self.forget();
        }
    }

    /// The meetings that bring the record up to date with the seats on the shelf, whose games may
    /// have ended after their pages had closed. They also clear away seats whose rooms have gone.
    pub fn enquiries(shelf: &Shelf, except: Option<&Id>) -> Vec<Self> {
        let mut items = shelf.items(&[Kind::of::<SavedSeat<G>>()]);
        items.retain(|item| Some(&item.id) != except);
        let seats = items.iter().filter_map(|item| Some((&item.id, item.game::<SavedSeat<G>>()?)));
        let is_open = |at, seat: &SavedSeat<G>| match seat.place {
            Place::OneDevice | Place::ThisBrowser => false,
            _ if seat.standing.is_some() || seat.is_vacated => true,
            Place::Server(_) => at < SEATS_CHECKED,
            Place::FriendsBrowser => false,
        };
        let open = seats.enumerate().filter(|(at, (_, seat))| is_open(*at, seat));
        open.map(|(_, (id, seat))| Self::enquire(id, &seat, shelf)).collect()
    }

    fn enquire(id: &Id, saved: &SavedSeat<G>, shelf: &Shelf) -> Self {
        // It makes no key, so it needs no entropy.
        let mut meeting = Self::new(Some(id.clone()), saved.clone(), SeededRng::seed_from_u64(0));
        meeting.purpose = Purpose::Settling;
        if saved.place == Place::FriendsBrowser {
            meeting.count_standing();
            meeting.lose_friend();
            return meeting;
        }
        // A goodbye that never arrived has to be said from the seat.
        let entry = |own: &Entry| Entry { create: false, look: !saved.is_vacated, ..own.clone() };
        let seat = |own| Seat::new(entry(own), carrier(&saved.place));
        meeting.seats = saved.entries.iter().map(seat).collect();
        meeting.connect(shelf);
        if saved.is_vacated {
            meeting.act(0, Action::Leave);
        }
        meeting
    }

    /// After each view, while settling.
    pub(super) fn settle(&mut self, is_new_standing: bool) {
        let Some(presence) = self.view().map(|view| view.your_presence()) else { return };
        if presence == Presence::Here {
            // Either the goodbye is on its way, or another tab has the seat.
            if !self.saved.is_vacated {
                self.hang_up();
            }
            return;
        }
        if is_new_standing {
            self.count_standing();
        }
        self.saved.is_vacated |= presence.is_gone();
        let is_final = |(_, placing)| placing == Placing::Lost && presence.is_gone();
        if self.saved.standing.is_none_or(is_final) {
            self.hang_up();
            if presence.is_gone() {
                self.forget();
            }
        }
    }

    /// The referee has no seat for us.
    pub(super) fn shut_out(&mut self, fault: Fault) {
        // A room that ended unseen may have finished its game first. The doubt is the player's.
        let is_lost = self.saved.standing.is_some_and(|(_, placing)| placing == Placing::Lost);
        if self.view().is_none() && !is_lost {
            self.count_standing();
        }
        let can_retry = matches!(
            fault.code,
            FaultCode::ServerFull | FaultCode::RoomFull | FaultCode::ListUnavailable
        );
        if !can_retry && fault.code != FaultCode::UnsupportedVersion {
            self.forget();
        }
        let remedy = match self.saved.place {
            _ if !can_retry => Remedy::None,
            Place::FriendsBrowser => Remedy::NewInvitation,
            _ => Remedy::Retry,
        };
        self.halt(fault.message, remedy);
    }

    /// The link to the refereeing browser has gone. Only a new invitation can bring more news.
    pub(super) fn lose_friend(&mut self) {
        self.saved.standing = None;
        if self.saved.is_vacated {
            self.forget();
        }
        let first = self.view().and_then(|view| view.members.first());
        let host = first.map_or_else(|| "Your friend".to_owned(), |it| it.name.to_string());
        let why = format!(
            "{host}'s page was closed or reloaded, or the connection broke. To carry on, ask for a \
             new invitation, and join under the same name: your seat and points are kept."
        );
        self.halt(why, Remedy::NewInvitation);
    }

    pub(super) fn tick_parting(&mut self) {
        match self.purpose {
            Purpose::Ending(0) => self.hang_up(),
            Purpose::Ending(seconds) => {
                self.purpose = Purpose::Ending(seconds - 1);
                self.say_farewell();
            }
            Purpose::Settling if self.seats.iter().any(|it| it.client.failures() >= ATTEMPTS) => {
                self.hang_up();
            }
            _ => {}
        }
    }

    /// It has the form of a refused entry, which a guest of any release shows.
    fn say_farewell(&mut self) {
        let (Way::Hosting(board), Some(entry)) = (&self.way, self.saved.entries.first()) else {
            return;
        };
        let why = format!(
            "{} has ended the match. A game that was under way does not count.",
            entry.name
        );
        let body = Reply::<G::View>::Error(Fault::new(FaultCode::UnknownRoom, why));
        let text = Envelope { id: Some(ENTRY_ID), body }.encode();
        board.open_lines().for_each(|line| self.out.push(Effect::Send(line, text.clone())));
    }
}
