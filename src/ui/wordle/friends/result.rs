//! A finished game: who won, and the way to the next.

use veranda::{
    games::wordle::{
        Host,
        rooms::{FiveLetters, GameView, Mode},
    },
    ui::room::{Scene, score, start_button},
};
use yew::prelude::*;

use super::{boards, lobby};

pub fn view(scene: Scene<FiveLetters>, game: &GameView) -> Html {
    let first = game.lanes.first();
    let word = first.and_then(|lane| lane.answer).filter(|_| game.settings.mode != Mode::Duel);
    let cheated =
        first.and_then(|lane| lane.cheated).filter(|_| game.settings.host == Host::Mystery);
    let verdict = |cheated| if cheated { "The host cheated." } else { "The host was honest." };
    html! {
        <>
            <section class="rooms-result stack">
                <h2 role="status">{scene.view.headline()}</h2>
                if let Some(word) = word {
                    <p>
                        {"The word was "}<strong>{word.to_string()}</strong>{". "}
                        {cheated.map(verdict)}
                    </p>
                }
                {score(scene)}
                {boards::all(scene.view, game)}
            </section>
            if scene.is_live() {
                <section class="panel stack">
                    {start_button(scene, "Rematch")}
                    {lobby::set_up(scene)}
                </section>
            }
        </>
    }
}
