//! The ways in which a meeting begins. Each takes a generator with a secure seed, for its keys.

use rand::RngExt;

use super::{
    handshake::Handshake,
    io::Target,
    state::{Meeting, Purpose, Remedy, Way, carrier, new_key},
};
use crate::games::{
    common::{Id, SeededRng, shelf::Shelf},
    room::{Code, Entry, Name, Place, Profile, RoomGame, SavedSeat, Seat, Signal},
};

const RELOADED: &str = "This page was reloaded or closed, which broke its link to your friend's \
    browser. Ask them for a new invitation, and join under the same name: any seat and points that \
    you had are kept.";

impl<G: RoomGame> Meeting<G> {
    /// Opens a new room. With `public_stun`, its invitations are for friends who are far apart.
    pub fn open(
        place: Place,
        names: Vec<Name>,
        public_stun: bool,
        shelf: &Shelf,
        mut rng: SeededRng,
    ) -> Self {
        let code = Code::from_seed(rng.random());
        let entry = |(index, name)| Entry {
            create: index == 0,
            ..Entry::new(code, new_key(&mut rng), name)
        };
        let mut saved =
            SavedSeat::new(place, names.into_iter().enumerate().map(entry).collect(), None);
        saved.public_stun = public_stun;
        let mut meeting = Self::new(None, saved, rng);
        meeting.connect(shelf);
        meeting
    }

    /// Enters a room on the server whose page has this address.
    pub fn join(page: String, code: Code, name: Name, shelf: &Shelf, rng: SeededRng) -> Self {
        let mut meeting = Self::joining(Place::Server(page), code, name, shelf, rng);
        meeting.connect(shelf);
        meeting
    }

    /// Answers an invitation.
    pub fn answer(
        invitation: Signal,
        name: Name,
        public_stun: bool,
        shelf: &Shelf,
        rng: SeededRng,
    ) -> Self {
        let mut meeting =
            Self::joining(Place::FriendsBrowser, invitation.ticket.room, name, shelf, rng);
        meeting.saved.public_stun = public_stun;
        meeting.reply_to(invitation, shelf);
        meeting
    }

    /// Returns to a seat on the shelf. `None` if there is no such seat, or it was given up.
    pub fn resume(id: &Id, shelf: &Shelf, rng: SeededRng) -> Option<Self> {
        let saved = shelf.game::<SavedSeat<G>>(id).filter(|seat| !seat.is_vacated)?;
        let mut meeting = Self::new(Some(id.clone()), SavedSeat::clone(&saved), rng);
        meeting.connect(shelf);
        Some(meeting)
    }

    /// Connects every seat, or connects it again.
    pub fn connect(&mut self, shelf: &Shelf) {
        self.hang_up();
        self.stop = None;
        match self.saved.place {
            _ if self.seats.is_empty() => {
                self.halt("This saved match has no players.", Remedy::None)
            }
            Place::OneDevice | Place::ThisBrowser => self.start_referee(shelf),
            Place::Server(_) => self.way = Way::Server(None),
            Place::FriendsBrowser => self.halt(RELOADED, Remedy::NewInvitation),
        }
        self.seats.iter_mut().for_each(|seat| seat.client.dial());
    }

    /// Makes a reply, or a fresh one: an invitation is good until a reply to it has been used.
    pub fn reply_to(&mut self, invitation: Signal, shelf: &Shelf) {
        self.hang_up();
        let target = Target::ReplyTo(invitation, self.ice_servers(&shelf.setting::<Profile>()));
        self.way = Way::Guest(Handshake::begin(target, false, &mut self.out).into());
    }

    /// The user's consent to ask the public STUN server, from the next invitation or reply on.
    pub fn allow_public_stun(&mut self) {
        self.saved.public_stun = true;
    }

    /// Someone who had a seat in that room under this name gets it back.
    fn joining(place: Place, code: Code, name: Name, shelf: &Shelf, mut rng: SeededRng) -> Self {
        let is_theirs = |seat: &SavedSeat<G>| {
            seat.place == place
                && !seat.is_vacated
                && seat.entries.iter().any(|entry| entry.code == code && entry.name.is_like(&name))
        };
        let earlier = shelf.find(is_theirs).and_then(|item| Some((item.id.clone(), item.game()?)));
        let (id, saved) = match earlier {
            Some((id, saved)) => (Some(id), SavedSeat::clone(&saved)),
            None => {
                (None, SavedSeat::new(place, vec![Entry::new(code, new_key(&mut rng), name)], None))
            }
        };
        Self { purpose: Purpose::Joining, ..Self::new(id, saved, rng) }
    }

    /// `id` is that of a seat that is on the shelf already.
    pub(super) fn new(id: Option<Id>, saved: SavedSeat<G>, mut rng: SeededRng) -> Self {
        let seat = |entry: &Entry| Seat::new(entry.clone(), carrier(&saved.place));
        Self {
            seats: saved.entries.iter().map(seat).collect(),
            stored: id.is_some().then(|| saved.clone()),
            id: id.unwrap_or_else(|| Id::own(rng.random())),
            saved,
            way: Way::None,
            purpose: Purpose::Playing,
            stop: None,
            is_claimed: false,
            counted: Vec::new(),
            rng,
            out: Default::default(),
        }
    }
}
