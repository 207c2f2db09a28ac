//! The table's sounds, if the player has asked for them.

use veranda::{
    browser::sound,
    games::whist::{Seating, Settings, Table},
    ui::hooks::use_stored,
};
use yew::prelude::*;

const CARD: &[f32] = &[196.0];
const OUR_TRICK: &[f32] = &[523.0, 659.0];
const OUR_HAND: &[f32] = &[523.0, 659.0, 784.0, 1047.0];
const THEIR_HAND: &[f32] = &[392.0, 330.0];

/// Sounds each card that joins the table. A table that is opened, or goes back, is silent.
#[hook]
pub fn use_sounds(table: &Table, seating: &Seating) {
    let (is_on, [ours, theirs]) = (use_stored::<Settings>().sounds, seating.sides());
    let has_trick = table.current().trick.cards.is_empty()
        && table.last().and_then(|last| last.winner()).is_some_and(|seat| seat.side() == ours);
    let (pitches, seconds) = match table.is_over() {
        true if table.tricks_won(ours) > table.tricks_won(theirs) => (OUR_HAND, 0.45),
        true => (THEIR_HAND, 0.45),
        false if has_trick => (OUR_TRICK, 0.25),
        false => (CARD, 0.08),
    };
    let heard = use_mut_ref(|| usize::MAX);
    use_effect_with(table.cards().len(), move |&cards| {
        if heard.replace(cards) < cards && is_on {
            sound::play(pitches, seconds);
        }
    });
}
