//! The lines of a page that referees: one to its worker, and one to each friend's browser.

use super::{
    handshake::{Handshake, Stage},
    io::{Effect, LineEvent, LineId, Outbox, Target},
};
use crate::games::{
    common::stored,
    room::{CAPACITY, LinkId, MAX_MESSAGE_BYTES, Signal, ToWorker},
};

/// To the referee, the page's own seats are the links below this, and a guest's is this plus its line.
pub(super) const FIRST_GUEST: LinkId = CAPACITY as LinkId;

const MAX_GUESTS: usize = 32;
/// A guest reminds the referee every few seconds, so this much silence means that they are away.
const AWAY_SECONDS: u32 = 20;
const MESSAGES_PER_SECOND: u32 = 40;

pub(super) struct Switchboard {
    pub worker: LineId,
    /// The one that was last invited or answered comes last.
    guests: Vec<Guest>,
}

/// An invitation, and the link that it becomes.
struct Guest {
    handshake: Handshake,
    silent_seconds: u32,
    messages_this_second: u32,
}

impl Guest {
    fn is_in(&self) -> bool {
        self.handshake.stage == Stage::Open
    }
}

impl Switchboard {
    pub fn open<G>(out: &mut Outbox<G>) -> Self {
        Self { worker: out.open(Target::Worker), guests: Vec::new() }
    }

    pub fn close<G>(self, out: &mut Outbox<G>) {
        let guests = self.guests.iter().map(|guest| guest.handshake.line);
        guests.chain([self.worker]).for_each(|line| out.push(Effect::Close(line)));
    }

    pub fn post<G>(&self, input: &ToWorker, out: &mut Outbox<G>) {
        out.push(Effect::Send(self.worker, stored::json(input)));
    }

    /// The stage of the invitation that was last made or answered, until its friend is in.
    pub fn invitation(&self) -> Option<&Stage> {
        self.guests.iter().rfind(|guest| !guest.is_in()).map(|guest| &guest.handshake.stage)
    }

    pub fn open_lines(&self) -> impl Iterator<Item = LineId> {
        self.guests.iter().filter(|guest| guest.is_in()).map(|guest| guest.handshake.line)
    }

    /// Earlier invitations stay good, unless there are too many.
    pub fn invite<G>(&mut self, target: Target, proposes_stun: bool, out: &mut Outbox<G>) {
        self.guests.retain(|guest| !matches!(guest.handshake.stage, Stage::Failed(_)));
        let oldest = self.guests.iter().position(|guest| !guest.is_in());
        if let Some(oldest) = oldest.filter(|_| self.guests.len() >= MAX_GUESTS) {
            out.push(Effect::Close(self.guests.remove(oldest).handshake.line));
        }
        let handshake = Handshake::begin(target, proposes_stun, out);
        self.guests.push(Guest { handshake, silent_seconds: 0, messages_this_second: 0 });
    }

    /// Says whether the reply was for an invitation of this page's. Using it twice does no harm.
    pub fn take_reply<G>(&mut self, reply: Signal, out: &mut Outbox<G>) -> bool {
        let Some(at) = self.guests.iter().position(|guest| guest.handshake.awaits(&reply)) else {
            let is_good = |it: &&Guest| !matches!(it.handshake.stage, Stage::Failed(_));
            let mut good = self.guests.iter().filter(is_good);
            return good.any(|guest| guest.handshake.other.as_ref() == Some(&reply));
        };
        let mut guest = self.guests.remove(at);
        guest.handshake.accept(reply, out);
        self.guests.push(guest);
        true
    }

    pub fn tell_guest<G>(&self, link: LinkId, text: String, out: &mut Outbox<G>) {
        if let Some(line) = self.open_lines().find(|line| FIRST_GUEST + line == link) {
            out.push(Effect::Send(line, text));
        }
    }

    pub fn hear_guest<G>(&mut self, line: LineId, event: LineEvent, out: &mut Outbox<G>) {
        let Some(at) = self.guests.iter().position(|it| it.handshake.line == line) else { return };
        let guest = &mut self.guests[at];
        match event {
            LineEvent::Message(text) => {
                guest.silent_seconds = 0;
                guest.messages_this_second = guest.messages_this_second.saturating_add(1);
                if guest.messages_this_second <= MESSAGES_PER_SECOND
                    && text.len() <= MAX_MESSAGE_BYTES
                {
                    self.post(&ToWorker::Message(FIRST_GUEST + line, text), out);
                }
            }
            LineEvent::Closed(_) if guest.is_in() => {
                self.guests.remove(at);
                out.push(Effect::Close(line));
                self.post(&ToWorker::Closed(FIRST_GUEST + line), out);
            }
            event => guest.handshake.hear(event, out),
        }
    }

    pub fn wake<G>(&mut self, out: &mut Outbox<G>) {
        self.guests.iter_mut().for_each(|guest| guest.handshake.knock(out));
    }

    pub fn tick<G>(&mut self, out: &mut Outbox<G>) {
        self.post(&ToWorker::Tick, out);
        for guest in &mut self.guests {
            guest.handshake.tick(out);
            guest.messages_this_second = 0;
            guest.silent_seconds = guest.silent_seconds.saturating_add(guest.is_in().into());
        }
        // The link stays, so a phone that wakes up is back in its seat at once.
        for guest in self.guests.iter().filter(|guest| guest.silent_seconds == AWAY_SECONDS) {
            self.post(&ToWorker::Closed(FIRST_GUEST + guest.handshake.line), out);
        }
    }
}
