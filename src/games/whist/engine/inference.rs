//! Layouts of the unseen cards, each as often as it explains the cards that were chosen.
//!
//! This is the policy-based inference of Rebstock, Solinas, Buro and Sturtevant (2019), with the
//! Club player's conventions for the policy.

use rand::RngExt;

use super::Sampler;
use crate::games::{
    cards::{Card, CardSet},
    common::SeededRng,
    whist::{Seat, Table, View, bots},
};

/// Ways of playing: how likely a player is to have each, and how often they then choose any legal
/// card and not the usual one. Someone whose cards fit no convention is soon taken for the last
/// kind, and nothing more is read into them.
const STYLES: [Style; 3] = [
    Style { share: 0.6, freedom: 0.03 },
    Style { share: 0.3, freedom: 0.35 },
    Style { share: 0.1, freedom: 1.0 },
];

/// Swaps that are tried before the first layout, and between two layouts.
const FIRST_SWAPS: usize = 600;
const SWAPS: usize = 8;

struct Style {
    share: f64,
    freedom: f64,
}

/// A card that another seat chose, and the table at which it did.
struct Decision {
    table: Table,
    card: Card,
    /// That card, and those that the seat has played since.
    since: CardSet,
}

/// A random walk over layouts, which swaps two unseen cards at a time (the Metropolis algorithm).
/// Few of the layouts that merely agree with the play also explain it, so drawing those and
/// weighting them would waste nearly all.
pub struct Layouts {
    hands: [CardSet; 4],
    /// How well each hand explains its seat's decisions.
    fit: [f64; 4],
    decisions: [Vec<Decision>; 4],
    may_hold: [CardSet; 4],
    unseen: Vec<Card>,
    rng: SeededRng,
}

impl Layouts {
    /// `None` when no layout fits, as after a revoke.
    pub fn new(view: &View, mut rng: SeededRng) -> Option<Self> {
        let hands = Sampler::new(view)?.draw(&mut rng);
        let decisions = Seat::ALL.map(|seat| decisions(view.table(), seat));
        let mut layouts = Self {
            hands,
            fit: [0, 1, 2, 3].map(|seat| fit(&decisions[seat], hands[seat])),
            decisions,
            may_hold: Seat::ALL.map(|seat| view.may_hold(seat)),
            unseen: view.unseen().iter().collect(),
            rng,
        };
        (0..FIRST_SWAPS).for_each(|_| layouts.try_a_swap());
        Some(layouts)
    }

    /// The hands of North, East, South and West.
    pub fn draw(&mut self) -> [CardSet; 4] {
        (0..SWAPS).for_each(|_| self.try_a_swap());
        self.hands
    }

    fn try_a_swap(&mut self) {
        let (Some((a, from_a)), Some((b, from_b))) = (self.pick(), self.pick()) else { return };
        if a == b || !self.may_hold[a].contains(from_b) || !self.may_hold[b].contains(from_a) {
            return;
        }
        let hand_a = self.hands[a].without(from_a).with(from_b);
        let hand_b = self.hands[b].without(from_b).with(from_a);
        let (fit_a, fit_b) = (fit(&self.decisions[a], hand_a), fit(&self.decisions[b], hand_b));
        if self.rng.random::<f64>() * self.fit[a] * self.fit[b] < fit_a * fit_b {
            (self.hands[a], self.hands[b]) = (hand_a, hand_b);
            (self.fit[a], self.fit[b]) = (fit_a, fit_b);
        }
    }

    /// Any unseen card, after the seat that has it now.
    fn pick(&mut self) -> Option<(usize, Card)> {
        let count = self.unseen.len().max(1) as u32;
        let &card = self.unseen.get(self.rng.random_range(0..count) as usize)?;
        Some((self.hands.iter().position(|hand| hand.contains(card))?, card))
    }
}

fn decisions(table: &Table, seat: Seat) -> Vec<Decision> {
    let mut since = CardSet::EMPTY;
    let own: Vec<_> = table.plays().enumerate().filter(|(_, play)| play.0 == seat).collect();
    let decision = |(before, (_, card))| {
        since = since.with(card);
        Decision { table: table.rewound(before), card, since }
    };
    own.into_iter().rev().map(decision).collect()
}

/// The chance that a player who now holds `hand` chose just those cards.
fn fit(decisions: &[Decision], hand: CardSet) -> f64 {
    let mut chances = STYLES.map(|style| style.share);
    for Decision { table, card, since } in decisions {
        let Ok(view) = View::of(table.clone(), hand | *since) else { return 0.0 };
        let is_usual = bots::club(&view).card == *card || bots::come_on(&view) == Some(*card);
        let any = 1.0 / view.legal().len() as f64;
        for (chance, Style { freedom, .. }) in chances.iter_mut().zip(STYLES) {
            *chance *= freedom * any + if is_usual { 1.0 - freedom } else { 0.0 };
        }
    }
    chances.iter().sum()
}
