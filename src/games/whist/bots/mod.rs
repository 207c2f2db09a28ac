//! The opponents that need no search. Each is a function of a [`View`].

mod advice;
mod casual;
mod follow;
mod judgement;
mod lead;
mod reason;
mod signal;

pub use advice::Advice;
pub use casual::casual;
pub use judgement::{can_ruff, opponents, opponents_may_have_trumps, partners_suit};
pub use lead::usual_lead;
pub use reason::Reason;
pub use signal::come_on;

use self::advice::advise;
use super::{Deal, Seat, Side, Table, View};
use crate::games::cards::CardSet;

/// The Club player: the standard conventions, and a memory of every card played.
pub fn club(view: &View) -> Advice {
    let legal = view.legal();
    let advice = match view.table().current().best() {
        _ if legal.len() == 1 => advise(legal.lowest(), Reason::OnlyCard),
        None => lead::choose(view),
        Some((winning, best)) => follow::choose(view, winning, best),
    };
    advice.expect("a view has a legal card, and each rule list ends with one that takes any")
}

/// The table once Club has played every card that is left of `hands`, each from its own view.
pub fn play_out(mut table: Table, hands: [CardSet; 4]) -> Table {
    while let Ok(view) = View::of(table.clone(), hands[table.turn() as usize] - table.played()) {
        table.push(club(&view).card);
    }
    table
}

/// The tricks that a side takes with Club in every seat. It is the same for everybody.
pub fn par(deal: &Deal, side: Side) -> u8 {
    let table = Table::new(deal.dealer(), deal.turn_up());
    play_out(table, Seat::ALL.map(|seat| deal.hand(seat))).tricks_won(side)
}
