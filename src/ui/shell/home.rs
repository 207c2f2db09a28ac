//! The home page. `index.html` holds a static copy, which shows until the wasm arrives.

use yew::prelude::*;

use super::{Puzzle, settings::SettingsButton, status::OfflineStatus};
use crate::{
    browser::assets,
    ui::{
        PUZZLES,
        widgets::{Message, Tone},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The address named a page that does not exist.
    pub lost: bool,
}

#[component]
pub fn Home(props: &Props) -> Html {
    html! {
        <div class="home">
            <header class="masthead">
                <img src={assets::url("icons/icon.svg")} alt="" width="48" height="48" />
                <h1 tabindex="-1">{"Veranda"}</h1>
                <SettingsButton />
                <p>{"Word games, cards and a patio planner. Pull up a chair."}</p>
            </header>
            <main>
                if props.lost {
                    <Message tone={Tone::Warning}>
                        {"There is no page at that address. Here is everything that there is."}
                    </Message>
                }
                <ul class="shelf">{for PUZZLES.map(card)}</ul>
            </main>
            <footer class="colophon">
                <p>{"No account, no ads, no tracking. What you play stays in this browser."}</p>
                <OfflineStatus />
            </footer>
        </div>
    }
}

fn card(puzzle: &Puzzle) -> Html {
    let picture = assets::url(&format!("pictures/{}.svg", puzzle.route));
    html! {
        <li data-puzzle={puzzle.route}>
            <a href={format!("#/{}", puzzle.route)}>
                <img src={picture} alt="" width="320" height="200" />
                <h2>{puzzle.title}</h2>
                <p>{puzzle.tagline}</p>
                if let Some(progress) = (puzzle.progress)() {
                    <p class="shelf-progress">{progress}</p>
                }
            </a>
        </li>
    }
}
