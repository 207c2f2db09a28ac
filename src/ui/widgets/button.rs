//! A button with a text.

use yew::prelude::*;

use super::Icon;
use crate::{games::common::Game, ui::hooks::GameHandle};

/// `class` is empty, or any of `primary`, `danger`, `quiet` and `small`. With `once`, a double click
/// counts as one.
pub fn button(class: &'static str, icon: Option<Icon>, label: &str, onclick: Callback<()>) -> Html {
    html! {
        <button type="button" class={classes!("button", class)} onclick={onclick.reform(|_| ())}>
            {icon.map(Icon::view)}{label}
        </button>
    }
}

/// Undo, for any game that has it.
pub fn undo_button<G: Game>(class: &'static str, game: &GameHandle<G>) -> Html {
    let class = classes!("button", class);
    html! {
        <button type="button" {class} disabled={!game.can_undo} onclick={game.undo()}>
            {Icon::UNDO.view()}{"Undo"}
        </button>
    }
}
