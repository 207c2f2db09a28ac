//! The choice of host, above an unlimited game.

use veranda::{
    games::wordle::{Host, player::Settings},
    ui::hooks::use_stored,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The host of the game on show, if that game is under way.
    pub playing: Option<Host>,
}

fn in_a_line(host: Host) -> &'static str {
    match host {
        Host::Honest => "Guess the word that the host has picked.",
        Host::Cheating => "This host picks no word, and dodges your guesses.",
        Host::Absurdle => "This host keeps as many words open as it can.",
        Host::Mystery => "This host may be cheating. You call it at the end.",
    }
}

#[component]
pub fn Hosts(&Props { playing }: &Props) -> Html {
    let settings = use_stored::<Settings>();
    let (chosen, choose) = (settings.host, settings.setter(|it, host| it.host = host));
    let line = match playing {
        Some(host) if host != chosen => "That host will take your next game.",
        _ => in_a_line(chosen),
    };
    html! {
        <div class="wordle-hosts" role="group" aria-label="Choose a host">
            for host in Host::ALL {
                <button type="button" aria-pressed={(host == chosen).to_string()} onclick={choose.reform(move |_| host)}>
                    {host.name()}
                </button>
            }
            <p class="lead centre" aria-live="polite">{line}</p>
        </div>
    }
}
