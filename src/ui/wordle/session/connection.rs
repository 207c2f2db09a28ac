//! Requests and their replies, over a worker or a socket alike.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use veranda::{
    browser::{
        socket::{ServerAddress, Socket},
        worker::Worker,
    },
    games::wordle::protocol::{Envelope, Fault, Reply, Request},
};
use yew::{Callback, platform::pinned::oneshot};

/// A network that vanishes closes no socket, so silence has to count as a drop.
const SERVER_PATIENCE_MS: u32 = 8000;

/// The request may or may not have reached the referee.
pub struct Dropped;

enum Pipe {
    Worker(Worker),
    Socket(Socket),
}

/// The way to one referee. It connects when it is first used, and again after a drop.
pub struct RefereeConnection {
    /// `None` for this device's worker.
    pub server: Option<ServerAddress>,
    pipe: RefCell<Option<Pipe>>,
    last_id: Cell<u32>,
    waiting: RefCell<Option<oneshot::Sender<Reply>>>,
    /// Hears of a drop that no request was waiting on.
    on_idle_drop: Callback<()>,
}

impl RefereeConnection {
    pub fn new(server: Option<ServerAddress>, on_idle_drop: Callback<()>) -> Rc<Self> {
        let (pipe, last_id, waiting) = Default::default();
        Rc::new(Self { server, pipe, last_id, waiting, on_idle_drop })
    }

    /// One request at a time: asking again drops the one before.
    pub async fn ask(self: &Rc<Self>, body: &Request) -> Result<Reply, Dropped> {
        let pipe = self.pipe.take().or_else(|| self.connect()).ok_or(Dropped)?;
        self.last_id.set(self.last_id.get() + 1);
        let text = Envelope { id: Some(self.last_id.get()), body }.encode();
        match &pipe {
            Pipe::Worker(worker) => worker.post(&text),
            Pipe::Socket(socket) => socket.send(&text),
        }
        self.pipe.replace(Some(pipe));

        let (sender, reply) = oneshot::channel();
        self.waiting.replace(Some(sender));
        let connection = self.clone();
        let _deadline = self
            .server
            .as_ref()
            .map(|_| Timeout::new(SERVER_PATIENCE_MS, move || connection.hang_up()));
        reply.await.map_err(|_| Dropped)
    }

    /// Ends the connection, and with it any request.
    pub fn hang_up(&self) {
        self.pipe.take();
        self.waiting.take();
    }

    fn connect(self: &Rc<Self>) -> Option<Pipe> {
        let connection = Rc::downgrade(self);
        let hear = move |text: Option<String>| {
            if let Some(connection) = connection.upgrade() {
                connection.hear(text);
            }
        };
        match &self.server {
            None => Worker::spawn("wordle_referee", Rc::new(move |text| hear(text.ok())))
                .ok()
                .map(Pipe::Worker),
            Some(server) => Socket::connect(server, "ws", Rc::new(move |text| hear(text.ok())))
                .ok()
                .map(Pipe::Socket),
        }
    }

    fn hear(&self, text: Option<String>) {
        let Some(text) = text else {
            let idle = self.waiting.borrow().is_none();
            self.hang_up();
            if idle {
                self.on_idle_drop.emit(());
            }
            return;
        };
        let Envelope { id, body } = Envelope::<Result<Reply, Fault>>::decode(&text);
        if id.is_none_or(|id| id == self.last_id.get())
            && let Some(waiting) = self.waiting.take()
        {
            drop(waiting.send(body.unwrap_or_else(Reply::Error)));
        }
    }
}
