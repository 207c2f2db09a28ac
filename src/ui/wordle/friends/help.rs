//! How to play with friends.

use veranda::{
    games::wordle::{
        Language,
        rooms::{Mode, Settings},
    },
    ui::letters::legend,
};
use yew::prelude::*;

pub fn view() -> Html {
    let about = |mode: Mode| {
        let rules = Settings { mode, ..Settings::default() }.explained().join(" ");
        html! { <li><b>{mode.name()}{". "}</b>{rules}</li> }
    };
    html! {
        <>
            <p>{"Find the hidden word. Type a word and press Enter, and each of its letters gets a mark."}</p>
            {legend(Language::ENGLISH)}
            <h3>{"Modes"}</h3>
            <ul>{for Mode::ALL.map(about)}</ul>
            <h3>{"Inviting a friend"}</h3>
            <p>
                {"On the same Wi-Fi or far apart, your browsers talk to each other directly. Send each \
                  friend an invitation of their own. They open it and send you a reply, and you open \
                  that. The match runs in your page, so keep it open."}
            </p>
            <p>{"With a room code, a server runs the match, and everyone joins by the same link."}</p>
        </>
    }
}
