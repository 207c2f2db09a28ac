//! Every room of one game, and which link has which seat.

use std::collections::BTreeMap;

use super::{
    Context, Exceeded, LinkId, Load, RoomLimits, Shares, Table,
    open::Open,
    room::{Room, World},
    table::{MoveOf, ViewOf},
};
use crate::games::room::{Code, Entry, Fault, FaultCode, MemberId, Request, RoomView};

pub struct RoomReferee<T> {
    limits: RoomLimits,
    pub(super) rooms: BTreeMap<Code, Open<T>>,
    codes: BTreeMap<LinkId, Code>,
    shares: Shares,
    news: Vec<LinkId>,
}

impl<T: Table> RoomReferee<T> {
    pub fn new(limits: RoomLimits) -> Self {
        let (rooms, codes, news) = Default::default();
        Self { limits, rooms, codes, shares: Shares::new(limits.total, limits.per_client), news }
    }

    /// Answers one request with its sender's view. The links of the other members who should be
    /// sent theirs wait in [`Self::take_news`].
    pub fn handle(
        &mut self,
        link: LinkId,
        request: &Request<MoveOf<T>>,
        library: &T::Library,
        context: Context,
    ) -> Result<RoomView<ViewOf<T>>, Fault> {
        match request {
            Request::Enter(entry) => match self.view_from_outside(link, entry, context.now) {
                Some(view) => return Ok(view),
                None if entry.look => return Err(unknown_room()),
                None => self.enter(link, entry, library, context)?,
            },
            &Request::Act { seq, game, ref action } => {
                let (code, member) = self.seat_of(link)?;
                let open = self.rooms.get_mut(&code).ok_or_else(unknown_room)?;
                let (client, before) = (open.opened_by, open.load());
                let check_bulk =
                    &|bulk| self.shares.check(client, before, Load::of(bulk)).map_err(too_bulky);
                open.room.act(
                    member,
                    (seq, game),
                    action,
                    &World { library, context, check_bulk },
                )?;
                open.last_action = context.now;
                self.shares.replace(client, before, open.load());
                open.spread_news(&mut self.news);
            }
        }
        self.news.retain(|&other| other != link);
        self.view(link, context.now)
    }

    pub fn view(&self, link: LinkId, now: u64) -> Result<RoomView<ViewOf<T>>, Fault> {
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
                self.shares.replace(open.opened_by, open.load(), Load::default());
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

    /// Drops a room's unfinished game, with no result. Only a referee's own page can ask for this.
    pub fn call_off(&mut self, code: Code) {
        if let Some(open) = self.rooms.get_mut(&code) {
            open.room.call_off();
            open.spread_news(&mut self.news);
        }
    }

    pub(super) fn add(&mut self, code: Code, open: Open<T>) -> Result<(), Fault> {
        if self.rooms.contains_key(&code) {
            return Err(code_taken());
        }
        self.shares.replace(open.opened_by, Load::default(), open.load());
        self.rooms.insert(code, open);
        Ok(())
    }

    fn seat_of(&self, link: LinkId) -> Result<(Code, MemberId), Fault> {
        let find = || {
            let code = *self.codes.get(&link)?;
            let links = &self.rooms.get(&code)?.links;
            links.iter().find(|&&(own, _)| own == link).map(|&(_, member)| (code, member))
        };
        find().ok_or_else(unknown_room)
    }

    /// What a link is told when it only looks, or is new and asks for a seat that was left or taken
    /// away. The link is not tied to that seat, so it can ask for another.
    fn view_from_outside(
        &self,
        link: LinkId,
        entry: &Entry,
        now: u64,
    ) -> Option<RoomView<ViewOf<T>>> {
        let room = &self.rooms.get(&entry.code)?.room;
        let (member, presence) = room.find(entry)?;
        let is_outside = entry.look || presence.is_gone() && self.seat_of(link).is_err();
        is_outside.then(|| room.view(entry.code, member, now))?
    }

    fn enter(
        &mut self,
        link: LinkId,
        entry: &Entry,
        library: &T::Library,
        Context { now, client, .. }: Context,
    ) -> Result<(), Fault> {
        let known = self.rooms.get(&entry.code).map(|open| open.room.find(entry).is_some());
        let seat = self.seat_of(link).ok();
        // One seat a link, or a single peer could fill a room.
        let one_seat = || Fault::not_allowed("This connection has a seat already.");
        match known {
            Some(true) => {}
            _ if seat.is_some() => return Err(one_seat()),
            Some(false) if entry.create => return Err(code_taken()),
            None if entry.create => {
                self.shares.check(client, Load::default(), Load::of(0)).map_err(too_many)?;
                self.add(entry.code, Open::new(Room::new(library, now)?, client, now))?;
            }
            _ => {}
        }
        let open = self.rooms.get_mut(&entry.code).ok_or_else(unknown_room)?;
        let member = open.room.seat(entry, now)?;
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
        open.room.set_connected(member, true, now);
        open.spread_news(&mut self.news);
        Ok(())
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

fn too_many(whose: Exceeded) -> Fault {
    let why = match whose {
        Exceeded::Server => "The server has no more rooms. Try again later.",
        Exceeded::Client => "Your network has too many rooms open on this server. Try again later.",
    };
    Fault::new(FaultCode::ServerFull, why)
}

fn too_bulky(whose: Exceeded) -> Fault {
    let why = match whose {
        Exceeded::Server => "The server has no room for another long list.",
        Exceeded::Client => "Your network has too many long lists on this server.",
    };
    Fault::new(FaultCode::ServerFull, format!("{why} Use a shorter one, or try again later."))
}
