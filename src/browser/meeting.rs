//! Runs a [`Meeting`]: gives it the clock and what its lines say, and carries out its effects.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, timers::callback::Interval};

use super::{line::Line, page, storage, tabs::TabChannel};
use crate::games::{
    common::shelf::Shelf,
    room::{Effect, Event, LineId, Meeting, RoomGame, TabMessage},
};

/// How tabs reach the one that referees: a reply link, for one, opens in a new tab.
pub fn tab_channel(hear: impl Fn(TabMessage) + 'static) -> Option<TabChannel> {
    TabChannel::open("rooms", move |text| TabMessage::read(&text).into_iter().for_each(&hear))
}

/// How a meeting reaches the user.
#[derive(Clone, Copy)]
pub struct Screen {
    pub say: fn(String),
    pub announce: fn(String),
    pub redraw: fn(),
}

/// It lives on, even when nobody holds it, until its meeting [is over](Meeting::is_over).
pub struct Running<G: RoomGame> {
    meeting: RefCell<Meeting<G>>,
    lines: RefCell<Vec<(LineId, Line)>>,
    screen: Screen,
    tabs: Option<TabChannel>,
    guard: RefCell<Option<EventListener>>,
    itself: RefCell<Option<Rc<Self>>>,
    _ticker: Interval,
    _wakers: [EventListener; 2],
}

impl<G: RoomGame> Running<G> {
    pub fn start(meeting: Meeting<G>, screen: Screen) -> Rc<Self> {
        let running = Rc::new_cyclic(|weak: &Weak<Self>| {
            let (tick, wake, tab) = (listener(weak), listener(weak), listener(weak));
            let (lines, guard, itself) = Default::default();
            Self {
                meeting: meeting.into(),
                lines,
                screen,
                tabs: tab_channel(move |message| tab(Event::Tab(message))),
                guard,
                itself,
                _ticker: Interval::new(1000, move || tick(Event::Tick)),
                _wakers: page::on_wake(move || wake(Event::Woke)),
            }
        });
        running.carry_out();
        running
    }

    pub fn meeting(&self) -> Ref<'_, Meeting<G>> {
        self.meeting.borrow()
    }

    pub fn change<R>(self: &Rc<Self>, change: impl FnOnce(&mut Meeting<G>, &Shelf) -> R) -> R {
        let result = storage::read(|shelf| change(&mut self.meeting.borrow_mut(), shelf));
        self.carry_out();
        result
    }

    fn carry_out(self: &Rc<Self>) {
        let effects = self.meeting.borrow_mut().take_effects();
        effects.into_iter().for_each(|effect| self.apply(effect));
        let is_relied_on = self.meeting().is_relied_on();
        let guard = self.guard.take();
        self.guard.replace(is_relied_on.then(|| guard.unwrap_or_else(page::ask_before_leaving)));
        self.itself.replace((!self.meeting().is_over()).then(|| self.clone()));
        (self.screen.redraw)();
    }

    fn apply(self: &Rc<Self>, effect: Effect<G>) {
        match effect {
            Effect::Open(id, target) => {
                let hear = listener(&Rc::downgrade(self));
                let on_event = Rc::new(move |event| hear(Event::Line(id, event)));
                self.lines.borrow_mut().push((id, Line::open(target, G::WORKER, on_event)));
            }
            Effect::Accept(id, reply) => self.with_line(id, |line| line.accept(reply)),
            Effect::Knock(id, candidates) => self.with_line(id, |line| line.knock(candidates)),
            Effect::Send(id, text) => self.with_line(id, |line| line.send(&text)),
            Effect::Close(id) => self.lines.borrow_mut().retain(|&(other, _)| other != id),
            Effect::TellTabs(message) => {
                _ = self.tabs.as_ref().map(|it| it.post(&message.to_string()))
            }
            Effect::Store(change) => storage::change(|shelf, now| change.make(shelf, now)),
            Effect::Say(text) => (self.screen.say)(text),
            Effect::Announce(text) => (self.screen.announce)(text),
        }
    }

    fn with_line(&self, id: LineId, work: impl FnOnce(&Line)) {
        if let Some((_, line)) = self.lines.borrow().iter().find(|&&(other, _)| other == id) {
            work(line);
        }
    }
}

fn listener<G: RoomGame>(running: &Weak<Running<G>>) -> impl Fn(Event) + Clone + use<G> {
    let running = running.clone();
    move |event| {
        if let Some(running) = running.upgrade() {
            running.change(|meeting, shelf| meeting.handle(event, shelf));
        }
    }
}
