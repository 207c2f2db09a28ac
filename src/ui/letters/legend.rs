//! What the hosts do, and what the marks mean.

use yew::prelude::*;

use super::pieces::tile;
use crate::games::wordle::{Host, Mark};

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
pub fn legend() -> Html {
    let entry = |letter, mark, name: &'static str, meaning: &'static str| {
        html! {
            <li>
                <span aria-hidden="true">{tile(Some(letter), Some(mark))}</span>
                <span><b>{name}</b>{meaning}</span>
            </li>
        }
    };
    html! {
        <ul class="wordle-legend">
            {entry('A', Mark::Hit, "Hit", ": the letter is in the right place.")}
            {entry('B', Mark::Present, "Present", ": it is in the word, but elsewhere.")}
            {entry('C', Mark::Miss, "Miss", ": the word has no more of it.")}
        </ul>
    }
}
