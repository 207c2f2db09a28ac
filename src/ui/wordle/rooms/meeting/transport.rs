//! The one interface behind the three ways to meet.

use std::rc::Rc;

use veranda::{
    browser::{peer::Peer, socket::Socket, worker::Worker},
    games::{
        common::stored,
        wordle::rooms::{LinkId, ToWorker},
    },
};

/// Carries a seat's messages to its referee. It may lose them: the client sends them again.
/// What comes back goes to `Meeting::deliver`.
pub trait Transport {
    fn send(&self, text: &str);
}

/// To the referee in this page's own worker.
pub struct WorkerLink(pub Rc<Worker>, pub LinkId);

impl Transport for WorkerLink {
    fn send(&self, text: &str) {
        self.0.post(&stored::json(&ToWorker::Message(self.1, text.to_owned())));
    }
}

impl Transport for Rc<Peer> {
    fn send(&self, text: &str) {
        Peer::send(self, text);
    }
}

impl Transport for Socket {
    fn send(&self, text: &str) {
        Socket::send(self, text);
    }
}
