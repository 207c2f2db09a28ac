//! The Expert player: the usual card, unless the likely layouts show that another is better.

use serde::{Deserialize, Serialize};

use super::{Appraisal, Solver};
use crate::games::{
    cards::Card,
    whist::{
        View,
        bots::{self, Advice, Reason},
    },
};

/// With fewer samples than this, the Club card stands.
const FEWEST_SAMPLES: u32 = 3;

/// To replace the usual card, another must gain this much of a trick, and this many standard errors.
const LEAST_GAIN: f64 = 0.02;
const CAUTION: f64 = 0.5;

/// What Expert gives up, in tricks, to be a partner that a person can follow: it leads the usual card
/// of a suit, returns partner's suit, and does not draw trumps that only partner has.
const FOR_A_TRUE_CARD: f64 = 0.15;
const FOR_PARTNERS_SUIT: f64 = 0.35;
const FOR_PARTNERS_TRUMPS: f64 = 1.0;

/// A card, and how many layouts it rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub card: Card,
    pub samples: u32,
}

/// One decision. It can be asked for its choice after any number of samples.
pub struct Expert<'a> {
    view: &'a View,
    club: Advice,
    appraisal: Appraisal<'a>,
}

impl<'a> Expert<'a> {
    pub fn new(view: &'a View, seed: u64) -> Self {
        Self { view, club: bots::club(view), appraisal: Appraisal::new(view, seed) }
    }

    /// The choice after a fixed number of samples, which depends on the arguments alone.
    pub fn choose(view: &View, seed: u64, samples: u32, solver: &mut Solver) -> Choice {
        let mut expert = Expert::new(view, seed);
        while expert.appraisal.samples() < samples && expert.sample(solver) {}
        expert.choice()
    }

    /// `false` when there is nothing to learn from another.
    pub fn sample(&mut self, solver: &mut Solver) -> bool {
        self.appraisal.sample(solver)
    }

    pub fn choice(&self) -> Choice {
        let samples = self.appraisal.samples();
        let usual = bots::come_on(self.view).unwrap_or(self.club.card);
        let worth = |card| {
            let gain = self.appraisal.gain(card, usual);
            (card, gain.mean - CAUTION * gain.noise - self.margin(card))
        };
        // Of equal cards the first wins, and that is the lowest.
        let best = self.view.legal().iter().map(worth).reduce(|a, b| if b.1 > a.1 { b } else { a });
        let better = best.filter(|&(_, worth)| worth > 0.0 && samples >= FEWEST_SAMPLES);
        Choice { card: better.map_or(usual, |(card, _)| card), samples }
    }

    /// The tricks that `card` must gain to be worth what it does to partner's reading of the hand.
    fn margin(&self, card: Card) -> f64 {
        let (view, club) = (self.view, self.club);
        let leads = view.table().current().trick.cards.is_empty();
        let wastes_trumps = card.suit == view.trump() && !bots::opponents_may_have_trumps(view);
        let costs = [
            (leads && bots::usual_lead(view, card.suit) != Some(card), FOR_A_TRUE_CARD),
            (club.reason == Reason::ReturnSuit && card.suit != club.card.suit, FOR_PARTNERS_SUIT),
            (leads && wastes_trumps && club.card.suit != card.suit, FOR_PARTNERS_TRUMPS),
        ];
        LEAST_GAIN + costs.into_iter().filter(|cost| cost.0).map(|cost| cost.1).sum::<f64>()
    }
}
