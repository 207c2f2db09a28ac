//! The clock of a game.

use veranda::{
    browser::page,
    games::words::Preferences,
    ui::hooks::{use_interval, use_stored},
};
use yew::prelude::*;

use super::slot::{self, Game};

/// `4:05`
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Counts the game's seconds while it is `running` and in sight. Gives the timer, if that is on.
#[hook]
pub fn use_timer<G: Game>(seconds: u32, running: bool) -> Html {
    let is_shown = use_stored::<Preferences>().timer;
    let count_second = |()| {
        if !gloo::utils::document().hidden() && page::top_dialog().is_none() {
            slot::tick::<G>();
        }
    };
    use_interval(running.then_some(1000), count_second.into());
    html! { if is_shown { <span class="words-timer" role="timer">{minutes(seconds)}</span> } }
}
