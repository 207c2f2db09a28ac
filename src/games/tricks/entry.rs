//! Reads typed suits and cards, and says what is wrong with those that are invalid.

use std::str::FromStr;

use crate::games::{
    cards::{Card, Rank, Suit, is_valid_rank, is_valid_suit},
    common::text::excerpt,
};

/// Why some text is not a card or a suit, with the likely fix.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EntryError(String);

impl EntryError {
    fn new(text: &str, problem: &str, meant: Option<String>) -> Self {
        let ending =
            meant.map_or_else(|| ".".to_owned(), |meant| format!(", did you mean {meant}?"));
        Self(format!("{}: {problem}{ending}", excerpt(text)))
    }
}

/// What a player may give the trick judge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Card(Card),
    /// A `.` in the place of the rank.
    Quit,
}

impl FromStr for Entry {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        if text.starts_with('.') { Ok(Self::Quit) } else { text.parse().map(Self::Card) }
    }
}

impl FromStr for Suit {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        if let Some(suit) = text.parse().ok().and_then(Self::from_letter) {
            return Ok(suit);
        }
        if text.trim().is_empty() {
            return Err(EntryError("Enter a suit: H, D, S or C.".to_owned()));
        }
        let meant = loose_suit(text.trim());
        let problem = match meant {
            Some(_) if text.len() == 1 => "suits are upper case",
            _ => "a suit is one letter, H, D, S or C",
        };
        Err(EntryError::new(text, problem, meant.map(String::from)))
    }
}

impl FromStr for Card {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        if let Some(card) = exact_card(text) {
            return Ok(card);
        }
        if text.trim().is_empty() {
            return Err(EntryError("Enter a card: a rank and then a suit, such as KD.".to_owned()));
        }
        Err(EntryError::new(text, card_problem(text), loose_card(text).map(String::from)))
    }
}

fn exact_card(text: &str) -> Option<Card> {
    let &[rank, suit] = text.as_bytes() else { return None };
    Some(Card { rank: Rank::from_letter(rank.into())?, suit: Suit::from_letter(suit.into())? })
}

fn card_problem(text: &str) -> &'static str {
    let is_rank = |letter: char| is_valid_rank(letter.to_ascii_uppercase());
    let is_suit = |letter: char| is_valid_suit(letter.to_ascii_uppercase());
    match text.chars().take(3).collect::<Vec<_>>()[..] {
        ['1', '0', ..] => "ten is written T",
        [rank] if is_rank(rank) => "the suit is missing. Add H, D, S or C",
        [suit] if is_suit(suit) => "the rank is missing. Start with 2 to 9, T, J, Q, K or A",
        [suit, rank] if is_suit(suit) && is_rank(rank) => "the rank comes before the suit",
        [rank, _] if !is_rank(rank) => "the rank must be 2 to 9, T, J, Q, K or A",
        [_, suit] if !is_suit(suit) => "the suit must be H, D, S or C",
        [rank, _] if is_valid_rank(rank) => "suits are upper case",
        [_, suit] if is_valid_suit(suit) => "ranks are upper case",
        [_, _] => "ranks and suits are upper case",
        _ => "a card is exactly two characters, a rank and then a suit",
    }
}

/// The suit that a letter in either case, a name or a symbol stands for.
fn loose_suit(text: &str) -> Option<Suit> {
    let symbols = ["♠", "♥", "♦", "♣"];
    let means = |&(suit, symbol): &(Suit, &str)| {
        [&suit.name()[..1], suit.singular(), suit.name(), symbol]
            .iter()
            .any(|form| form.eq_ignore_ascii_case(text))
    };
    Suit::ALL.into_iter().zip(symbols).find(means).map(|(suit, _)| suit)
}

/// The card that a near miss stands for. It is only ever suggested, never accepted.
fn loose_card(text: &str) -> Option<Card> {
    let text = text.to_ascii_uppercase().replace("10", "T");
    let (first, rest) = text.trim().split_at_checked(1)?;
    let card = |rank: &str, suit| {
        Some(Card { rank: Rank::from_letter(rank.parse().ok()?)?, suit: loose_suit(suit)? })
    };
    card(first, rest.trim()).or_else(|| card(rest.trim(), first))
}
