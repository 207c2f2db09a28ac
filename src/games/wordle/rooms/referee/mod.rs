//! The referee of rooms: a pure state machine that trusts nothing in a request.
//!
//! It knows a connection only as a [`LinkId`], whatever carries it.

mod game;
mod lane;
mod members;
mod room;
mod worker;

use std::collections::BTreeMap;

use room::{ActionContext, Room};
pub use worker::{FromWorker, ToWorker};

use super::{Code, Entry, MemberId, Request, RoomView};
use crate::games::wordle::{
    Context, Library,
    protocol::{Fault, FaultCode},
};

pub type LinkId = u64;

/// A reload can leave a dead link behind for a while, and a seat may be open in two tabs.
const LINKS_PER_MEMBER: usize = 3;

#[derive(Debug, Clone, Copy)]
pub struct RoomLimits {
    pub rooms: usize,
    pub rooms_per_client: usize,
    /// The words of all rooms' own lists together.
    pub own_words: usize,
    /// A room ends after this long with nobody connected.
    pub empty_seconds: u64,
    /// Or after this long without an action, even with a forgotten tab still connected.
    pub idle_seconds: u64,
}

impl RoomLimits {
    pub const SERVER: Self = Self {
        rooms: 5000,
        rooms_per_client: 100,
        own_words: 2_000_000,
        empty_seconds: 30 * 60,
        idle_seconds: 24 * 60 * 60,
    };

    /// A browser referees one room, for as long as its page is open.
    pub const PERSONAL: Self =
        Self { rooms: 1, empty_seconds: u64::MAX, idle_seconds: u64::MAX, ..Self::SERVER };
}

struct Open {
    room: Room,
    /// Oldest first.
    links: Vec<(LinkId, MemberId)>,
    opened_by: Option<u64>,
    last_connected: u64,
    last_action: u64,
}

pub struct RoomReferee {
    limits: RoomLimits,
    rooms: BTreeMap<Code, Open>,
    codes: BTreeMap<LinkId, Code>,
    own_words: usize,
    news: Vec<LinkId>,
}

impl RoomReferee {
    pub fn new(limits: RoomLimits) -> Self {
        let (rooms, codes) = Default::default();
        Self { limits, rooms, codes, own_words: 0, news: Vec::new() }
    }

    /// Answers one request with its sender's view. The links of the other members who should be
    /// sent theirs wait in [`Self::take_news`].
    pub fn handle(
        &mut self,
        link: LinkId,
        request: &Request,
        library: &Library,
        context: Context,
    ) -> Result<RoomView, Fault> {
        match request {
            Request::Enter(entry) => match self.view_for_former_member(link, entry, context.now) {
                Some(view) => return Ok(view),
                None => self.enter(link, entry, library, context)?,
            },
            &Request::Act { seq, game, ref action } => {
                let (code, member) = self.seat_of(link)?;
                let open = self.rooms.get_mut(&code).ok_or_else(unknown_room)?;
                let others = self.own_words - open.room.own_words();
                let word_allowance = self.limits.own_words.saturating_sub(others);
                let world = ActionContext { library, context, word_allowance };
                open.room.act(member, (seq, game), action, &world)?;
                open.last_action = context.now;
                self.own_words = others + open.room.own_words();
                open.spread_news(&mut self.news);
            }
        }
        self.news.retain(|&other| other != link);
        self.view(link, context.now)
    }

    pub fn view(&self, link: LinkId, now: u64) -> Result<RoomView, Fault> {
        let (code, member) = self.seat_of(link)?;
        self.rooms
            .get(&code)
            .and_then(|open| open.room.view(code, member, now))
            .ok_or_else(unknown_room)
    }

    /// The links whose view has changed since this was last called.
    pub fn take_news(&mut self) -> Vec<LinkId> {
        std::mem::take(&mut self.news)
    }

    pub fn disconnect(&mut self, link: LinkId, now: u64) {
        let Ok((code, member)) = self.seat_of(link) else { return };
        self.codes.remove(&link);
        if let Some(open) = self.rooms.get_mut(&code) {
            open.links.retain(|&(other, _)| other != link);
            open.last_connected = now;
            let connected = open.links.iter().any(|&(_, other)| other == member);
            open.room.set_connected(member, connected, now);
            open.spread_news(&mut self.news);
        }
    }

    /// Runs the clocks and ends abandoned rooms. Call it about once a second.
    pub fn tick(&mut self, now: u64) {
        self.rooms.retain(|_, open| {
            open.room.advance(now);
            open.spread_news(&mut self.news);
            let expired = open.has_expired(now, &self.limits);
            if expired {
                self.own_words -= open.room.own_words();
                for (link, _) in &open.links {
                    self.codes.remove(link);
                    self.news.push(*link);
                }
            }
            !expired
        });
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    /// A room as a token that hides its words from a glance.
    pub fn save(&self, code: Code) -> Option<String> {
        self.rooms.get(&code).map(|open| open.room.save())
    }

    /// Opens what [`Self::save`] gave. Only a referee's own page can ask for this.
    pub fn restore(
        &mut self,
        code: Code,
        save: &str,
        library: &Library,
        now: u64,
    ) -> Result<(), Fault> {
        if self.rooms.contains_key(&code) {
            return Err(code_taken());
        }
        self.open(code, Room::restore(save, library, now)?, None, now);
        Ok(())
    }

    /// Drops a room's unfinished game, with no result. Only a referee's own page can ask for this.
    pub fn call_off(&mut self, code: Code) {
        if let Some(open) = self.rooms.get_mut(&code) {
            open.room.call_off();
            open.spread_news(&mut self.news);
        }
    }

    fn open(&mut self, code: Code, room: Room, opened_by: Option<u64>, now: u64) {
        self.own_words += room.own_words();
        let open =
            Open { room, links: Vec::new(), opened_by, last_connected: now, last_action: now };
        self.rooms.insert(code, open);
    }

    fn seat_of(&self, link: LinkId) -> Result<(Code, MemberId), Fault> {
        let find = || {
            let code = *self.codes.get(&link)?;
            let links = &self.rooms.get(&code)?.links;
            links.iter().find(|&&(own, _)| own == link).map(|&(_, member)| (code, member))
        };
        find().ok_or_else(unknown_room)
    }

    /// What a new link is told when it asks for a seat that was left or taken away. The link is not
    /// tied to that seat, so it can ask for another.
    fn view_for_former_member(&self, link: LinkId, entry: &Entry, now: u64) -> Option<RoomView> {
        let room = &self.rooms.get(&entry.code).filter(|_| self.seat_of(link).is_err())?.room;
        room.view(entry.code, room.former_member(entry)?, now)
    }

    fn enter(
        &mut self,
        link: LinkId,
        entry: &Entry,
        library: &Library,
        context: Context,
    ) -> Result<(), Fault> {
        let known = self.rooms.get(&entry.code).map(|open| open.room.knows(entry));
        let seat = self.seat_of(link).ok();
        // One seat a link, or a single peer could fill a room.
        let one_seat = || Fault::new(FaultCode::NotAllowed, "This connection has a seat already.");
        match known {
            Some(true) => {}
            _ if seat.is_some() => return Err(one_seat()),
            Some(false) if entry.create => return Err(code_taken()),
            None if entry.create => {
                self.check_capacity(context.client)?;
                self.open(entry.code, Room::new(library)?, context.client, context.now);
            }
            _ => {}
        }
        let open = self.rooms.get_mut(&entry.code).ok_or_else(unknown_room)?;
        let member = open.room.seat(entry, context.now)?;
        match seat {
            Some(seat) if seat != (entry.code, member) => return Err(one_seat()),
            Some(_) => {}
            None => {
                self.codes.insert(link, entry.code);
                for dropped in open.attach(link, member) {
                    self.codes.remove(&dropped);
                }
            }
        }
        open.room.set_connected(member, true, context.now);
        open.spread_news(&mut self.news);
        Ok(())
    }

    fn check_capacity(&self, client: Option<u64>) -> Result<(), Fault> {
        let own = || self.rooms.values().filter(|open| open.opened_by == client).count();
        let why = if self.rooms.len() >= self.limits.rooms {
            "The server has no more rooms. Try again later."
        } else if client.is_some() && own() >= self.limits.rooms_per_client {
            "Your network has too many rooms open on this server. Try again later."
        } else {
            return Ok(());
        };
        Err(Fault::new(FaultCode::ServerFull, why))
    }
}

impl Open {
    /// Adds a link. Gives those that make way for it: its member's oldest, and any whose member
    /// the room has forgotten.
    fn attach(&mut self, link: LinkId, member: MemberId) -> Vec<LinkId> {
        self.links.push((link, member));
        let own = self.links.iter().filter(|&&(_, other)| other == member).count();
        let mut surplus = own.saturating_sub(LINKS_PER_MEMBER);
        let room = &self.room;
        let makes_way = |&mut (_, other): &mut (LinkId, MemberId)| {
            let oldest = other == member && surplus > 0;
            surplus -= usize::from(oldest);
            oldest || !room.has_member(other)
        };
        self.links.extract_if(.., makes_way).map(|(link, _)| link).collect()
    }

    fn spread_news(&mut self, news: &mut Vec<LinkId>) {
        if std::mem::take(&mut self.room.changed) {
            news.extend(self.links.iter().map(|&(link, _)| link));
        }
    }

    fn has_expired(&self, now: u64, limits: &RoomLimits) -> bool {
        now.saturating_sub(self.last_action) >= limits.idle_seconds
            || self.links.is_empty()
                && now.saturating_sub(self.last_connected) >= limits.empty_seconds
    }
}

fn unknown_room() -> Fault {
    let why =
        "There is no such room. Check the code: the room may have ended, or its server restarted.";
    Fault::new(FaultCode::UnknownRoom, why)
}

fn code_taken() -> Fault {
    Fault::new(FaultCode::CodeTaken, "Another room has that code. Open a new room.")
}
