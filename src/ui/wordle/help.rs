//! How to play.

use veranda::{
    games::wordle::{Host, Language, Row, Strictness},
    ui::letters::{about_host, legend, pieces::PlayedRow},
};
use yew::prelude::*;

pub fn about_strictness(strictness: Strictness) -> &'static str {
    match strictness {
        Strictness::Normal => "Any word is a guess.",
        Strictness::Hard => "Hits stay in place, and every letter that you found must be used.",
        Strictness::Strict => "Every guess must agree with every clue so far, Misses included.",
    }
}

const WAYS_TO_PLAY: [(&str, &str); 3] = [
    ("Daily", "One word for everybody, new at your midnight. The date opens the archive."),
    ("Unlimited", "Game after game. Choose the host, the rounds, the length or your own list."),
    (
        "Friends",
        "Race, duel or share a board with 2 to 8 players, on one device or several. Or pick \
         a word and send it as a challenge link.",
    ),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Of the game on show.
    pub language: Language,
}

#[component]
pub fn Help(&Props { language }: &Props) -> Html {
    let example = "SPEED".parse().ok().zip("ABIDE".parse().ok());
    let example = example.map(|(guess, answer)| Row::of(guess, answer));
    let levels = Strictness::ALL.map(|level| (level.name(), about_strictness(level)));
    let entry = |(name, text): (&str, &str)| html! { <li><b>{name}{". "}</b>{text}</li> };
    html! {
        <>
            <p lang={language.entry().code}>{language.entry().rules}</p>
            {legend(language)}
            <h3>{"Repeated letters"}</h3>
            {example.map(|row| html! { <PlayedRow number=1 {row} /> })}
            <p>{"A letter is marked only as often as the word has it, Hits first. Here the word \
                 is ABIDE. It has one E, so the first E is Present and the second is a Miss."}</p>
            <h3>{"Ways to play"}</h3>
            <ul>{for WAYS_TO_PLAY.map(entry)}</ul>
            <h3>{"Hosts"}</h3>
            <ul>{for Host::ALL.map(|host| entry((host.name(), about_host(host))))}</ul>
            <p>{"No host lies: the word shown at the end fits every mark that you were given."}</p>
            <h3>{"Difficulty"}</h3>
            <ul>{for levels.map(entry)}</ul>
            <h3>{"Your record"}</h3>
            <p>{"Each mode has its own. The daily streak counts days in a row that you won on the \
                 day. Best scores are wins without hints or undo."}</p>
            {crate::coach::help()}
        </>
    }
}
