//! What the hosts do, and what the marks mean.

use yew::prelude::*;

use super::pieces::tile;
use crate::games::wordle::{Host, Language, Mark};

pub fn about_host(host: Host) -> &'static str {
    match host {
        Host::Honest => "Picks a word at the start, and keeps it.",
        Host::Cheating => {
            "Picks no word, and gives you the fewest Hits and Presents that it can without \
             contradicting itself. You may undo."
        }
        Host::Absurdle => {
            "Picks no word, and gives the reply that leaves the most words. You may undo."
        }
        Host::Mystery => {
            "Tosses a coin in secret, then either plays fair or quietly tilts your luck. After \
             the game, you say which."
        }
    }
}

/// What each mark means.
pub fn legend(language: Language) -> Html {
    let entry = |letter, mark, (name, meaning): (&'static str, &'static str)| {
        html! {
            <li>
                <span aria-hidden="true">{tile(Some(letter), Some(mark))}</span>
                <span><b>{name}</b>{meaning}</span>
            </li>
        }
    };
    let [hit, present, miss] = language.entry().marks;
    html! {
        <ul class="wordle-legend" lang={language.entry().code}>
            {entry('A', Mark::Hit, hit)}
            {entry('B', Mark::Present, present)}
            {entry('C', Mark::Miss, miss)}
        </ul>
    }
}
