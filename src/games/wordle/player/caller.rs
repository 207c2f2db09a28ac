//! A player's end of a solo game. It stays right when messages are lost, repeated or late.

use crate::games::{
    room::{Carrier, Client},
    wordle::protocol::{Envelope, Fault, FaultCode, Reply, Request},
};

/// Asks one thing at a time, until it is answered.
pub struct Caller {
    pub client: Client,
    request: Option<Request>,
    last_id: u32,
}

impl Caller {
    pub fn new(carrier: Carrier) -> Self {
        Self { client: Client::new(carrier), request: None, last_id: 0 }
    }

    pub fn is_waiting(&self) -> bool {
        self.request.is_some()
    }

    /// It takes the place of any request that has no answer yet.
    pub fn ask(&mut self, request: Request) {
        self.last_id += 1;
        self.client.ask(Envelope { id: Some(self.last_id), body: &request }.encode());
        self.request = Some(request);
        if !self.client.is_connected() {
            self.client.dial();
        }
    }

    /// The answer to the request, if this is it. A move that was made already, or is not for the
    /// game's turn, is answered with the game as it stands.
    pub fn hear(&mut self, text: &str) -> Option<Reply> {
        self.client.heard();
        let Envelope { id, body } = Envelope::<Result<Reply, Fault>>::decode(text);
        let reply = body.unwrap_or_else(Reply::Error);
        let code = if let Reply::Error(fault) = &reply { Some(fault.code) } else { None };
        if code == Some(FaultCode::RateLimited) || id.is_some_and(|id| id != self.last_id) {
            return None;
        }
        self.client.answered();
        match (self.request.take()?, code) {
            (Request::Play { token, .. }, Some(FaultCode::Repeated | FaultCode::OutOfTurn)) => {
                self.ask(Request::Resume { token, save: None });
            }
            // The reply that had the game's token is lost, and that game will expire unplayed.
            (start @ Request::Start(_), Some(FaultCode::Repeated)) => self.ask(start),
            _ => return Some(reply),
        }
        None
    }
}
