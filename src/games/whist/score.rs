//! Points for tricks and for honours.

use serde::{Deserialize, Serialize};

use super::{Play, Side};
use crate::games::{cards::Rank, common::is_default};

/// The tricks that a side must take before any of them scores.
pub const BOOK: u8 = 6;

/// The points that win a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    #[default]
    Five,
    Seven,
}

impl Target {
    pub fn points(self) -> u8 {
        match self {
            Self::Five => 5,
            Self::Seven => 7,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub target: Target,
    /// Whether a side scores for being dealt three or four of the top four trumps.
    pub honours: bool,
    /// The best of three games, and not one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rubber: bool,
}

impl Rules {
    /// What a new player starts with.
    pub const RUBBER: Self = Self { target: Target::Five, honours: false, rubber: true };

    /// `rubber` or `game`.
    pub fn contest(self) -> &'static str {
        if self.rubber { "rubber" } else { "game" }
    }

    pub fn explained(self) -> String {
        let honours = if self.honours { ", plus honours" } else { "" };
        let rubber = if self.rubber { ", and two games win the rubber" } else { "" };
        let target = self.target.points();
        format!("A point for each trick over six{honours}. {target} points win a game{rubber}.")
    }
}

/// What one hand added to the score. Each array is indexed by [`Side`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HandScore {
    pub tricks: [u8; 2],
    pub honours: [u8; 2],
    /// The game's score after the hand.
    pub totals: [u8; 2],
}

impl HandScore {
    /// Scores a finished hand, in a game that stood at `before`.
    ///
    /// Tricks count first, so honours do not count once the tricks have won the game. Nor do they
    /// count for a side that began the hand one point short of it.
    pub fn new(play: &Play, rules: Rules, before: [u8; 2]) -> Self {
        let target = rules.target.points();
        let tricks = Side::ALL.map(|side| play.table().tricks_won(side));
        let after_tricks = [0, 1].map(|side| before[side] + tricks[side].saturating_sub(BOOK));
        let open = rules.honours && after_tricks.iter().all(|&points| points < target);
        let honours = Side::ALL.map(|side| match honours_held(play, side) {
            _ if !open || before[side as usize] + 1 == target => 0,
            4 => 4,
            3 => 2,
            _ => 0,
        });
        Self { tricks, honours, totals: [0, 1].map(|side| after_tricks[side] + honours[side]) }
    }

    /// The side that took more tricks.
    pub fn winner(&self) -> Side {
        if self.tricks[0] > BOOK { Side::NorthSouth } else { Side::EastWest }
    }

    /// The points for tricks alone.
    pub fn odd_tricks(&self, side: Side) -> u8 {
        self.tricks[side as usize].saturating_sub(BOOK)
    }
}

fn honours_held(play: &Play, side: Side) -> usize {
    let [one, other] = side.seats().map(|seat| play.deal().hand(seat));
    (one | other).in_suit(play.table().trump()).filter(|card| card.rank >= Rank::JACK).len()
}
