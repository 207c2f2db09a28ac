//! Friends in one room, on a bad network: they join, drop out, reload and are invited again.

use std::rc::Rc;

use rand::RngExt;
use veranda::games::{
    common::shelf::Shelf,
    room::{Meeting, Name, Place, Remedy, Seat, Table},
};

use super::{
    shelf,
    world::{PageId, SERVER, World},
};

pub struct Browser {
    pub shelf: Rc<Shelf>,
    name: Name,
    pub page: Option<PageId>,
}

pub struct Party<'a, T: Table> {
    pub world: World<'a, T>,
    pub place: Place,
    /// The first has opened the room.
    pub browsers: Vec<Browser>,
    /// A new invitation counts as one.
    pub reloads: usize,
}

impl<'a, T: Table> Party<'a, T> {
    /// `way` picks one of the three places, in turn.
    pub fn new(mut world: World<'a, T>, way: u64, players: usize) -> Self {
        let places = [Place::Server(SERVER.into()), Place::ThisBrowser, Place::OneDevice];
        let place = places[way as usize % 3].clone();
        let mut names: Vec<Name> =
            (0..players).map(|at| format!("P{at}").parse().expect("a name")).collect();
        let browser = |name| Browser { shelf: shelf::empty().into(), name, page: None };
        let mut browsers = vec![browser(names[0].clone())];
        if place != Place::OneDevice {
            browsers.extend(names.drain(1..).map(browser));
        }
        let open = |shelf: &Shelf, rng| Meeting::open(place.clone(), names, false, shelf, rng);
        browsers[0].page = Some(world.open(&browsers[0].shelf, open));
        world.wait(2);
        world.set_lossy(true);
        Self { world, place, browsers, reloads: 0 }
    }

    pub fn pages(&self) -> Vec<PageId> {
        self.browsers.iter().filter_map(|it| it.page).collect()
    }

    pub fn seats(&self) -> impl Iterator<Item = &Seat<T::Game>> {
        self.pages().into_iter().flat_map(|page| self.world.meeting(page).seats())
    }

    /// Brings in whoever has no page yet, or needs a new invitation.
    pub fn gather(&mut self) {
        let host = self.browsers[0].page.expect("the room is open");
        let code = self.world.meeting(host).saved().code().expect("it has a code");
        for at in 1..self.browsers.len() {
            let Browser { shelf, name, page } = &self.browsers[at];
            let stop = page.map(|page| self.world.meeting(page).stop().map(|stop| stop.remedy));
            assert!(stop.flatten().is_none_or(|remedy| remedy == Remedy::NewInvitation));
            let (shelf, name) = (shelf.clone(), name.clone());
            self.browsers[at].page = Some(match (stop, &self.place) {
                (Some(None), _) => continue,
                (_, Place::Server(_)) => self.world.open(&shelf, |shelf, rng| {
                    Meeting::join(SERVER.into(), code, name, shelf, rng)
                }),
                _ => self.invite(host, &shelf, name),
            });
            self.reloads += usize::from(stop.is_some());
        }
    }

    fn invite(&mut self, host: PageId, shelf: &Rc<Shelf>, name: Name) -> PageId {
        self.world.with(host, |meeting, shelf| meeting.invite(shelf));
        self.world.step();
        let invitation = self.world.offered(host).expect("an invitation");
        let guest = self
            .world
            .open(shelf, |shelf, rng| Meeting::answer(invitation, name, false, shelf, rng));
        self.world.step();
        let reply = self.world.offered(guest).expect("a reply").token();
        assert_eq!(self.world.with(host, |meeting, _| meeting.take_reply(&reply)), Ok(()));
        guest
    }

    /// Each page has one chance in `odds` of being cut off, and one of reloading if it may.
    pub fn interrupt(&mut self, odds: u32, may_reload: impl Fn(&Self, usize) -> bool) {
        for (at, page) in self.pages().into_iter().enumerate() {
            match self.world.rng().random_range(0..odds) {
                0 if !self.world.meeting(page).is_referee() => self.world.cut(page),
                1 if may_reload(self, at) => {
                    self.browsers[at].page = Some(self.world.reload(page));
                    self.reloads += 1;
                }
                _ => {}
            }
        }
        if self.world.rng().random_ratio(1, 400) {
            let state = self.world.stop_server();
            self.world.wait(3);
            self.world.start_server(Some(&state));
        }
    }
}
