//! Browsers, their workers and direct links, and a server, all in memory. Each page runs the real
//! [`Meeting`], and this carries out its effects as `browser::meeting` does.

use std::{collections::BTreeMap, rc::Rc};

use rand::RngExt;
use veranda::games::{
    common::{SeededRng, from_json, seeded_rng, shelf::Shelf, stored},
    room::{
        Context, Effect, Event, FromWorker, IceServer, LineEvent, LineId, LinkId, Meeting, Role,
        RoomLimits, RoomReferee, Signal, Stage, Table, Target, Ticket, ToWorker,
    },
};

use super::{
    network::{Network, STEPS_PER_SECOND},
    shelf,
};

/// The address of the server's page.
pub const SERVER: &str = "https://games.example/";

/// A meeting, for as long as its page is open.
pub type PageId = usize;

struct Page<T: Table> {
    meeting: Meeting<T::Game>,
    /// Its browser's.
    shelf: Rc<Shelf>,
    lines: BTreeMap<LineId, Line<T>>,
}

enum Line<T> {
    Worker(RoomReferee<T>),
    Socket(LinkId),
    /// Its own signal, and the other end once the link is open.
    Direct(Signal, Option<(PageId, LineId)>),
}

#[derive(Clone)]
enum Packet {
    ToPage(PageId, Event),
    ToServer(LinkId, String),
}

pub struct World<'a, T: Table> {
    net: Network<Packet>,
    library: &'a T::Library,
    pages: BTreeMap<PageId, Page<T>>,
    server: Option<RoomReferee<T>>,
    sockets: BTreeMap<LinkId, (PageId, LineId)>,
    last_number: u64,
    /// Its page gets no tick and no message, as on a phone that shows another app.
    pub asleep: Option<PageId>,
    /// Whether a direct link opens once its reply is used.
    pub links_open: bool,
    /// What each page has told its user.
    pub said: Vec<(PageId, String)>,
    /// Every message that was sent to a page over the network, whether or not it arrived.
    pub carried: Vec<(PageId, String)>,
    pub knocks: Vec<PageId>,
    /// Every STUN or TURN server that a page has asked.
    pub contacted: Vec<String>,
}

impl<'a, T: Table> World<'a, T> {
    pub fn new(library: &'a T::Library, seed: u64) -> Self {
        let (pages, sockets, last_number, asleep, said, knocks, contacted) = Default::default();
        let (net, server) = (Network::new(seed), Some(RoomReferee::new(RoomLimits::SERVER)));
        Self {
            net,
            library,
            pages,
            server,
            sockets,
            last_number,
            asleep,
            links_open: true,
            said,
            carried: Vec::new(),
            knocks,
            contacted,
        }
    }

    pub fn rng(&mut self) -> &mut SeededRng {
        &mut self.net.rng
    }

    pub fn set_lossy(&mut self, is_lossy: bool) {
        self.net.is_lossy = is_lossy;
    }

    /// Opens a page in the browser that has this shelf.
    pub fn open(
        &mut self,
        shelf: &Rc<Shelf>,
        begin: impl FnOnce(&Shelf, SeededRng) -> Meeting<T::Game>,
    ) -> PageId {
        let (id, meeting) =
            (self.number() as PageId, begin(shelf, seeded_rng(self.net.rng.random())));
        self.pages.insert(id, Page { meeting, shelf: shelf.clone(), lines: BTreeMap::new() });
        self.with(id, |_, _| ());
        id
    }

    /// What a browser does when its page for friends is opened with no seat named.
    pub fn visit(&mut self, shelf: &Rc<Shelf>) {
        for enquiry in Meeting::enquiries(shelf, None) {
            self.open(shelf, |_, _| enquiry);
        }
    }

    pub fn close(&mut self, page: PageId) {
        self.cut(page);
        self.pages.remove(&page);
    }

    pub fn reload(&mut self, page: PageId) -> PageId {
        let (id, shelf) = (self.meeting(page).id().clone(), self.pages[&page].shelf.clone());
        self.close(page);
        self.open(&shelf, |shelf, rng| Meeting::resume(&id, shelf, rng).expect("the seat is kept"))
    }

    /// Breaks every line of a page.
    pub fn cut(&mut self, page: PageId) {
        for line in Vec::from_iter(self.pages[&page].lines.keys().copied()) {
            self.drop_line(page, line);
            self.tell(page, line, LineEvent::Closed(None));
        }
    }

    pub fn meeting(&self, page: PageId) -> &Meeting<T::Game> {
        &self.pages[&page].meeting
    }

    /// A command of the user's.
    pub fn with<R>(
        &mut self,
        page: PageId,
        command: impl FnOnce(&mut Meeting<T::Game>, &Shelf) -> R,
    ) -> R {
        let own = self.pages.get_mut(&page).expect("the page is open");
        let result = command(&mut own.meeting, &own.shelf);
        own.meeting.take_effects().into_iter().for_each(|effect| self.carry_out(page, effect));
        result
    }

    /// The invitation or reply that a page offers for sending.
    pub fn offered(&self, page: PageId) -> Option<Signal> {
        let meeting = self.meeting(page);
        match meeting.invitation().or(meeting.reply().map(|reply| reply.0))? {
            Stage::Ready(signal) => Some(signal.clone()),
            _ => None,
        }
    }

    /// What the server's state file would hold now.
    pub fn server_state(&self) -> String {
        stored::json(&self.server.as_ref().expect("it is running").save_all(self.net.now()))
    }

    /// Gives its last state.
    pub fn stop_server(&mut self) -> String {
        let state = self.server_state();
        self.server = None;
        for (page, line) in std::mem::take(&mut self.sockets).into_values() {
            self.tell(page, line, LineEvent::Closed(None));
        }
        state
    }

    pub fn start_server(&mut self, state: Option<&str>) {
        let mut server = RoomReferee::new(RoomLimits::SERVER);
        let saved = state.map(|text| from_json(text).expect("its own state")).unwrap_or_default();
        assert_eq!(server.restore_all(saved, self.library, self.net.now()), 0);
        self.server = Some(server);
    }

    pub fn wait(&mut self, seconds: u64) {
        (0..seconds * STEPS_PER_SECOND).for_each(|_| self.step());
    }

    pub fn step(&mut self) {
        for packet in self.net.step() {
            match packet {
                Packet::ToPage(page, event) => self.deliver(page, event),
                // What was on a connection that has been cut is lost with it.
                Packet::ToServer(link, _) if !self.sockets.contains_key(&link) => {}
                Packet::ToServer(link, text) => self.serve(&ToWorker::Message(link, text)),
            }
        }
        if self.net.is_new_second() {
            self.serve(&ToWorker::Tick);
            for page in Vec::from_iter(self.pages.keys().copied()) {
                self.deliver(page, Event::Tick);
            }
        }
    }

    fn deliver(&mut self, page: PageId, event: Event) {
        match (self.pages.get(&page), &event) {
            (None, _) => {}
            (_, Event::Tick) if self.asleep == Some(page) => {}
            _ if self.asleep == Some(page) => self.net.hand_over(Packet::ToPage(page, event)),
            _ => self.with(page, |meeting, shelf| meeting.handle(event, shelf)),
        }
    }

    fn carry_out(&mut self, page: PageId, effect: Effect<T::Game>) {
        match effect {
            Effect::Open(line, target) => self.open_line(page, line, target),
            Effect::Accept(line, reply) => self.link(page, line, &reply),
            Effect::Knock(..) => self.knocks.push(page),
            Effect::Send(line, text) => self.send(page, line, text),
            Effect::Close(line) => self.drop_line(page, line),
            Effect::TellTabs(message) => {
                let shelf = &self.pages[&page].shelf;
                for (&other, _) in self
                    .pages
                    .iter()
                    .filter(|(id, it)| **id != page && Rc::ptr_eq(&it.shelf, shelf))
                {
                    self.net.hand_over(Packet::ToPage(other, Event::Tab(message.clone())));
                }
            }
            Effect::Store(change) => change.make(&self.pages[&page].shelf, shelf::now()),
            Effect::Say(text) => self.said.push((page, text)),
            Effect::Announce(_) => {}
        }
    }

    fn open_line(&mut self, page: PageId, id: LineId, target: Target) {
        let line = match target {
            Target::Worker => Line::Worker(RoomReferee::new(RoomLimits::PERSONAL)),
            Target::Server { .. } if self.server.is_none() => {
                return self.tell(page, id, LineEvent::Closed(None));
            }
            Target::Server { .. } => {
                let link = self.number();
                self.sockets.insert(link, (page, id));
                Line::Socket(link)
            }
            Target::Invitation(room, servers) => Line::Direct(
                self.signal(Role::Invitation, Ticket { room, number: 0 }, servers),
                None,
            ),
            Target::ReplyTo(it, servers) => {
                Line::Direct(self.signal(Role::Reply, it.ticket, servers), None)
            }
        };
        if let Line::Direct(signal, _) = &line {
            self.tell(page, id, LineEvent::Described(signal.clone()));
        }
        self.lines(page).insert(id, line);
    }

    fn signal(&mut self, role: Role, ticket: Ticket, servers: Vec<IceServer>) -> Signal {
        let (number, kind) = (self.number(), if servers.is_empty() { "host" } else { "srflx" });
        self.contacted.extend(servers.into_iter().map(|server| server.url));
        let description = format!(
            "a=candidate:1 1 udp 1 192.0.2.1 5000 typ {kind}\na=ice-ufrag:user{number}\n\
             a=ice-pwd:password\na=fingerprint:sha-256 {}",
            number
                .to_le_bytes()
                .repeat(4)
                .iter()
                .map(|byte| format!("{byte:02X}"))
                .collect::<Vec<_>>()
                .join(":")
        );
        Signal::from_description(role, ticket, &description).expect("a description")
    }

    fn link(&mut self, page: PageId, line: LineId, reply: &Signal) {
        let is_it = |line: &Line<T>| matches!(line, Line::Direct(own, None) if own.description() == reply.description());
        let guest = self
            .pages
            .iter()
            .find_map(|(&id, it)| Some((id, *it.lines.iter().find(|it| is_it(it.1))?.0)));
        let Some(guest) = guest.filter(|_| self.links_open) else { return };
        for (own, other) in [((page, line), guest), (guest, (page, line))] {
            if let Some(Line::Direct(_, end)) = self.lines(own.0).get_mut(&own.1) {
                *end = Some(other);
            }
            self.tell(own.0, own.1, LineEvent::Opened);
        }
    }

    fn send(&mut self, page: PageId, line: LineId, text: String) {
        let (library, context) = (self.library, self.context());
        match self.lines(page).get_mut(&line) {
            Some(Line::Worker(referee)) => {
                let input = from_json(&text).expect("a page speaks its worker's language");
                for output in referee.relay(&input, library, context).expect("it has all it needs")
                {
                    self.tell(page, line, LineEvent::Message(stored::json(&output)));
                }
            }
            Some(&mut Line::Socket(link)) => self.net.send(Packet::ToServer(link, text)),
            Some(&mut Line::Direct(_, Some(other))) => self.carry(other, text),
            Some(Line::Direct(_, None)) | None => {}
        }
    }

    fn drop_line(&mut self, page: PageId, line: LineId) {
        match self.lines(page).remove(&line) {
            Some(Line::Socket(link)) => {
                self.sockets.remove(&link);
                self.serve(&ToWorker::Closed(link));
            }
            Some(Line::Direct(_, Some((other, line)))) => {
                self.tell(other, line, LineEvent::Closed(None))
            }
            _ => {}
        }
    }

    fn serve(&mut self, input: &ToWorker) {
        let context = self.context();
        let Some(server) = &mut self.server else { return };
        for output in server.relay(input, self.library, context).expect("it has all it needs") {
            let FromWorker::Message(link, text) = output else { panic!("{output:?}") };
            self.carry(self.sockets[&link], text);
        }
    }

    fn carry(&mut self, (page, line): (PageId, LineId), text: String) {
        self.carried.push((page, text.clone()));
        self.net.send(Packet::ToPage(page, Event::Line(line, LineEvent::Message(text))));
    }

    fn tell(&mut self, page: PageId, line: LineId, event: LineEvent) {
        self.net.hand_over(Packet::ToPage(page, Event::Line(line, event)));
    }

    fn lines(&mut self, page: PageId) -> &mut BTreeMap<LineId, Line<T>> {
        &mut self.pages.get_mut(&page).expect("the page is open").lines
    }

    fn context(&mut self) -> Context {
        Context { now: self.net.now(), entropy: self.net.rng.random(), client: None }
    }

    fn number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }
}
