//! Suits, ranks and cards, with their letters and names.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::common::stored_as_text;

const RANK_LETTERS: &[u8; 13] = b"23456789TJQKA";

/// Whether `letter` is one of `23456789TJQKA`. Lower case is not valid.
pub fn is_valid_rank(letter: char) -> bool {
    Rank::from_letter(letter).is_some()
}

/// Whether `letter` is one of `HDSC`. Lower case is not valid.
pub fn is_valid_suit(letter: char) -> bool {
    Suit::from_letter(letter).is_some()
}

/// One of the four suits. It prints as its letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Suit {
    /// `S`
    Spades,
    /// `H`
    Hearts,
    /// `D`
    Diamonds,
    /// `C`
    Clubs,
}

impl Suit {
    /// The order in which a written hand lists its suits.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.letter() == letter)
    }

    /// `H`, `D`, `S` or `C`.
    pub fn letter(self) -> char {
        ['S', 'H', 'D', 'C'][self as usize]
    }

    /// In the plural and lower case: `hearts`.
    pub fn name(self) -> &'static str {
        ["spades", "hearts", "diamonds", "clubs"][self as usize]
    }

    pub fn singular(self) -> &'static str {
        self.name().trim_end_matches('s')
    }
}

/// Ordered from the two up to the ace.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    pub const TEN: Self = Self(10);
    pub const JACK: Self = Self(11);
    pub const QUEEN: Self = Self(12);
    pub const KING: Self = Self(13);
    pub const ACE: Self = Self(14);

    pub fn from_letter(letter: char) -> Option<Self> {
        let place = RANK_LETTERS.iter().position(|&known| char::from(known) == letter)?;
        Some(Self(place as u8 + 2))
    }

    /// 2 for the two, up to 14 for the ace.
    pub fn value(self) -> u8 {
        self.0
    }

    pub fn letter(self) -> char {
        char::from(RANK_LETTERS[usize::from(self.0 - 2)])
    }

    pub fn name(self) -> &'static str {
        const NAMES: [&str; 13] =
            ["2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"];
        NAMES[usize::from(self.0 - 2)]
    }
}

/// Written as its rank and then its suit: `TC` is the ten of clubs.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    /// `queen of hearts`.
    pub fn name(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
    }

    /// Whether this card takes a trick from `best`, the card that has been winning it.
    pub fn beats(self, best: Self, trump: Suit) -> bool {
        if self.suit == best.suit { self.rank > best.rank } else { self.suit == trump }
    }

    /// Its place in a [`super::CardSet`]: sixteen bits a suit, at the rank's value.
    pub(super) fn bit(self) -> u32 {
        self.suit as u32 * 16 + u32::from(self.rank.0)
    }

    pub(super) fn from_bit(bit: u32) -> Self {
        Self { rank: Rank(bit as u8 % 16), suit: Suit::ALL[bit as usize / 16] }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

stored_as_text!(Suit);
stored_as_text!(Card);
