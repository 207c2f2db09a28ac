//! What a player can ask of the referee, and the names of Whist's rooms.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{RubberView, Setup, TableView};
use crate::games::{
    cards::Card,
    room::{self, Action, RoomGame},
    whist::{Seat, Turn},
};

/// How long the table waits for someone who has dropped, before a bot stands in.
pub const STAND_IN_SECONDS: u64 = 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Whist;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Configure(Setup),
    /// Takes a seat for the next rubber. Whoever had it gets the mover's.
    Sit(Seat),
    /// With the turn that it was chosen for, as a bot may have played that meanwhile.
    Play(Card, Turn),
    Claim(Turn),
    /// Has seen enough of this hand, counted from 0. The next is dealt once everybody has.
    Ready(usize),
    /// Has gone to another page while staying connected, or has come back.
    Away(bool),
}

impl Move {
    fn turn(self) -> Option<Turn> {
        match self {
            Self::Play(_, turn) | Self::Claim(turn) => Some(turn),
            Self::Configure(_) | Self::Sit(_) | Self::Ready(_) | Self::Away(_) => None,
        }
    }
}

impl RoomGame for Whist {
    const TITLE: &'static str = "Whist";
    const ROUTE: &'static str = "#/whist/friends";
    const WORKER: &'static str = "room_referee/whist";
    const ENDPOINT: &'static str = "ws/whist";
    const SEAT_FORMAT: &'static str = "whist.seat";
    const RECORD_FORMAT: &'static str = "whist.friends";
    const PLAYERS: RangeInclusive<usize> = 2..=4;
    /// A bot plays on for whoever has gone, so their rubber is still open.
    const COUNTS_UNFINISHED: bool = false;

    type Move = Move;
    type View = TableView;
    type Input = ();
}

impl room::Seat<Whist> {
    /// A card or a claim that has no answer yet.
    pub fn sending(&self) -> Option<Move> {
        self.unanswered().copied().find(|step| step.turn().is_some())
    }

    /// Sends a move, unless it is a second press for a turn that has been taken.
    pub fn make(&mut self, step: Move) {
        let now = self.view().and_then(|view| view.table.rubber.as_ref()).map(RubberView::turn);
        if step.turn().is_none() || step.turn() == now && self.sending().is_none() {
            self.act(Action::Move(step));
        }
    }
}
