//! Confetti, at the moment of a win.

use yew::prelude::*;

use crate::ui::hooks::use_elapsed;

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
    let (was_open, has_fallen) = (use_mut_ref(|| false), use_elapsed(is_won, FALL_MS));
    *was_open.borrow_mut() |= !is_won;
    // Two strides that share no factor with the count scatter the pieces.
    let piece = |n| html! { <i style={format!("--across:{};--late:{}", n * 7 % PIECES, n * 11 % PIECES)} /> };
    html! {
        if is_won && *was_open.borrow() && !has_fallen {
            <div class="confetti" aria-hidden="true">{for (0..PIECES).map(piece)}</div>
        }
    }
}
