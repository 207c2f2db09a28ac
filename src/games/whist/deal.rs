//! Four hands, a dealer, and the dealer's last card.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Illegal, Seat, TRICKS};
use crate::games::{
    cards::{Card, CardSet},
    common::{Date, seeded_rng, stored::Stored},
};

/// A link holds one of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Deal {
    dealer: Seat,
    turn_up: Card,
    hands: [CardSet; 4],
}

impl Stored for Deal {
    const FORMAT: &'static str = "whist.deal";
}

impl Deal {
    /// `hands` are North's, East's, South's and West's. `turn_up` sets trumps.
    pub fn new(dealer: Seat, turn_up: Card, hands: [CardSet; 4]) -> Result<Self, Illegal> {
        let all = hands.into_iter().fold(CardSet::EMPTY, |all, hand| all | hand);
        if all != CardSet::DECK || hands.iter().any(|hand| hand.len() != TRICKS) {
            Err(Illegal::Deal)
        } else if !hands[dealer as usize].contains(turn_up) {
            Err(Illegal::TurnUp)
        } else {
            Ok(Self { dealer, turn_up, hands })
        }
    }

    /// Shuffles and deals one card at a time from the dealer's left, so the last is the dealer's.
    pub fn shuffled(dealer: Seat, seed: u64) -> Self {
        // `rand` may change its own shuffle between versions, and past daily deals must not.
        let mut rng = seeded_rng(seed);
        let mut deck: Vec<Card> = CardSet::DECK.iter().collect();
        for last in (1..deck.len()).rev() {
            deck.swap(last, (rng.next_u64() % (last as u64 + 1)) as usize);
        }
        let mut hands = [CardSet::EMPTY; 4];
        for (dealt, &card) in deck.iter().enumerate() {
            let hand = &mut hands[dealer.after(dealt + 1) as usize];
            *hand = hand.with(card);
        }
        Self { dealer, turn_up: deck[deck.len() - 1], hands }
    }

    /// The same for everybody on that date. The deal passes to the left each day.
    pub fn daily(date: Date) -> Self {
        let day = date.days_since(Date::EPOCH);
        let seed = u64::from_be_bytes(*b"whist\0\0\0") ^ u64::from(day.cast_unsigned());
        Self::shuffled(Seat::North.after(day.rem_euclid(4) as usize), seed)
    }

    /// With every hand, and the deal, moved `steps` seats to the left.
    pub fn turned(mut self, steps: usize) -> Self {
        self.hands.rotate_right(steps % 4);
        Self { dealer: self.dealer.after(steps), ..self }
    }

    pub fn dealer(&self) -> Seat {
        self.dealer
    }

    pub fn turn_up(&self) -> Card {
        self.turn_up
    }

    pub fn hand(&self, seat: Seat) -> CardSet {
        self.hands[seat as usize]
    }
}

#[derive(Deserialize)]
struct Unchecked {
    dealer: Seat,
    turn_up: Card,
    hands: [CardSet; 4],
}

impl TryFrom<Unchecked> for Deal {
    type Error = Illegal;

    fn try_from(deal: Unchecked) -> Result<Self, Illegal> {
        Self::new(deal.dealer, deal.turn_up, deal.hands)
    }
}
