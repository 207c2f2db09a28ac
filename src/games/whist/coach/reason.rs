//! Why one card does better than another, in a sentence.

use crate::games::{
    cards::Card,
    whist::{View, bots},
};

/// The convention, if `better` is the hint. Otherwise what sets the two cards apart.
pub(super) fn why(view: &View, played: Card, better: Card) -> String {
    let hint = bots::club(view);
    match view.table().current().best() {
        _ if view.lowest_equal(hint.card) == view.lowest_equal(better) => hint.reason.text().into(),
        None => lead(view, played, better),
        Some((_, best)) => follow(view, played, better, best).to_owned(),
    }
}

fn lead(view: &View, played: Card, better: Card) -> String {
    let (trump, suit) = (view.trump(), better.suit.name());
    let is_trumped =
        bots::opponents(view).into_iter().any(|seat| bots::can_ruff(view, seat, played.suit));
    if better.suit == played.suit && better.rank > played.rank {
        format!("A low card lets the opponents win cheaply in {suit}.")
    } else if better.suit == played.suit {
        format!("Your high {suit} do more when they are kept back than when they are led.")
    } else if is_trumped {
        format!("An opponent was known to be out of {}, and may trump them.", played.suit.name())
    } else if better.suit == trump {
        "A trump lead takes out trumps that could be used against your side.".to_owned()
    } else if bots::can_ruff(view, view.seat().partner(), better.suit) {
        format!("Your partner was known to be out of {suit}, and may trump them.")
    } else if view.is_master(better) {
        format!("It was the best of the {suit}, and a winner that waits may never be made.")
    } else if played.suit == trump {
        "Your side’s trumps are worth more when they are made one at a time.".to_owned()
    } else if bots::partners_suit(view) == Some(better.suit) {
        format!("Your partner led {suit}, and is likely to be strong in them.")
    } else {
        format!(
            "As the cards were likely to lie, {suit} give less away than {}.",
            played.suit.name()
        )
    }
}

fn follow(view: &View, played: Card, better: Card, best: Card) -> &'static str {
    match [played, better].map(|card| card.beats(best, view.trump())) {
        [false, true] => "This trick was worth more than the card that you kept back.",
        [true, false] => "The card that you spent on this trick was worth more later.",
        [true, true] if better.rank > played.rank => "The higher card is harder to beat.",
        [true, true] => "The lower card does the same job, and keeps the higher for later.",
        [false, false] if better.suit == played.suit && better.rank > played.rank => {
            "The high card that you kept can win the lead at a bad moment, or block the suit."
        }
        [false, false] => "The card that you let go could have taken or guarded a later trick.",
    }
}
