//! A finished hand beside perfect play.

use super::{Play, Side, TRICKS};
use crate::games::cards::Card;

/// Each legal card of a position, with a count of tricks for the side on turn.
pub type Ratings = Vec<(Card, u8)>;

/// It fills from the first card on, as the solver's answers arrive.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Review {
    steps: Vec<Step>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Step {
    /// Counting the tricks that the side had already won.
    totals: Ratings,
    cost: u8,
}

impl Review {
    /// Adds the solver's ratings for the next card of `play`.
    pub fn push(&mut self, play: &Play, ratings: Ratings) {
        let Some(&played) = play.table().cards().get(self.rated()) else { return };
        let before = play.rewound(self.rated());
        let won = before.table().tricks_won(before.table().turn().side());
        let totals: Ratings = ratings.into_iter().map(|(card, more)| (card, won + more)).collect();
        let best = totals.iter().map(|&(_, tricks)| tricks).max().unwrap_or(0);
        let taken = totals.iter().find(|(card, _)| *card == played).map_or(best, |rated| rated.1);
        self.steps.push(Step { totals, cost: best - taken });
    }

    /// How many of the hand's cards have been rated so far.
    pub fn rated(&self) -> usize {
        self.steps.len()
    }

    /// The legal cards after `step` cards, each with the tricks that its side ends the hand with
    /// if all play perfectly from there on.
    pub fn totals(&self, step: usize) -> &[(Card, u8)] {
        self.steps.get(step).map_or(&[], |step| &step.totals)
    }

    /// The most of those totals.
    pub fn best(&self, step: usize) -> Option<u8> {
        self.totals(step).iter().map(|&(_, tricks)| tricks).max()
    }

    /// The tricks that `side` takes in the deal if all play perfectly from the first lead.
    pub fn par(&self, play: &Play, side: Side) -> Option<u8> {
        let leaders = self.best(0)?;
        Some(if side == play.deal().dealer().side() { TRICKS as u8 - leaders } else { leaders })
    }

    /// The tricks that the card played at `step` gave away.
    pub fn cost(&self, step: usize) -> u8 {
        self.steps.get(step).map_or(0, |step| step.cost)
    }

    /// The steps whose card cost a trick or more.
    pub fn slips(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.rated()).filter(|&step| self.cost(step) > 0)
    }
}
