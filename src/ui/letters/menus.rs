//! The drop-down lists that solo games, rooms and the solver share.

use crate::{
    games::wordle::{Layout, Rounds, Word, player::Settings},
    ui::{hooks::use_stored, widgets::select},
};
use yew::prelude::*;

/// Offers `choices`: a room's game must have a limit, and any other need not.
pub fn rounds_menu(
    choices: impl Iterator<Item = Rounds>,
    chosen: Rounds,
    onchange: Callback<Rounds>,
) -> Html {
    let name = |rounds: Rounds| rounds.limit().map_or("No limit".to_owned(), |n| n.to_string());
    let options: Vec<_> = choices.map(|rounds| (rounds, name(rounds))).collect();
    select("Rounds", &options, chosen, onchange)
}

pub fn any_rounds() -> impl Iterator<Item = Rounds> {
    Rounds::limited().chain([Rounds::UNLIMITED])
}

pub fn length_menu(chosen: u8, onchange: Callback<u8>) -> Html {
    let options: Vec<_> = Word::LENGTHS.map(|length| (length as u8, length.to_string())).collect();
    select("Word length", &options, chosen, onchange)
}

#[component]
pub fn KeyboardMenu() -> Html {
    let (settings, layouts) = (use_stored::<Settings>(), Layout::ALL.map(|it| (it, it.name())));
    select("Keyboard", &layouts, settings.layout, settings.setter(|it, layout| it.layout = layout))
}
