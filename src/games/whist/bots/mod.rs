//! The opponents that need no search. Each is a function of a [`View`].

mod advice;
mod casual;
mod follow;
mod judgement;
mod lead;
mod reason;

pub use advice::Advice;
pub use casual::casual;
pub use reason::Reason;

use self::advice::advise;
use super::View;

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
