//! Judges a card on its player's view, by the same appraisal as Expert's.

use super::{Appraisal, Solver};
use crate::games::{
    cards::Card,
    whist::{
        View, bots,
        coach::{Better, Judgement, Tenths},
    },
};

const SAMPLES: u32 = 48;

/// A gap counts only if it is this many standard errors wide. Up to twelve cards are compared with
/// the one played, so two would often be met by chance.
const STANDARD_ERRORS: f64 = 3.0;

/// A smaller gap may be real, but says more about how the other players are imagined.
const LEAST_COST: f64 = 0.25;

/// `None` when the player had no choice. The same view and seed always give the same judgement.
pub fn judge(view: &View, played: Card, seed: u64, solver: &mut Solver) -> Option<Judgement> {
    let first = weigh(Appraisal::new(view, seed), view, played, solver)?;
    // A better card must stand up to a second look, on other layouts and with the solver.
    match first.better {
        Some(_) => weigh(Appraisal::thorough(view, !seed), view, played, solver),
        None => Some(first),
    }
}

fn weigh(
    mut appraisal: Appraisal,
    view: &View,
    played: Card,
    solver: &mut Solver,
) -> Option<Judgement> {
    while appraisal.samples() < SAMPLES && appraisal.sample(solver) {}
    let clear_gain = |card, over| {
        let gain = appraisal.gain(card, over);
        (gain.mean >= LEAST_COST.max(STANDARD_ERRORS * gain.noise)).then_some(gain.mean)
    };
    let hint = bots::club(view).card;
    let gains = view.choices().iter().filter_map(|card| Some((card, clear_gain(card, played)?)));
    let best = gains.max_by(|a, b| a.1.total_cmp(&b.1));
    // The hint is the advice wherever it is as good, as it comes with a rule to learn.
    let by_hint = clear_gain(hint, played).map(|gain| (hint, gain));
    let advice = by_hint.filter(|_| best.is_none_or(|best| clear_gain(best.0, hint).is_none()));
    let better =
        |(card, gain): (Card, f64)| Better { card, gain: Tenths((gain * 10.0).round() as u32) };
    let judgement = Judgement {
        better: advice.or(best).map(better),
        beats_hint: clear_gain(played, hint).is_some(),
    };
    (appraisal.samples() > 0).then_some(judgement)
}
