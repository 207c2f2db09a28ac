//! Every card of a finished hand: how it was judged, and what hindsight adds.

use super::{Comment, Judgement, Tally, Tenths, Verdict};
use crate::games::{
    cards::Card,
    whist::{Play, Side, TRICKS},
};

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
    /// Only for a card that the coach was asked about, and whose player had a choice.
    comment: Option<Comment>,
}

impl Review {
    /// Adds the solver's ratings for the next card of `play`, and any judgement of it.
    pub fn push(&mut self, play: &Play, ratings: Ratings, judgement: Option<Judgement>) {
        let Some(&played) = play.table().cards().get(self.rated()) else { return };
        let before = play.rewound(self.rated());
        let won = before.table().tricks_won(before.table().turn().side());
        let totals: Ratings = ratings.into_iter().map(|(card, more)| (card, won + more)).collect();
        let best = totals.iter().map(|&(_, tricks)| tricks).max().unwrap_or(0);
        let taken = totals.iter().find(|(card, _)| *card == played).map_or(best, |rated| rated.1);
        let cost = best - taken;
        let comment =
            before.view().zip(judgement).map(|(view, it)| Comment::new(&view, played, it, cost));
        self.steps.push(Step { totals, cost, comment });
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
    pub fn perfect(&self, play: &Play, side: Side) -> Option<u8> {
        let leaders = self.best(0)?;
        Some(if side == play.deal().dealer().side() { TRICKS as u8 - leaders } else { leaders })
    }

    /// The tricks that the card played at `step` gave away, in hindsight.
    pub fn cost(&self, step: usize) -> u8 {
        self.steps.get(step).map_or(0, |step| step.cost)
    }

    pub fn comment(&self, step: usize) -> Option<&Comment> {
        self.steps.get(step)?.comment.as_ref()
    }

    /// The steps of the mistakes, each with its cost.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, Tenths)> {
        (0..self.rated()).filter_map(|step| match self.comment(step)?.verdict {
            Verdict::Mistake(cost) => Some((step, cost)),
            _ => None,
        })
    }

    pub fn tally(&self) -> Tally {
        Tally {
            choices: self.steps.iter().filter(|step| step.comment.is_some()).count() as u32,
            mistakes: self.mistakes().count() as u32,
            cost: Tenths(self.mistakes().map(|(_, cost)| cost.0).sum()),
        }
    }
}
