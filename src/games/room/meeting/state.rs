//! A meeting as it stands.

use rand::RngExt;

use super::{
    handshake::{Handshake, Stage},
    io::{Effect, LineId, Outbox, Target},
    switchboard::Switchboard,
};
use crate::games::{
    common::{Id, SeededRng},
    room::{
        Action, Carrier, IceServer, LinkId, Order, Place, Placing, Profile, RoomGame, RoomView,
        SavedSeat, Seat, Signal, ToWorker, Token,
    },
};

pub struct Meeting<G: RoomGame> {
    /// Of its seat, on the shelf.
    pub(super) id: Id,
    pub(super) saved: SavedSeat<G>,
    /// That seat as it was last read or written. `None` while it is not on the shelf.
    pub(super) stored: Option<SavedSeat<G>>,
    /// One, or one for each player of one device.
    pub(super) seats: Vec<Seat<G>>,
    pub(super) way: Way,
    pub(super) purpose: Purpose,
    pub(super) stop: Option<Stop>,
    /// On one device: the holder has said that it is they who have it.
    pub(super) is_claimed: bool,
    /// The results that need not be counted again.
    pub(super) counted: Vec<(u32, Placing)>,
    pub(super) rng: SeededRng,
    pub(super) out: Outbox<G>,
}

/// How the seats reach their referee.
pub(super) enum Way {
    None,
    Hosting(Switchboard),
    /// The latest socket.
    Server(Option<LineId>),
    Guest(Box<Handshake>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Playing,
    /// The user has asked to come in, so a seat that proves to be vacated is swapped for a new one.
    Joining,
    /// Only to learn a result, or to say that its player has left.
    Settling,
    /// To tell the guests, for this many more seconds, that the match has ended.
    Ending(u32),
    /// Nothing is left of it.
    Deleted,
}

impl Purpose {
    pub fn is_on_show(self) -> bool {
        matches!(self, Self::Playing | Self::Joining)
    }
}

/// Why play cannot go on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stop {
    pub why: String,
    pub remedy: Remedy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    None,
    /// [`Meeting::connect`] may mend it.
    Retry,
    NewInvitation,
}

impl<G: RoomGame> Meeting<G> {
    pub fn id(&self) -> &Id {
        &self.id
    }

    pub fn saved(&self) -> &SavedSeat<G> {
        &self.saved
    }

    pub fn seats(&self) -> &[Seat<G>] {
        &self.seats
    }

    pub fn seat_mut(&mut self, index: usize) -> Option<&mut Seat<G>> {
        self.seats.get_mut(index)
    }

    /// That of the first seat.
    pub fn view(&self) -> Option<&RoomView<G::View>> {
        self.seats.first()?.view()
    }

    pub fn stop(&self) -> Option<&Stop> {
        self.stop.as_ref()
    }

    /// Nothing is coming through, but that may yet mend.
    pub fn is_interrupted(&self) -> bool {
        self.stop.is_none() && self.seats.iter().any(|seat| seat.client.failures() > 0)
    }

    /// It has no line left, so nothing more can happen in it.
    pub fn is_over(&self) -> bool {
        matches!(self.way, Way::None)
    }

    pub fn is_referee(&self) -> bool {
        matches!(self.way, Way::Hosting(_))
    }

    /// Closing the page would end the room for others.
    pub fn is_relied_on(&self) -> bool {
        matches!(&self.way, Way::Hosting(board) if board.open_lines().next().is_some())
            && self.purpose == Purpose::Playing
    }

    /// How the latest invitation stands, until its friend is in.
    pub fn invitation(&self) -> Option<&Stage> {
        if let Way::Hosting(board) = &self.way { board.invitation() } else { None }
    }

    /// How this page's reply stands, and the invitation that it answers, until the link is made.
    pub fn reply(&self) -> Option<(&Stage, &Signal)> {
        let Way::Guest(handshake) = &self.way else { return None };
        Some((&handshake.stage, handshake.other.as_ref()?)).filter(|it| *it.0 != Stage::Open)
    }

    pub fn act(&mut self, seat: usize, action: Action<G::Move>) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.act(action);
        }
    }

    /// On one device: the seat whose player has it in this game, and whether they have said so.
    pub fn holder(&self) -> Option<(usize, bool)> {
        let (game, seat) = self.saved.holder?;
        (game == self.view()?.game_number()).then_some((seat, self.is_claimed))
    }

    /// Passes the device to a seat's player, who then `claims` it.
    pub fn hand_to(&mut self, seat: usize, claims: bool) {
        self.saved.holder = self.view().map(|view| (view.game_number(), seat));
        self.is_claimed = claims;
    }

    /// Ask after every event and command.
    pub fn take_effects(&mut self) -> Vec<Effect<G>> {
        self.pass_on_orders();
        self.keep();
        std::mem::take(&mut self.out.effects)
    }

    fn pass_on_orders(&mut self) {
        for (link, seat) in (0 as LinkId..).zip(&mut self.seats) {
            for order in seat.client.take_orders() {
                match (order, &mut self.way, &self.saved.place) {
                    (Order::Dial, Way::Server(line), Place::Server(page)) => {
                        // The code is in the address only for a proxy to route by.
                        let path = format!("{}?code={}", G::ENDPOINT, seat.entry().code);
                        self.out.effects.extend(line.map(Effect::Close));
                        *line = Some(self.out.open(Target::Server { page: page.clone(), path }));
                    }
                    (Order::Send(text), Way::Hosting(board), _) => {
                        board.post(&ToWorker::Message(link, text), &mut self.out);
                    }
                    (Order::Send(text), &mut Way::Server(Some(line)), _) => {
                        self.out.push(Effect::Send(line, text));
                    }
                    (Order::Send(text), Way::Guest(handshake), _) => {
                        self.out.push(Effect::Send(handshake.line, text));
                    }
                    _ => {}
                }
            }
        }
    }

    pub(super) fn hang_up(&mut self) {
        match std::mem::replace(&mut self.way, Way::None) {
            Way::Hosting(board) => board.close(&mut self.out),
            Way::Server(Some(line)) => self.out.push(Effect::Close(line)),
            Way::Guest(handshake) => self.out.push(Effect::Close(handshake.line)),
            Way::Server(None) | Way::None => {}
        }
    }

    pub(super) fn halt(&mut self, why: impl Into<String>, remedy: Remedy) {
        self.hang_up();
        self.stop.get_or_insert(Stop { why: why.into(), remedy });
    }

    /// Those that the user has agreed to, and no other.
    pub(super) fn ice_servers(&self, profile: &Profile) -> Vec<IceServer> {
        let own = Some(profile.ice_server.clone()).filter(|server| server.enabled);
        own.into_iter().chain(self.saved.public_stun.then(IceServer::public)).collect()
    }
}

pub(super) fn new_key(rng: &mut SeededRng) -> Token {
    Token::new([rng.random(), rng.random()])
}

pub(super) fn carrier(place: &Place) -> Carrier {
    match place {
        Place::OneDevice | Place::ThisBrowser => Carrier::Worker,
        Place::FriendsBrowser => Carrier::Friend,
        Place::Server(_) => Carrier::Server,
    }
}
