//! What goes into a meeting, and what comes out.

use std::fmt;

use crate::games::{
    common::{
        Id, Outcome,
        shelf::{Kind, Moment, Shelf},
    },
    room::{Code, IceServer, RoomGame, SavedSeat, SeatUpdate, Signal},
};

/// A worker, a socket or a direct link. No number comes twice in a meeting.
pub type LineId = u64;

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// Once a second, or less often while the page is hidden.
    Tick,
    /// The page is back on show, or back online.
    Woke,
    Line(LineId, LineEvent),
    Tab(TabMessage),
}

#[derive(Debug, Clone, PartialEq)]
pub enum LineEvent {
    /// A direct link has its invitation or its reply.
    Described(Signal),
    /// A direct link has opened. Other lines take messages from the start.
    Opened,
    Message(String),
    /// The line has ended or did not open, and why if that is known. It does not come back.
    Closed(Option<String>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect<G> {
    Open(LineId, Target),
    /// Gives a direct link the reply to its invitation.
    Accept(LineId, Signal),
    /// Gives a direct link these ICE candidates.
    Knock(LineId, Vec<String>),
    Send(LineId, String),
    /// Nothing more is heard of the line.
    Close(LineId),
    TellTabs(TabMessage),
    /// It must be done before the next event.
    Store(Change<G>),
    Say(String),
    /// For a screen reader only.
    Announce(String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    /// The game's referee, in a worker of this page.
    Worker,
    /// A path on the server whose page has this address.
    Server {
        page: String,
        path: String,
    },
    Invitation(Code, Vec<IceServer>),
    ReplyTo(Signal, Vec<IceServer>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Change<G> {
    Add(Id, SavedSeat<G>),
    Update(Id, SeatUpdate<G>),
    Forget(Id),
    Count(Outcome),
}

impl<G: RoomGame> Change<G> {
    pub fn make(self, shelf: &Shelf, now: Moment) {
        match self {
            Self::Add(id, seat) => _ = shelf.keep(&id, "", seat, now),
            // It is refused if another tab has played on, and the next tick catches up with that.
            Self::Update(id, update) => _ = shelf.apply::<SavedSeat<G>>(&id, update, now),
            Self::Forget(id) => shelf.delete(Kind::of::<SavedSeat<G>>(), &id),
            Self::Count(outcome) => shelf.count(&outcome, now),
        }
    }
}

/// What the tabs of one browser tell each other. A tab of an earlier release may hear it.
#[derive(Debug, Clone, PartialEq)]
pub enum TabMessage {
    /// The sender is about to referee this room.
    Opening(Code),
    /// The sender referees it already.
    Busy(Code),
    /// A friend's reply link has opened in a new tab. This is its token.
    Reply(String),
    /// The sender has made use of that reply.
    Taken(String),
}

impl TabMessage {
    pub fn read(text: &str) -> Option<Self> {
        Some(match text.split_once(' ') {
            Some(("opening", code)) => Self::Opening(code.parse().ok()?),
            Some(("busy", code)) => Self::Busy(code.parse().ok()?),
            Some(("taken", token)) => Self::Taken(token.to_owned()),
            Some(_) => return None,
            None => Self::Reply(text.to_owned()),
        })
    }
}

impl fmt::Display for TabMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opening(code) => write!(f, "opening {code}"),
            Self::Busy(code) => write!(f, "busy {code}"),
            Self::Reply(token) => f.write_str(token),
            Self::Taken(token) => write!(f, "taken {token}"),
        }
    }
}

/// The effects that have yet to be carried out.
#[derive(Default)]
pub(super) struct Outbox<G> {
    pub effects: Vec<Effect<G>>,
    last_line: LineId,
}

impl<G> Outbox<G> {
    pub fn push(&mut self, effect: Effect<G>) {
        self.effects.push(effect);
    }

    pub fn open(&mut self, target: Target) -> LineId {
        self.last_line += 1;
        self.push(Effect::Open(self.last_line, target));
        self.last_line
    }
}
