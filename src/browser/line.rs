//! One interface over a worker, a socket and a direct link.

use std::rc::Rc;

use super::{
    peer::{Peer, PeerError},
    server::ServerAddress,
    socket::Socket,
    worker::Worker,
};
use crate::games::room::{IceServer, LineEvent, Signal, Target};

pub type OnEvent = Rc<dyn Fn(LineEvent)>;

/// Dropping it closes it.
pub enum Line {
    Worker(Worker),
    Socket(Socket),
    Peer(Rc<Peer>, OnEvent),
    /// It could not be opened, and its owner will hear that it has closed.
    Dead,
}

impl Line {
    /// `worker` names the binary for [`Target::Worker`].
    pub fn open(target: Target, worker: &str, on_event: OnEvent) -> Self {
        match target {
            Target::Worker => Self::to_worker(worker, on_event),
            Target::Server { page, path } => match ServerAddress::parse(&page) {
                Ok(server) => Self::to_server(&server, &path, on_event),
                Err(_) => Self::dead(None, on_event),
            },
            Target::Invitation(room, servers) => {
                Self::to_peer(&servers, on_event, async move |peer| peer.invite(room).await)
            }
            Target::ReplyTo(invitation, servers) => {
                Self::to_peer(&servers, on_event, async move |peer| {
                    peer.reply_to(&invitation).await
                })
            }
        }
    }

    pub fn to_worker(name: &str, on_event: OnEvent) -> Self {
        let opened = Worker::spawn(name, listener(&on_event));
        opened.map_or_else(|_| Self::dead(None, on_event), Self::Worker)
    }

    pub fn to_server(server: &ServerAddress, path: &str, on_event: OnEvent) -> Self {
        let opened = Socket::connect(server, path, listener(&on_event));
        opened.map_or_else(|_| Self::dead(None, on_event), Self::Socket)
    }

    /// The text may be lost: its client will send it again.
    pub fn send(&self, text: &str) {
        match self {
            Self::Worker(worker) => worker.post(text),
            Self::Socket(socket) => socket.send(text),
            Self::Peer(peer, _) => peer.send(text),
            Self::Dead => {}
        }
    }

    pub fn accept(&self, reply: Signal) {
        self.step(async move |peer| peer.accept(&reply).await.map(|()| None));
    }

    pub fn knock(&self, candidates: Vec<String>) {
        self.step(async move |peer| {
            peer.knock(&candidates).await;
            Ok(None)
        });
    }

    fn to_peer(
        servers: &[IceServer],
        on_event: OnEvent,
        describe: impl AsyncFnOnce(&Peer) -> Result<Signal, PeerError> + 'static,
    ) -> Self {
        let line = match Peer::new(servers, on_event.clone()) {
            Ok(peer) => Self::Peer(peer.into(), on_event),
            Err(error) => Self::dead(Some(error.to_string()), on_event),
        };
        line.step(async move |peer| describe(peer).await.map(LineEvent::Described).map(Some));
        line
    }

    /// Starts a step of a direct link's handshake. If that fails, the link has closed.
    fn step(
        &self,
        step: impl AsyncFnOnce(&Peer) -> Result<Option<LineEvent>, PeerError> + 'static,
    ) {
        let Self::Peer(peer, on_event) = self else { return };
        let (peer, on_event) = (peer.clone(), on_event.clone());
        super::spawn(async move {
            let failed = |error: PeerError| Some(LineEvent::Closed(Some(error.to_string())));
            step(&peer).await.unwrap_or_else(failed).into_iter().for_each(&*on_event);
        });
    }

    fn dead(why: Option<String>, on_event: OnEvent) -> Self {
        super::spawn(async move { on_event(LineEvent::Closed(why)) });
        Self::Dead
    }
}

fn listener<E>(on_event: &OnEvent) -> Rc<dyn Fn(Result<String, E>)> {
    let on_event = on_event.clone();
    Rc::new(move |text| on_event(text.map_or(LineEvent::Closed(None), LineEvent::Message)))
}
