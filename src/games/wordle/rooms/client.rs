//! A member's end of the protocol. It stays right when messages are lost, repeated or late.

use std::collections::VecDeque;

use super::{Action, Entry, Reply, Request, RoomView};
use crate::games::wordle::protocol::{Envelope, Fault, FaultCode};

/// The envelope number of an entry. An action's is its `seq`, which starts at 1.
const ENTRY_ID: u32 = 0;

#[derive(Debug, Clone)]
pub struct Client {
    entry: Entry,
    view: Option<RoomView>,
    /// Only the first is under way, so actions cannot overtake each other.
    queue: VecDeque<Queued>,
    last_seq: u32,
}

#[derive(Debug, Clone)]
struct Queued {
    /// Given when it is first sent.
    seq: Option<u32>,
    game: u32,
    action: Action,
}

/// What a message meant, beyond a fresh view.
#[derive(Debug, Clone, PartialEq)]
pub enum Heard {
    Nothing,
    /// The oldest action was carried out, or refused.
    Answer(Action, Result<(), Fault>),
    /// There is no seat to be had, and asking again will not help.
    ShutOut(Fault),
}

impl Client {
    pub fn new(entry: Entry) -> Self {
        Self { entry, view: None, queue: VecDeque::new(), last_seq: 0 }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The newest view heard.
    pub fn view(&self) -> Option<&RoomView> {
        self.view.as_ref()
    }

    /// The actions that have no answer yet, oldest first.
    pub fn unanswered(&self) -> impl Iterator<Item = &Action> {
        self.queue.iter().map(|queued| &queued.action)
    }

    /// Queues an action for [`Self::next_message`].
    pub fn act(&mut self, action: Action) {
        let game = self.view.as_ref().map_or(0, RoomView::game_number);
        self.queue.push_back(Queued { seq: None, game, action });
    }

    /// The next action, once the one before has its answer. Ask after `act` and after `hear`.
    pub fn next_message(&mut self) -> Option<String> {
        let seen = self.view.as_ref()?.you.seq;
        let first = self.queue.front_mut().filter(|first| first.seq.is_none())?;
        self.last_seq = self.last_seq.max(seen).saturating_add(1);
        first.seq = Some(self.last_seq);
        self.under_way()
    }

    /// What to send on a new connection, and every few seconds after: it makes good any loss.
    pub fn reminders(&self) -> Vec<String> {
        let enter = Envelope { id: Some(ENTRY_ID), body: Request::Enter(self.entry.clone()) };
        std::iter::once(enter.encode()).chain(self.under_way()).collect()
    }

    pub fn hear(&mut self, text: &str) -> Heard {
        match Envelope::<Result<Reply, Fault>>::decode(text) {
            Envelope { body: Ok(Reply::Room(view)), .. } => self.see(*view),
            Envelope { id: Some(ENTRY_ID), body: Ok(Reply::Error(fault)) } => Heard::ShutOut(fault),
            // An action can outrun the entry on a new connection. The next reminder mends that.
            Envelope { body: Ok(Reply::Error(fault)), id }
                if fault.code != FaultCode::UnknownRoom =>
            {
                self.settle(|seq| id == Some(seq), Some(fault))
            }
            Envelope { body: Err(fault), .. } if fault.code == FaultCode::UnsupportedVersion => {
                Heard::ShutOut(fault)
            }
            _ => Heard::Nothing,
        }
    }

    fn see(&mut self, view: RoomView) -> Heard {
        if self.view.as_ref().is_some_and(|newest| view.revision < newest.revision) {
            return Heard::Nothing;
        }
        // From here on, a room that is missing has ended, and must not be opened anew.
        self.entry.create = false;
        let you = self.view.insert(view).you.clone();
        self.settle(|seq| seq <= you.seq, you.refusal)
    }

    fn settle(&mut self, answers: impl Fn(u32) -> bool, refusal: Option<Fault>) -> Heard {
        match self.queue.pop_front_if(|first| first.seq.is_some_and(&answers)) {
            Some(first) => Heard::Answer(first.action, refusal.map_or(Ok(()), Err)),
            None => Heard::Nothing,
        }
    }

    fn under_way(&self) -> Option<String> {
        let Queued { seq, game, action } = self.queue.front()?.clone();
        Some(Envelope { id: seq, body: Request::Act { seq: seq?, game, action } }.encode())
    }
}
