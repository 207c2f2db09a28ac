//! A finished hand in a few letters, for links and messages.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Deal, Illegal, Play, Seat, Table};
use crate::games::{
    cards::{Card, CardSet},
    common::stored_as_text,
};

/// One for each card, from the two of spades to the ace of clubs.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Written as the dealer's letter, the turned card and the 52 cards in the order played, which tells
/// who held each. If the last were claimed, the number of those before them follows.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FinishedHand(Play);

impl FinishedHand {
    pub fn new(play: &Play) -> Option<Self> {
        play.table().is_over().then(|| Self(play.clone()))
    }

    fn read(text: &str) -> Option<Self> {
        let (letters, claim) = text.split_at_checked(2 + LETTERS.len())?;
        let mut letters = letters.chars();
        let dealer = Seat::from_letter(letters.next()?)?;
        let card = |letter| CardSet::DECK.iter().nth(LETTERS.find(letter)?);
        let cards: Vec<Card> = letters.map(card).collect::<Option<_>>()?;
        let (&turn_up, cards) = cards.split_first()?;
        let table = Table::after(dealer, turn_up, cards).ok()?;
        let hand = |seat| table.plays().filter(|play| play.0 == seat).map(|play| play.1).collect();
        let deal = Deal::new(dealer, turn_up, Seat::ALL.map(hand)).ok()?;
        let claimed_at = if claim.is_empty() { None } else { Some(claim.parse().ok()?) };
        Self::new(&Play::of(deal, cards, claimed_at).ok()?)
    }
}

impl Deref for FinishedHand {
    type Target = Play;

    fn deref(&self) -> &Play {
        &self.0
    }
}

impl fmt::Display for FinishedHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter =
            |card: &Card| LETTERS.chars().nth(CardSet::DECK.iter().position(|it| it == *card)?);
        let turn_up = [self.table().turn_up()];
        let cards: String = turn_up.iter().chain(self.table().cards()).filter_map(letter).collect();
        write!(f, "{}{cards}", self.table().dealer().letter())?;
        self.claimed_at().map_or(Ok(()), |at| write!(f, "{at}"))
    }
}

impl FromStr for FinishedHand {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        Self::read(text).ok_or(Illegal::Transcript)
    }
}

stored_as_text!(FinishedHand);
