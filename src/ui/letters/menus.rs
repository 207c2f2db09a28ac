//! The drop-down lists that solo games, rooms and the solver share.

use crate::{
    games::wordle::{Language, Layout, Rounds, player::Settings},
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

/// Nothing, for a language with words of one length.
pub fn length_menu(language: Language, chosen: u8, onchange: Callback<u8>) -> Html {
    let options: Vec<_> = language.entry().lengths.clone().map(|it| (it, it.to_string())).collect();
    html! { if options.len() > 1 { {select("Word length", &options, chosen, onchange)} } }
}

pub fn language_menu(chosen: Language, onchange: Callback<Language>) -> Html {
    let options: Vec<_> = Language::all().map(|it| (it, it.entry().name)).collect();
    select("Language", &options, chosen, onchange)
}

#[component]
pub fn KeyboardMenu() -> Html {
    let (settings, layouts) = (use_stored::<Settings>(), Layout::ALL.map(|it| (it, it.name())));
    select("Keyboard", &layouts, settings.layout, settings.setter(|it, layout| it.layout = layout))
}
