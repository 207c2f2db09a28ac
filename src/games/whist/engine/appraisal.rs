//! What each card is worth, on what its player can see. Expert and the coach both rest on it.

use super::{Layouts, Position, Solver};
use crate::games::{
    cards::{Card, CardSet},
    common::seeded_rng,
    whist::{Table, View, bots},
};

/// How many layouts of a sample are played out by convention.
const PLAYED_OUT: usize = 16;

/// The part of a card's worth that comes from perfect play with open hands.
///
/// The solver finds plays that convention misses, but assumes that everybody sees every card.
/// Playing out by convention keeps the hands hidden, but inherits Club's habits.
const SOLVED_SHARE: f64 = 0.5;

/// Before this many tricks are done, one solve takes as long as hundreds of layouts played out.
const SOLVED_FROM: usize = 4;

pub struct Appraisal<'a> {
    view: &'a View,
    /// `None` when there is nothing to decide.
    layouts: Option<Layouts>,
    is_solved: bool,
    /// One card for each different play, with the tricks that it took in each sample.
    tricks: Vec<(Card, Vec<f64>)>,
}

/// How many more tricks one card takes than another.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Gain {
    pub mean: f64,
    /// The standard error of that mean.
    pub noise: f64,
}

impl<'a> Appraisal<'a> {
    pub fn new(view: &'a View, seed: u64) -> Self {
        let choices = view.choices();
        let layouts = (choices.len() > 1).then(|| Layouts::new(view, seeded_rng(seed))).flatten();
        let tricks = choices.iter().map(|card| (card, Vec::new())).collect();
        Self { view, layouts, is_solved: view.table().tricks_done() >= SOLVED_FROM, tricks }
    }

    /// One that uses the solver however early in the hand it is.
    pub fn thorough(view: &'a View, seed: u64) -> Self {
        Self { is_solved: true, ..Self::new(view, seed) }
    }

    pub fn samples(&self) -> u32 {
        self.tricks.first().map_or(0, |(_, tricks)| tricks.len() as u32)
    }

    /// Plays out some more layouts, and solves one. `false` when there is nothing to learn.
    pub fn sample(&mut self, solver: &mut Solver) -> bool {
        let (Some(layouts), table) = (&mut self.layouts, self.view.table()) else { return false };
        let drawn: [_; PLAYED_OUT] = std::array::from_fn(|_| layouts.draw());
        let solved = match self.is_solved {
            true => solver.rate(&Position::at(table, drawn[0])).unwrap_or_default(),
            false => Vec::new(),
        };
        for (card, tricks) in &mut self.tricks {
            let played: f64 = drawn.iter().map(|&hands| play_out(table, hands, *card)).sum();
            let played = played / PLAYED_OUT as f64;
            let perfect = solved.iter().find(|it| it.0 == *card).map_or(played, |it| it.1.into());
            tricks.push(played + SOLVED_SHARE * (perfect - played));
        }
        true
    }

    /// Both are legal cards. They are compared on the same layouts, which cancels most of the luck.
    pub fn gain(&self, card: Card, over: Card) -> Gain {
        let (count, (ours, theirs)) = (f64::from(self.samples()), (self.of(card), self.of(over)));
        if count < 2.0 {
            return Gain::default();
        }
        let gains = ours.iter().zip(theirs).map(|(ours, theirs)| ours - theirs);
        let mean = gains.clone().sum::<f64>() / count;
        let squares: f64 = gains.map(|gain| (gain - mean).powi(2)).sum();
        Gain { mean, noise: (squares / (count - 1.0) / count).sqrt() }
    }

    fn of(&self, card: Card) -> &[f64] {
        let card = self.view.lowest_equal(card);
        self.tricks.iter().find(|it| it.0 == card).map_or(&[], |it| &it.1)
    }
}

/// The tricks that the side on turn takes from here, if Club plays every card after `first`.
fn play_out(start: &Table, hands: [CardSet; 4], first: Card) -> f64 {
    let (mut table, side) = (start.clone(), start.turn().side());
    table.push(first);
    (bots::play_out(table, hands).tricks_won(side) - start.tricks_won(side)).into()
}
