//! Confetti, at the moment of a win.

use yew::prelude::*;

use crate::ui::hooks::use_interval;

const PIECES: usize = 24;

/// As long as the style sheet takes to let them all fall.
const FALL_MS: u32 = 3400;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_won: bool,
}

/// Nothing for a game that was won before this was first drawn, so give each game its own `key`.
#[component]
pub fn Celebration(&Props { is_won }: &Props) -> Html {
    let (is_due, redraw) = (use_mut_ref(|| false), use_force_update());
    *is_due.borrow_mut() |= !is_won;
    let is_falling = is_won && *is_due.borrow();
    let land = move |()| {
        is_due.replace(false);
        redraw.force_update();
    };
    use_interval(is_falling.then_some(FALL_MS), land.into());
    // Two strides that share no factor with the count scatter the pieces.
    let piece = |n| html! { <i style={format!("--across:{};--late:{}", n * 7 % PIECES, n * 11 % PIECES)} /> };
    let pieces = if is_falling { PIECES } else { 0 };
    // It is always an element: Yew can lose its place beside a component that draws nothing.
    html! {
        <div class="confetti" aria-hidden="true">{for (0..pieces).map(piece)}</div>
    }
}
