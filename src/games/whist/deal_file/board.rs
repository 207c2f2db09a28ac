//! Four hands from a file, and the deal of Whist that they make with a choice of trumps.

use serde::{Deserialize, Serialize};

use crate::games::{
    cards::{Card, CardSet, Rank, Suit},
    common::text::{count, excerpt},
    whist::{Deal, Seat, TRICKS},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// `Board 7`.
    pub name: String,
    pub hands: [CardSet; 4],
    pub dealer: Seat,
    /// That of the file's contract, or else the dealer's longest suit.
    pub trump: Suit,
    /// Only our own files name one.
    pub turn_up: Option<Card>,
}

impl Board {
    /// The dealer turns up their lowest trump. If they have none, the deal passes to the left.
    pub fn deal(&self, trump: Suit) -> Option<Deal> {
        (0..4).map(|steps| self.dealer.after(steps)).find_map(|dealer| {
            let trumps = self.hands[dealer as usize].in_suit(trump);
            let named = self.turn_up.filter(|&card| trumps.contains(card));
            Deal::new(dealer, named.or(trumps.lowest())?, self.hands).ok()
        })
    }
}

/// A board as a file has it, before it is checked.
#[derive(Default)]
pub(super) struct Entry {
    pub number: String,
    /// For North, East, South and West: the ranks of each suit, as written.
    pub hands: [Vec<(Suit, String)>; 4],
    /// A seat that has all the cards which the others lack.
    pub takes_the_rest: Option<Seat>,
    pub dealer: Option<Seat>,
    pub trump: Option<Suit>,
    pub turn_up: Option<Card>,
    /// What is wrong with the way that the deal is written.
    pub fault: Option<&'static str>,
}

impl Entry {
    /// `place` is its place in the file, from 1.
    pub fn check(self, place: usize) -> Result<Board, String> {
        let name = match self.number.trim() {
            "" => format!("Deal {place}"),
            number => format!("Board {}", excerpt(number)),
        };
        let hands = self.cards().map_err(|why| format!("{name} {why}."))?;
        let dealer = self.dealer.unwrap_or(Seat::North);
        let length = |suit: &Suit| hands[dealer as usize].in_suit(*suit).len();
        let longest = Suit::ALL.into_iter().rev().max_by_key(length).unwrap_or(Suit::Spades);
        let trump = self.turn_up.map(|card| card.suit).or(self.trump).unwrap_or(longest);
        Ok(Board { name, hands, dealer, trump, turn_up: self.turn_up })
    }

    fn cards(&self) -> Result<[CardSet; 4], String> {
        if let Some(fault) = self.fault {
            return Err(fault.to_owned());
        }
        let (mut hands, mut all) = ([CardSet::EMPTY; 4], CardSet::EMPTY);
        for (hand, suits) in hands.iter_mut().zip(&self.hands) {
            for (suit, ranks) in suits {
                for letter in ranks.replace("10", "T").chars().filter(|&letter| letter != '-') {
                    let rank = Rank::from_letter(letter.to_ascii_uppercase());
                    let rank = rank.ok_or_else(|| format!("has “{letter}”, which is no card"))?;
                    let card = Card { rank, suit: *suit };
                    if all.contains(card) {
                        return Err(format!("holds the {} twice", card.name()));
                    }
                    (*hand, all) = (hand.with(card), all.with(card));
                }
            }
        }
        if let Some(seat) = self.takes_the_rest {
            hands[seat as usize] = CardSet::DECK - all;
        }
        let held = |seat: Seat| hands[seat as usize].len();
        let Some(short) = Seat::ALL.into_iter().find(|&seat| held(seat) < TRICKS) else {
            return Ok(hands);
        };
        let (seat, cards) = (short.name(), count(held(short), "card"));
        Err(match Vec::from_iter((CardSet::DECK - all).iter())[..] {
            [] => format!("is dealt unevenly: {seat} has {cards}"),
            [card] => {
                format!("is incomplete: {seat} has {cards}, and nobody has the {}", card.name())
            }
            _ => format!("is incomplete: {seat} has {cards}"),
        })
    }
}

/// The suit of a bid or a contract, such as `4S` or `2HX`. No trumps has none.
pub(super) fn strain(bid: &str) -> Option<Suit> {
    let letter = bid.trim().strip_prefix(|level: char| level.is_ascii_digit())?.chars().next()?;
    Suit::from_letter(letter.to_ascii_uppercase())
}
