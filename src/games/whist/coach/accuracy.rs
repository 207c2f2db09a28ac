//! A player's accuracy over time.

use serde::{Deserialize, Serialize};

use super::Tenths;
use crate::games::{
    common::{self, Date, Id, Outcome, stored::Stored},
    whist::{Deal, Seat},
};

/// The cards at which a player had a choice, and the mistakes among them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub choices: u32,
    pub mistakes: u32,
    pub cost: Tenths,
}

impl Tally {
    /// The choices that were no mistake, in percent. Only a clean sheet has 100.
    pub fn accuracy(self) -> Option<u32> {
        let sound = u64::from(self.choices.saturating_sub(self.mistakes));
        (100 * sound).checked_div(self.choices.into()).map(|percent| percent as u32)
    }

    fn plus(self, other: Self) -> Self {
        Self {
            choices: self.choices.saturating_add(other.choices),
            mistakes: self.mistakes.saturating_add(other.mistakes),
            cost: Tenths(self.cost.0.saturating_add(other.cost.0)),
        }
    }
}

/// Every reviewed hand, after the day of its review.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy(Vec<(Date, Tally)>);

impl Stored for Accuracy {
    const FORMAT: &'static str = "whist.accuracy";
}

impl common::Record for Accuracy {
    type Result = (Date, Tally);

    fn count(&mut self, hand: (Date, Tally)) {
        self.0.push(hand);
    }
}

impl Accuracy {
    /// Only the first review of the cards that a player held counts, so a replay adds nothing.
    pub fn result(deal: &Deal, seat: Seat, today: Date, tally: Tally) -> Outcome {
        Outcome::new::<Self>(Id::of(&deal.hand(seat)), &(today, tally))
    }

    pub fn hands(&self) -> usize {
        self.0.len()
    }

    pub fn total(&self) -> Tally {
        self.0.iter().fold(Tally::default(), |sum, hand| sum.plus(hand.1))
    }

    /// Oldest first.
    pub fn by_day(&self) -> Vec<(Date, Tally)> {
        let mut days = self.0.clone();
        days.sort_by_key(|day| day.0);
        days.dedup_by(|later, kept| {
            let is_same = later.0 == kept.0;
            if is_same {
                kept.1 = kept.1.plus(later.1);
            }
            is_same
        });
        days
    }
}
