//! Ann and Bob, each with a browser, and the steps that the tests share.

use std::rc::Rc;

use veranda::games::{
    common::shelf::Shelf,
    room::{Action, Meeting, Name, Place, Record, RoomView, SavedSeat},
};

use crate::{
    auction::{Auction, Bid},
    common::{
        shelf,
        world::{PageId, SERVER, World},
    },
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Way {
    Server,
    Direct,
}

pub const WAYS: [Way; 2] = [Way::Server, Way::Direct];

pub struct Party {
    pub world: World<'static, Auction>,
    pub way: Way,
    /// She has opened the room.
    pub ann: PageId,
    pub bob: PageId,
    pub anns_browser: Rc<Shelf>,
    pub bobs_browser: Rc<Shelf>,
}

pub fn name(text: &str) -> Name {
    text.parse().expect("a name")
}

impl Party {
    /// Bob has yet to come.
    pub fn open(way: Way) -> Self {
        let (mut world, anns_browser) = (World::new(&(), 1), Rc::new(shelf::empty()));
        let place =
            if way == Way::Server { Place::Server(SERVER.into()) } else { Place::ThisBrowser };
        let ann = world.open(&anns_browser, |shelf, rng| {
            Meeting::open(place, vec![name("Ann")], false, shelf, rng)
        });
        world.wait(1);
        Self { world, way, ann, bob: ann, anns_browser, bobs_browser: shelf::empty().into() }
    }

    pub fn playing(way: Way) -> Self {
        let mut party = Self::open(way);
        party.join("Bob");
        party.act(party.ann, Action::Start);
        party
    }

    /// Bob follows the room's link, or a new invitation.
    pub fn join(&mut self, as_name: &str) {
        if self.way == Way::Direct {
            let reply = self.answer(as_name);
            assert_eq!(self.take_reply(&reply), Ok(()));
        } else {
            let (code, name) = (self.view(self.ann).code, name(as_name));
            self.bob = self.world.open(&self.bobs_browser, |shelf, rng| {
                Meeting::join(SERVER.into(), code, name, shelf, rng)
            });
        }
        self.world.wait(3);
    }

    /// Bob answers a new invitation. Gives his reply.
    pub fn answer(&mut self, as_name: &str) -> String {
        self.world.with(self.ann, |meeting, shelf| meeting.invite(shelf));
        self.world.wait(1);
        let (invitation, name) =
            (self.world.offered(self.ann).expect("an invitation"), name(as_name));
        self.bob = self.world.open(&self.bobs_browser, |shelf, rng| {
            Meeting::answer(invitation, name, false, shelf, rng)
        });
        self.world.wait(1);
        self.world.offered(self.bob).expect("a reply").token()
    }

    pub fn take_reply(&mut self, reply: &str) -> Result<(), String> {
        self.world.with(self.ann, |meeting, _| meeting.take_reply(reply))
    }

    pub fn act(&mut self, page: PageId, action: Action<Bid>) {
        self.world.with(page, |meeting, _| meeting.act(0, action));
        self.world.wait(2);
    }

    pub fn bid(&mut self, page: PageId, bid: u8) {
        self.act(page, Action::Move(Bid { bid }));
    }

    pub fn leave(&mut self, page: PageId) {
        self.world.with(page, |meeting, _| meeting.leave());
        self.world.wait(2);
    }

    pub fn view(&self, page: PageId) -> &RoomView<Auction> {
        self.world.meeting(page).view().expect("it has a seat")
    }

    /// Each member's, as Ann sees them.
    pub fn points(&self) -> Vec<u32> {
        self.view(self.ann).members.iter().map(|member| member.points).collect()
    }

    /// Won and lost.
    pub fn bobs_record(&self) -> (u32, u32) {
        let record = self.bobs_browser.record::<Record<Auction>>();
        (record.won, record.lost)
    }

    pub fn bobs_seats(&self) -> usize {
        shelf::games::<SavedSeat<Auction>>(&self.bobs_browser).len()
    }

    pub fn why_stopped(&self, page: PageId) -> &str {
        self.world.meeting(page).stop().map_or("", |stop| &stop.why)
    }
}
