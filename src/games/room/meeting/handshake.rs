//! Making a direct link, at either end.
//!
//! A browser gives up on a link within seconds, but a reply takes minutes to come through a chat. So
//! an end that has both signals [knocks](Signal::knocks) until the link opens.

use super::io::{Effect, LineEvent, LineId, Outbox, Target};
use crate::games::room::{Role, Signal};

const KNOCK_SECONDS: u32 = 3;
/// How long a guest waits for their reply to be used.
const REPLY_SECONDS: u32 = 10 * 60;
/// How long the inviter then tries. The guest's page may be asleep behind the chat.
const CONNECT_SECONDS: u32 = 2 * 60;
/// By now two pages that are both awake have connected.
const SLOW_SECONDS: u32 = 12;

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    Preparing,
    /// This end's signal is ready to be sent to the other.
    Ready(Signal),
    /// The inviter has the reply.
    Connecting {
        is_slow: bool,
    },
    Open,
    Failed(String),
}

pub(super) struct Handshake {
    pub line: LineId,
    pub stage: Stage,
    own: Option<Signal>,
    pub other: Option<Signal>,
    proposes_stun: bool,
    /// Since it had both signals.
    seconds: u32,
    knocks: u32,
}

impl Handshake {
    pub fn begin<G>(target: Target, proposes_stun: bool, out: &mut Outbox<G>) -> Self {
        let other = match &target {
            Target::ReplyTo(invitation, _) => Some(invitation.clone()),
            _ => None,
        };
        let (line, stage) = (out.open(target), Stage::Preparing);
        Self { line, stage, own: None, other, proposes_stun, seconds: 0, knocks: 0 }
    }

    pub fn awaits(&self, reply: &Signal) -> bool {
        matches!(&self.stage, Stage::Ready(own) if own.ticket == reply.ticket)
    }

    pub fn accept<G>(&mut self, reply: Signal, out: &mut Outbox<G>) {
        out.push(Effect::Accept(self.line, reply.clone()));
        (self.stage, self.other) = (Stage::Connecting { is_slow: false }, Some(reply));
        self.knock(out);
    }

    pub fn hear<G>(&mut self, event: LineEvent, out: &mut Outbox<G>) {
        match event {
            _ if matches!(self.stage, Stage::Failed(_)) => {}
            LineEvent::Described(signal) if self.stage == Stage::Preparing => {
                let signal = signal.numbered(self.proposes_stun);
                (self.stage, self.own) = (Stage::Ready(signal.clone()), Some(signal));
                self.knock(out);
            }
            LineEvent::Opened => self.stage = Stage::Open,
            LineEvent::Closed(why) => self.fail(why, out),
            LineEvent::Described(_) | LineEvent::Message(_) => {}
        }
    }

    pub fn tick<G>(&mut self, out: &mut Outbox<G>) {
        let limit = match self.stage {
            Stage::Ready(_) if self.other.is_some() => REPLY_SECONDS,
            Stage::Connecting { .. } => CONNECT_SECONDS,
            _ => return,
        };
        self.seconds += 1;
        if let Stage::Connecting { is_slow } = &mut self.stage {
            *is_slow = self.seconds >= SLOW_SECONDS;
        }
        if self.seconds >= limit {
            self.fail(None, out);
        } else if self.seconds.is_multiple_of(KNOCK_SECONDS) {
            self.knock(out);
        }
    }

    pub fn knock<G>(&mut self, out: &mut Outbox<G>) {
        if let (Some(own), Some(other)) = (&self.own, &self.other)
            && matches!(self.stage, Stage::Ready(_) | Stage::Connecting { .. })
        {
            out.push(Effect::Knock(self.line, own.knocks(other, self.knocks)));
            self.knocks += 1;
        }
    }

    fn fail<G>(&mut self, why: Option<String>, out: &mut Outbox<G>) {
        out.push(Effect::Close(self.line));
        self.stage = Stage::Failed(why.unwrap_or_else(|| self.why_no_link().to_owned()));
    }

    fn why_no_link(&self) -> &'static str {
        let signals = || self.own.iter().chain(&self.other);
        if self.own.as_ref().is_some_and(|own| own.role == Role::Reply) {
            "No link was made. Either your friend has not used this reply, or one of your networks \
             blocks direct links."
        } else if signals().all(Signal::reaches_far) {
            "No link was made. Either your friend has closed their page, or one of your networks \
             blocks direct links, as some mobile and office networks do."
        } else {
            "No link was made. This way of meeting needs you both on one Wi-Fi that lets devices \
             see each other, and your friend's page still open."
        }
    }
}
