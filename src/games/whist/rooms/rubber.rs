//! A rubber in a room, with every hand's cards. It is the referee's alone.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{RubberView, Seats, Setup};
use crate::games::{
    common::seeded_rng,
    room::{Fault, FaultCode, MemberId, Placing},
    whist::{Deal, FinishedHand, Game, Illegal, Level, Play, Seat, Turn, bots},
};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Rubber {
    pub number: u32,
    pub seats: Seats,
    bots: Level,
    game: Game,
    /// The seeds of the deals and of the bots. They are unrelated, so no card hints at a shuffle.
    secrets: [u64; 2],
    stand_ins: Vec<Seat>,
    /// Those who are connected, but have said that they are not at the table.
    #[serde(default)]
    away: Vec<Seat>,
    /// Those who have asked for the next hand.
    ready: Vec<Seat>,
}

impl Rubber {
    pub fn new(number: u32, setup: Setup, seats: Seats, secrets: [u64; 2]) -> Self {
        let dealer = Seat::North.after(number as usize % 4);
        let game = Game::new(setup.rules, Deal::shuffled(dealer, nth_seed(secrets[0], 0)));
        let (stand_ins, away, ready) = Default::default();
        Self { number, seats, bots: setup.bots, game, secrets, stand_ins, away, ready }
    }

    pub fn is_over(&self) -> bool {
        // A hand in play has decided nothing, and most ticks of the clock find one.
        self.game.current().table().is_over() && self.game.winner().is_some()
    }

    /// Plays a card or claims, for a member who saw the table at `turn`.
    pub fn take_turn(
        &mut self,
        member: MemberId,
        turn: Turn,
        step: impl FnOnce(&mut Play) -> Result<(), Illegal>,
    ) -> Result<(), Fault> {
        let table = self.game.current().table();
        if turn != self.game.turn()
            || table.is_over()
            || self.seats.at(table.turn()) != Some(member)
        {
            return Err(Fault::new(FaultCode::OutOfTurn, "It is not your turn."));
        }
        let refusal = |why| Fault::not_allowed(&format!("That is against the rules: {why}."));
        step(self.game.current_mut()).map_err(refusal)
    }

    /// A press that comes late asks for what has happened already, and is not refused.
    pub fn make_ready(&mut self, member: MemberId, hand: usize) {
        let is_due = hand == self.game.turn().0 && self.game.current().table().is_over();
        let seat = self.seats.of(member).filter(|seat| is_due && !self.ready.contains(seat));
        self.ready.extend(seat);
    }

    pub fn set_away(&mut self, member: MemberId, is_away: bool) {
        let seat = self.seats.of(member);
        self.away.retain(|&other| Some(other) != seat);
        self.away.extend(seat.filter(|_| is_away));
    }

    /// Deals when everybody is ready, and plays the bots' cards. Says whether anything changed.
    pub fn advance(&mut self, is_present: impl Fn(MemberId) -> bool) -> bool {
        let is_absent = |seat: &Seat| {
            self.seats.at(*seat).is_some_and(|it| !is_present(it) || self.away.contains(seat))
        };
        let absent: Vec<Seat> = Seat::ALL.into_iter().filter(is_absent).collect();
        let before = (self.game.turn(), std::mem::replace(&mut self.stand_ins, absent));
        // With nobody there, the cards wait.
        if self.stand_ins.len() == self.seats.members().count() {
            return before.1 != self.stand_ins;
        }
        let (Turn(hand, _), table) = (self.game.turn(), self.game.current().table());
        if table.is_over()
            && self.awaited().is_empty()
            && self.game.deal_next(nth_seed(self.secrets[0], hand + 1)).is_ok()
        {
            self.ready.clear();
        }
        while let Some(view) = self.game.current().view().filter(|it| !self.is_person(it.seat())) {
            let Turn(hand, cards) = self.game.turn();
            let card = match self.bots {
                // A stand-in plays for a person's record, so it does its best.
                Level::Casual if !self.stand_ins.contains(&view.seat()) => {
                    bots::casual(&view, self.secrets[1].wrapping_add((hand * 52 + cards) as u64))
                }
                _ => bots::club(&view).card,
            };
            self.game.current_mut().play(card).expect("a bot plays a legal card");
        }
        before.0 != self.game.turn() || before.1 != self.stand_ins
    }

    pub fn standing(&self, member: MemberId) -> Option<Placing> {
        let side = self.seats.of(member)?.side();
        Some(match self.game.sheet().leader() {
            Some(leader) if leader == side => Placing::Won,
            Some(_) => Placing::Lost,
            None => Placing::Tied,
        })
    }

    pub fn view(&self, member: MemberId) -> RubberView {
        let play = self.game.current();
        RubberView {
            number: self.number,
            setup: Setup { rules: self.game.rules(), bots: self.bots },
            seats: self.seats,
            stand_ins: self.stand_ins.clone(),
            awaited: if play.table().is_over() { self.awaited() } else { Vec::new() },
            finished: self.game.hands().filter_map(FinishedHand::new).collect(),
            table: play.table().clone(),
            hand: self.seats.of(member).map(|seat| play.hand(seat)).unwrap_or_default(),
        }
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.seats.at(seat).is_some() && !self.stand_ins.contains(&seat)
    }

    fn awaited(&self) -> Vec<Seat> {
        let waits_for = |seat: &Seat| self.is_person(*seat) && !self.ready.contains(seat);
        Seat::ALL.into_iter().filter(waits_for).collect()
    }
}

/// Each comes from a secure stream, so the hands that a player has seen tell nothing of the next.
fn nth_seed(secret: u64, hand: usize) -> u64 {
    let mut stream = seeded_rng(secret);
    (0..=hand).fold(0, |_, _| stream.next_u64())
}
