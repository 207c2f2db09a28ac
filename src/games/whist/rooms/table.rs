//! A room's settings, its seats and its rubber: the referee's half of Whist in a room.

use serde::{Deserialize, Serialize};

use super::{Move, STAND_IN_SECONDS, Seats, Setup, TableView, Whist, rubber::Rubber};
use crate::games::{
    common::stored::Stored,
    room::{self, Context, Fault, FaultCode, MemberId, MoveKind, Placing, Progress},
    whist::{Level, Play, Seat},
};

/// It is its own saved form.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Table {
    setup: Setup,
    /// As chosen for the next rubber.
    seats: Seats,
    rubber: Option<Rubber>,
}

impl Stored for Table {
    const FORMAT: &'static str = "whist.room";
}

impl Table {
    fn sit(&mut self, member: MemberId, seat: Seat) -> Result<(), Fault> {
        if self.rubber.as_ref().is_some_and(|rubber| !rubber.is_over()) {
            return Err(Fault::not_allowed("Seats can change once this rubber is over."));
        }
        match self.seats.of(member) {
            Some(own) => self.seats.0.swap(own as usize, seat as usize),
            None => self.seats.0[seat as usize] = Some(member),
        }
        Ok(())
    }
}

impl room::Table for Table {
    type Game = Whist;
    type Library = ();
    type Saved = Self;

    const WAIT_SECONDS: u64 = STAND_IN_SECONDS;

    fn is_sound(saved: &Self, is_member: impl Fn(MemberId) -> bool) -> bool {
        let playing = saved.rubber.as_ref().map(|rubber| rubber.seats).unwrap_or_default();
        [saved.seats, playing].iter().all(|seats| MemberId::are_distinct(seats.members()))
            && playing.members().all(is_member)
    }

    fn open(saved: Self, (): &(), _now: u64) -> Result<Self, Fault> {
        Ok(saved)
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn kind(step: &Move) -> MoveKind {
        match step {
            Move::Configure(_) => MoveKind::Setting,
            Move::Sit(_) => MoveKind::Choice,
            Move::Play(..) | Move::Claim(_) | Move::Ready(_) | Move::Away(_) => MoveKind::Play,
        }
    }

    fn set_up(&mut self, setting: &Move, (): &()) -> Result<(), Fault> {
        match *setting {
            Move::Configure(Setup { bots: Level::Expert, .. }) => {
                return Err(Fault::new(FaultCode::BadSetup, "A room's bots are Casual or Club."));
            }
            Move::Configure(setup) => self.setup = setup,
            _ => {}
        }
        Ok(())
    }

    fn has_asked_to_play(&self, member: MemberId) -> bool {
        self.seats.of(member).is_some()
    }

    fn start(&mut self, number: u32, players: &[MemberId], context: Context) {
        let [first, second, _] = context.entropy;
        self.seats = self.seats.arranged(players);
        self.rubber = Some(Rubber::new(number, self.setup, self.seats, [first, second]));
    }

    fn play(&mut self, player: MemberId, step: &Move, _now: u64) -> Result<(), Fault> {
        match (*step, &mut self.rubber) {
            (Move::Sit(seat), _) => return self.sit(player, seat),
            (Move::Play(card, turn), Some(rubber)) => {
                rubber.take_turn(player, turn, |play| play.play(card))?;
            }
            (Move::Claim(turn), Some(rubber)) => rubber.take_turn(player, turn, Play::claim)?,
            (Move::Ready(hand), Some(rubber)) => rubber.make_ready(player, hand),
            (Move::Away(is_away), Some(rubber)) => rubber.set_away(player, is_away),
            (Move::Configure(_), _) | (_, None) => {}
        }
        Ok(())
    }

    fn advance(&mut self, is_present: impl Fn(MemberId) -> bool, _now: u64) -> bool {
        self.rubber.as_mut().is_some_and(|rubber| rubber.advance(is_present))
    }

    /// Bots can stand in until the others are back, so the rubber goes on.
    fn call_off(&mut self) {}

    fn progress(&self) -> Option<Progress> {
        self.rubber.as_ref().map(|it| Progress { number: it.number, is_over: it.is_over() })
    }

    fn standing(&self, member: MemberId) -> Option<Placing> {
        self.rubber.as_ref()?.standing(member)
    }

    fn view(&self, member: Option<MemberId>, _now: u64) -> TableView {
        let rubber = self.rubber.as_ref().zip(member).map(|(rubber, member)| rubber.view(member));
        TableView { setup: self.setup, seats: self.seats, rubber }
    }
}
