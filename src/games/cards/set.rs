//! A set of cards in one machine word.

use std::{fmt, ops, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Card, Rank, Suit};
use crate::games::common::stored_as_text;

/// Written as spades, hearts, diamonds and clubs between dots: `AK4.T92..QJ87652`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CardSet(u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a hand is four lists of different ranks between dots, such as AK4.T92..QJ87652")]
pub struct HandError;

impl CardSet {
    pub const EMPTY: Self = Self(0);
    pub const DECK: Self = Self(0x7FFC_7FFC_7FFC_7FFC);

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.bit() & 1 == 1
    }

    pub fn with(self, card: Card) -> Self {
        Self(self.0 | 1 << card.bit())
    }

    pub fn without(self, card: Card) -> Self {
        Self(self.0 & !(1 << card.bit()))
    }

    pub fn in_suit(self, suit: Suit) -> Self {
        Self(self.0 & 0xFFFF << (suit as u32 * 16))
    }

    /// The higher cards of the same suit.
    pub fn above(self, card: Card) -> Self {
        Self(self.in_suit(card.suit).0 & u64::MAX << (card.bit() + 1))
    }

    /// The lower cards of the same suit.
    pub fn below(self, card: Card) -> Self {
        (self.in_suit(card.suit) - self.above(card)).without(card)
    }

    /// This set, or `other` when this one is empty.
    pub fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    pub fn filter(self, keep: impl Fn(Card) -> bool) -> Self {
        self.iter().filter(|&card| keep(card)).collect()
    }

    pub fn lowest(self) -> Option<Card> {
        self.iter().min_by_key(|card| card.rank)
    }

    pub fn highest(self) -> Option<Card> {
        self.iter().max_by_key(|card| card.rank)
    }

    /// Suit by suit in the order of [`Suit::ALL`], each from its lowest card up.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Card> + Clone {
        Cards(self)
    }
}

#[derive(Clone)]
struct Cards(CardSet);

impl Cards {
    fn take_bit(&mut self, bit: u32) -> Card {
        self.0.0 ^= 1 << bit;
        Card::from_bit(bit)
    }
}

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        (!self.0.is_empty()).then(|| self.take_bit(self.0.0.trailing_zeros()))
    }
}

impl DoubleEndedIterator for Cards {
    fn next_back(&mut self) -> Option<Card> {
        self.0.0.checked_ilog2().map(|bit| self.take_bit(bit))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl ops::BitOr for CardSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for CardSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Sub for CardSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranks = |suit| self.in_suit(suit).iter().rev().map(|card| card.rank.letter()).collect();
        let suits: [String; 4] = Suit::ALL.map(ranks);
        f.write_str(&suits.join("."))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for CardSet {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let mut suits = text.split('.');
        let mut set = Self::EMPTY;
        for suit in Suit::ALL {
            for letter in suits.next().ok_or(HandError)?.chars() {
                let card = Card { rank: Rank::from_letter(letter).ok_or(HandError)?, suit };
                if set.contains(card) {
                    return Err(HandError);
                }
                set = set.with(card);
            }
        }
        if suits.next().is_some() { Err(HandError) } else { Ok(set) }
    }
}

stored_as_text!(CardSet);
