//! The Expert player: it imagines the unseen hands many times and solves each layout.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Position, Sampler, Solver};
use crate::games::{
    cards::{Card, CardSet},
    common::{SeededRng, seeded_rng},
    whist::{
        View,
        bots::{self, Advice, Reason},
    },
};

/// With fewer samples than this, the Club card stands.
const FEWEST_SAMPLES: u32 = 3;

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
    /// `None` when there is nothing to decide.
    sampler: Option<Sampler>,
    rng: SeededRng,
    /// One card for each different play, with the tricks that it has taken over all samples.
    totals: Vec<(Card, u32)>,
    samples: u32,
}

impl<'a> Expert<'a> {
    pub fn new(view: &'a View, seed: u64) -> Self {
        let different: CardSet = view.legal().iter().map(|card| view.lowest_equal(card)).collect();
        Self {
            view,
            club: bots::club(view),
            sampler: if different.len() > 1 { Sampler::new(view) } else { None },
            rng: seeded_rng(seed),
            totals: different.iter().map(|card| (card, 0)).collect(),
            samples: 0,
        }
    }

    /// The choice after a fixed number of samples, which depends on the arguments alone.
    pub fn choose(view: &View, seed: u64, samples: u32, solver: &mut Solver) -> Choice {
        let mut expert = Expert::new(view, seed);
        while expert.samples < samples && expert.sample(solver) {}
        expert.choice()
    }

    /// Solves one more layout. `false` when there is nothing to learn from one.
    pub fn sample(&mut self, solver: &mut Solver) -> bool {
        let Some(sampler) = &self.sampler else { return false };
        let position = Position::at(self.view.table(), sampler.draw(&mut self.rng));
        let Some(ratings) = solver.rate(&position) else { return false };
        for (card, tricks) in ratings {
            if let Some((_, total)) = self.totals.iter_mut().find(|(known, _)| *known == card) {
                *total += u32::from(tricks);
            }
        }
        self.samples += 1;
        true
    }

    pub fn choice(&self) -> Choice {
        let better = self.better_than_club().filter(|_| self.samples >= FEWEST_SAMPLES);
        Choice { card: better.unwrap_or(self.club.card), samples: self.samples }
    }

    fn better_than_club(&self) -> Option<Card> {
        let view = self.view;
        let usual = view.lowest_equal(self.club.card);
        let &(_, to_beat) = self.totals.iter().find(|(card, _)| *card == usual)?;
        let thrift = |card: Card| Reverse((card.suit == view.trump(), card.rank));
        let better = self.totals.iter().filter(|&&(card, sum)| sum >= to_beat + self.margin(card));
        let &(card, _) = better.max_by_key(|&&(card, sum)| (sum, thrift(card)))?;
        // Of equal cards, convention leads the highest and follows with the lowest.
        let leads = view.table().current().trick.cards.is_empty();
        let equals = view.legal().filter(|other| view.lowest_equal(other) == card);
        if leads { equals.highest() } else { Some(card) }
    }

    /// The tricks, summed over the samples, that `card` must gain to replace the Club card.
    ///
    /// One lucky layout is never enough. Leaving partner's suit takes half a trick a layout,
    /// because the samples know nothing of the strength that partner's lead showed.
    fn margin(&self, card: Card) -> u32 {
        let deserts = self.club.reason == Reason::ReturnSuit && card.suit != self.club.card.suit;
        2 + self.samples / if deserts { 2 } else { 32 }
    }
}
