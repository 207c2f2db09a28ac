//! A member's end of the protocol. It stays right when messages are lost, repeated or late.

use std::collections::VecDeque;

use super::{
    Action, Carrier, Client, Entry, Envelope, Fault, FaultCode, MemberId, Reaction, Reply, Request,
    RoomGame, RoomView, fresh::Reactions, protocol::ENTRY_ID,
};

pub struct Seat<G: RoomGame> {
    pub client: Client,
    pub input: G::Input,
    entry: Entry,
    view: Option<RoomView<G::View>>,
    /// In seconds.
    view_age: u64,
    /// Only the first is under way, so actions cannot overtake each other.
    queue: VecDeque<Queued<G::Move>>,
    last_seq: u32,
    reactions: Reactions,
}

struct Queued<M> {
    /// Given when it is first sent.
    seq: Option<u32>,
    game: u32,
    action: Action<M>,
}

/// The oldest action, which was carried out or refused.
type Answer<M> = (Action<M>, Result<(), Fault>);

/// What a message meant, beyond a fresh view.
#[derive(Debug, Clone, PartialEq)]
pub struct Heard<M> {
    pub answer: Option<Answer<M>>,
    /// For a screen reader.
    pub news: Option<String>,
}

impl<G: RoomGame> Seat<G> {
    pub fn new(entry: Entry, carrier: Carrier) -> Self {
        let (input, view, view_age, queue, last_seq, reactions) = Default::default();
        let client = Client::new(carrier);
        let mut seat = Self { client, input, entry, view, view_age, queue, last_seq, reactions };
        seat.greet();
        seat
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The newest view heard.
    pub fn view(&self) -> Option<&RoomView<G::View>> {
        self.view.as_ref()
    }

    /// The moves that have no answer yet, oldest first.
    pub fn unanswered(&self) -> impl Iterator<Item = &G::Move> {
        self.queue.iter().filter_map(|queued| match &queued.action {
            Action::Move(step) => Some(step),
            _ => None,
        })
    }

    /// What `pick` finds in the latest of those moves that has it, such as settings on their way.
    pub fn last_asked<T>(&self, pick: fn(&G::Move) -> Option<T>) -> Option<T> {
        self.unanswered().filter_map(pick).last()
    }

    /// Whether an action has no answer yet.
    pub fn is_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    /// A clock of the view, as it stands now.
    pub fn seconds_left(&self, when_heard: u64) -> u64 {
        when_heard.saturating_sub(self.view_age)
    }

    /// A member's reaction, while it is fresh.
    pub fn reaction(&self, id: MemberId) -> Option<Reaction> {
        self.reactions.fresh(self.view()?.member(id)?)
    }

    pub fn act(&mut self, action: Action<G::Move>) {
        // A second press on Start asks for nothing new, and deserves no refusal.
        let has_started = self.view().is_some_and(RoomView::is_playing)
            || self.queue.iter().any(|queued| queued.action == Action::Start);
        if action != Action::Start || !has_started {
            let game = self.view().map_or(0, RoomView::game_number);
            self.queue.push_back(Queued { seq: None, game, action });
            self.send_next();
        }
    }

    pub fn tick(&mut self) {
        self.view_age += 1;
        self.reactions.tick();
        self.client.tick();
    }

    /// It fails when there is no seat to be had, and asking again will not help.
    pub fn hear(&mut self, text: &str) -> Result<Heard<G::Move>, Fault> {
        self.client.heard();
        let mut heard = Heard { answer: None, news: None };
        match Envelope::<Result<Reply<G::View>, Fault>>::decode(text) {
            Envelope { body: Ok(Reply::Room(view)), .. }
                if self.view().is_none_or(|newest| view.revision >= newest.revision) =>
            {
                heard.news = G::seen(&mut self.input, self.view.as_ref(), &view);
                self.reactions.hear(&view.members, self.view.is_some());
                heard.answer = self.settle(|seq| seq <= view.you.seq, view.you.refusal.clone());
                (self.view, self.view_age) = (Some(*view), 0);
                // From here on, a room that is missing has ended, and must not be opened anew.
                if std::mem::take(&mut self.entry.create) {
                    self.greet();
                }
            }
            Envelope { id: Some(ENTRY_ID), body: Ok(Reply::Error(fault)) } => return Err(fault),
            // An action can outrun the entry on a new connection. The next reminder mends that.
            Envelope { body: Ok(Reply::Error(fault)), id }
                if fault.code != FaultCode::UnknownRoom =>
            {
                heard.answer = self.settle(|seq| id == Some(seq), Some(fault));
            }
            Envelope { body: Err(fault), .. } if fault.code == FaultCode::UnsupportedVersion => {
                return Err(fault);
            }
            _ => {}
        }
        self.send_next();
        Ok(heard)
    }

    fn greet(&mut self) {
        let body = Request::<G::Move>::Enter(self.entry.clone());
        self.client.greet_with(Envelope { id: Some(ENTRY_ID), body }.encode());
    }

    fn settle(
        &mut self,
        answers: impl Fn(u32) -> bool,
        refusal: Option<Fault>,
    ) -> Option<Answer<G::Move>> {
        let Queued { action, .. } =
            self.queue.pop_front_if(|first| first.seq.is_some_and(&answers))?;
        self.client.answered();
        if let (Action::Move(step), Some(_)) = (&action, &refusal) {
            G::refused(&mut self.input, step);
        }
        Some((action, refusal.map_or(Ok(()), Err)))
    }

    /// Sends the oldest action, unless it is under way. Its number must wait for the first view.
    fn send_next(&mut self) {
        let first = self.queue.front_mut().filter(|first| first.seq.is_none());
        let (Some(view), Some(first)) = (&self.view, first) else { return };
        self.last_seq = self.last_seq.max(view.you.seq).saturating_add(1);
        first.seq = Some(self.last_seq);
        let body =
            Request::Act { seq: self.last_seq, game: first.game, action: first.action.clone() };
        self.client.ask(Envelope { id: first.seq, body }.encode());
    }
}
