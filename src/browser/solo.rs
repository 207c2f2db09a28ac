//! Runs the [`Caller`] of solo games of Five Letters, over a worker or a socket alike.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use gloo::{events::EventListener, timers::callback::Interval};
use yew::platform::pinned::oneshot;

use super::{line::Line, page, server::ServerAddress};
use crate::games::{
    room::{Carrier, LineEvent, Order},
    wordle::{
        player::Caller,
        protocol::{Reply, Request},
    },
};

/// The request may or may not have reached the referee.
pub struct Dropped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// A server is being asked again.
    Reconnecting,
    /// The line has closed while no request was waiting on it.
    IdleDrop,
}

/// The way to one referee. It connects when it is first used, and again after a drop.
pub struct RefereeConnection {
    /// `None` for this device's worker.
    pub server: Option<ServerAddress>,
    caller: RefCell<Caller>,
    line: RefCell<Option<Line>>,
    waiting: RefCell<Option<oneshot::Sender<Reply>>>,
    persists: Cell<bool>,
    on_trouble: Box<dyn Fn(Trouble)>,
    _ticker: Interval,
    _wakers: [EventListener; 2],
}

impl RefereeConnection {
    pub fn new(server: Option<ServerAddress>, on_trouble: impl Fn(Trouble) + 'static) -> Rc<Self> {
        Rc::new_cyclic(|weak: &Weak<Self>| {
            let on = |work: fn(&mut Caller)| {
                let weak = weak.clone();
                move || _ = weak.upgrade().map(|connection| connection.change(work))
            };
            let (line, waiting, persists) = Default::default();
            Self {
                caller: caller(server.as_ref()).into(),
                server,
                line,
                waiting,
                persists,
                on_trouble: Box::new(on_trouble),
                _ticker: Interval::new(1000, on(|caller| caller.client.tick())),
                _wakers: page::on_wake(on(|caller| caller.client.wake())),
            }
        })
    }

    /// Fails at the first trouble. One request at a time: asking again drops the one before.
    pub async fn ask(self: &Rc<Self>, request: Request) -> Result<Reply, Dropped> {
        self.call(request, false).await
    }

    /// The same, but a server is asked until it answers.
    pub async fn insist(self: &Rc<Self>, request: Request) -> Result<Reply, Dropped> {
        self.call(request, self.server.is_some()).await
    }

    /// Ends the connection, and with it any request.
    pub fn hang_up(&self) {
        self.caller.replace(caller(self.server.as_ref()));
        self.line.take();
        self.waiting.take();
    }

    async fn call(self: &Rc<Self>, request: Request, persists: bool) -> Result<Reply, Dropped> {
        let (sender, reply) = oneshot::channel();
        self.waiting.replace(Some(sender));
        self.persists.set(persists);
        self.change(|caller| caller.ask(request));
        reply.await.map_err(|_| Dropped)
    }

    fn change(self: &Rc<Self>, change: impl FnOnce(&mut Caller)) {
        change(&mut self.caller.borrow_mut());
        if self.caller.borrow().client.failures() > 0 {
            if !self.persists.get() {
                return self.hang_up();
            }
            (self.on_trouble)(Trouble::Reconnecting);
        }
        for order in self.caller.borrow_mut().client.take_orders() {
            match order {
                Order::Dial => drop(self.line.replace(Some(self.dial()))),
                Order::Send(text) => self.line.borrow().iter().for_each(|line| line.send(&text)),
            }
        }
    }

    fn dial(self: &Rc<Self>) -> Line {
        let weak = Rc::downgrade(self);
        let on_event = Rc::new(move |event| _ = weak.upgrade().map(|it| it.hear(event)));
        match &self.server {
            None => Line::to_worker("wordle_referee", on_event),
            Some(server) => Line::to_server(server, "ws", on_event),
        }
    }

    fn hear(self: &Rc<Self>, event: LineEvent) {
        let LineEvent::Message(text) = event else {
            let is_idle = !self.caller.borrow().is_waiting();
            self.change(|caller| caller.client.closed());
            if is_idle {
                (self.on_trouble)(Trouble::IdleDrop);
            }
            return;
        };
        self.change(|caller| {
            if let Some(reply) = caller.hear(&text) {
                drop(self.waiting.take().map(|waiting| waiting.send(reply)));
            }
        });
    }
}

fn caller(server: Option<&ServerAddress>) -> Caller {
    Caller::new(if server.is_some() { Carrier::Server } else { Carrier::Worker })
}
