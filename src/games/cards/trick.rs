//! Who wins a trick, and why.

use std::fmt;

use super::{Card, CardSet, Suit};

/// How many cards make a trick.
pub const PLAYERS: usize = 4;

/// The cards of one trick so far, in the order played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trick<'a> {
    pub trump: Suit,
    pub cards: &'a [Card],
}

impl Trick<'_> {
    pub fn is_complete(self) -> bool {
        self.cards.len() == PLAYERS
    }

    pub fn suit_led(self) -> Option<Suit> {
        self.cards.first().map(|card| card.suit)
    }

    /// The cards of `hand` that may join it: the suit led, if it has any.
    pub fn legal(self, hand: CardSet) -> CardSet {
        self.suit_led().map_or(hand, |led| hand.in_suit(led).or(hand))
    }

    /// The card that is winning so far, and its place from 0. The earlier of two copies wins.
    pub fn best(self) -> Option<(usize, Card)> {
        let better = |best: (usize, Card), next: (usize, Card)| {
            if next.1.beats(best.1, self.trump) { next } else { best }
        };
        self.cards.iter().copied().enumerate().reduce(better)
    }

    /// The place of the winning card, from 0, once all four are down.
    pub fn winner(self) -> Option<usize> {
        self.best().filter(|_| self.is_complete()).map(|(place, _)| place)
    }

    /// Why the best card wins, as a sentence.
    pub fn reason(self) -> Option<String> {
        let (_, best) = self.best()?;
        let (name, led) = (best.name(), self.suit_led()?);
        let only = self.cards.iter().filter(|card| card.suit == best.suit).count() == 1;
        let which = if only { "only" } else { "highest" };
        Some(if best.suit != self.trump {
            let led = led.singular();
            format!("No trump was played, and the {name} is the {which} {led}, the suit led.")
        } else if led == self.trump {
            format!("Trumps were led, and the {name} is the {which} one played.")
        } else {
            let led = led.singular();
            format!("The {name} is the {which} trump played, and a trump beats any {led}.")
        })
    }

    /// A warning for each card that an earlier player has also given.
    pub fn repeats(self) -> Vec<String> {
        let warning = |(later, card): (usize, &Card)| {
            let earlier = self.cards[..later].iter().position(|other| other == card)?;
            let (earlier, later) = (earlier + 1, later + 1);
            Some(format!(
                "Players {earlier} and {later} both gave {card}. A real deck has only one; \
                 the earlier card counts as the higher."
            ))
        };
        self.cards.iter().enumerate().filter_map(warning).collect()
    }
}

/// `JC, 6S, 9D, 5H`.
impl fmt::Display for Trick<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards: Vec<String> = self.cards.iter().map(Card::to_string).collect();
        f.write_str(&cards.join(", "))
    }
}
