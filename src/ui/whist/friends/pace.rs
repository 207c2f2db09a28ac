//! A referee plays its bots' cards at once. This shows them one at a time.

use gloo::timers::callback::Timeout;
use veranda::games::{
    cards::PLAYERS,
    whist::{Seating, Speed, Table, Turn, rooms::RubberView},
};
use yew::prelude::*;

/// How far the table on show has got.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    turn: Turn,
    /// A complete trick is still on the table.
    lingers: bool,
}

/// The table as far as it has been shown, and whether its last trick lingers. A page that opens in
/// the middle of a hand starts from the present.
#[hook]
pub fn use_pace(rubber: &RubberView, seating: &Seating, speed: Speed) -> (Table, bool) {
    let Turn(hand, known) = rubber.turn();
    let state = use_state(|| Shown { turn: rubber.turn(), lingers: false });
    let Shown { turn: Turn(_, cards), lingers } = match *state {
        // A server that restarts may go back a little.
        shown if shown.turn.0 == hand && shown.turn.1 <= known => shown,
        _ => Shown { turn: Turn(hand, 0), lingers: false },
    };
    let table = rubber.table.rewound(cards);
    let (seat, claimed_at) =
        (table.turn(), rubber.finished.get(hand).and_then(|it| it.claimed_at()));
    let up_to =
        |cards: usize| Shown { turn: Turn(hand, cards), lingers: cards.is_multiple_of(PLAYERS) };
    let is_waiting = cards < known;
    let next = match (is_waiting, lingers) {
        (true, _) if claimed_at == Some(cards) => Some((up_to(known), 0)),
        (true, _) if seating.own.contains(&seat) => Some((up_to(cards + 1), 0)),
        (_, true) => Some((Shown { turn: Turn(hand, cards), lingers: false }, speed.trick_ms())),
        (true, _) if seating.is_bot(seat) => Some((up_to(cards + 1), speed.card_ms())),
        (true, _) => Some((up_to(cards + 1), 0)),
        (false, false) => None,
    };
    use_memo(next, move |next| next.map(|(shown, ms)| Timeout::new(ms, move || state.set(shown))));
    let lingers = lingers || table.is_over();
    (table, lingers)
}
