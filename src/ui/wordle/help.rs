//! How to play.

use yew::prelude::*;

use super::pieces::{PlayedRow, tile};
use crate::games::wordle::{Host, Mark, Row};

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

pub fn help() -> Html {
    let legend = |letter, mark, meaning: &'static str| {
        html! { <li><span aria-hidden="true">{tile(Some(letter), Some(mark))}</span>{meaning}</li> }
    };
    let example = "SPEED".parse().ok().zip("ABIDE".parse().ok());
    let entry =
        |name: &'static str, text: &'static str| html! { <li><b>{name}{". "}</b>{text}</li> };
    html! {
        <>
            <p>{"Find the hidden word in six guesses. Type a word and press Enter, and each of its \
                 letters gets a mark."}</p>
            <ul class="fl-legend">
                {legend('A', Mark::Hit, "Hit, a square: the letter is in the right place.")}
                {legend('B', Mark::Present, "Present, a circle: it is in the word, but elsewhere.")}
                {legend('C', Mark::Miss, "Miss, struck out: the word has no more of that letter.")}
            </ul>
            <h3>{"Repeated letters"}</h3>
            {example.map(|(guess, answer)| html! { <PlayedRow number=1 row={Row::of(guess, answer)} /> })}
            <p>{"A letter is marked only as often as the word has it, Hits first. Here the word is \
                 ABIDE. It has one E, so the first E is Present and the second is a Miss."}</p>
            <h3>{"Ways to play"}</h3>
            <ul>
                {entry("Daily", "One word for everybody, new at your midnight. Select the date to open the archive.")}
                {entry("Unlimited", "As many games as you like. Choose the host, the rounds, the word length or a list of your own.")}
                {entry("Challenge", "Pick a word and send it to a friend as a link.")}
            </ul>
            <h3>{"Hosts"}</h3>
            <ul>{for Host::ALL.map(|host| entry(host.name(), about_host(host)))}</ul>
            <p>{"No host lies: the word shown at the end fits every mark that you were given."}</p>
            <h3>{"Difficulty"}</h3>
            <ul>
                {entry("Hard", "Hits stay in place, and every letter that you have found must be used.")}
                {entry("Strict", "Every guess must agree with every clue so far, Misses included.")}
            </ul>
            <p>{"A guess that is refused costs no round. Best scores are wins without hints or undo."}</p>
        </>
    }
}
