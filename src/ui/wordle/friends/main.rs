//! Five Letters with friends. It is a page of its own, so that a solo game need not download it.
//! Its binary also draws the circle, which needs the same tiles.

mod boards;
mod help;
mod lobby;
mod play;
mod result;

use veranda::{
    games::{
        circle,
        common::shelf::Shelf,
        room::{MemberId, RefereeChoice},
        wordle::{
            INFO,
            player::Settings,
            rooms::{FiveLetters, Mode},
        },
    },
    ui::{
        circle::CirclePage,
        letters::{
            KeyboardMenu,
            referee::{RefereeSettings, ServerSetting},
            routes::{CHALLENGE, FRIENDS, TABS},
            saved,
        },
        room::{Friends, RoomPage, Scene},
        shell::{self, Page},
        widgets::tabs,
    },
};
use yew::prelude::*;

fn main() {
    let settings = html! { <><KeyboardMenu /><RefereeSettings /></> };
    let page = html! {
        <Page title={INFO.title} help={help::view()} {settings}>
            {tabs(&TABS, FRIENDS)}
            <Friends<Views> />
        </Page>
    };
    shell::start_as("wordle_friends", &INFO, page);
    shell::render("circle", html! { <CirclePage /> });
}

struct Views;

impl RoomPage for Views {
    type Game = FiveLetters;

    const ABOUT: &'static str =
        "Race to one word, set words for each other, or solve one together. For 2 to 8.";

    fn table(scene: Scene<FiveLetters>) -> Html {
        match &scene.view.table.game {
            Some(game) if game.over => result::view(scene, game),
            _ if !scene.is_live() => Html::default(),
            Some(_) => play::view(scene),
            None => lobby::view(scene),
        }
    }

    fn status(scene: Scene<FiveLetters>, member: MemberId) -> Option<String> {
        let game = scene.view.table.game.as_ref().filter(|game| !game.over)?;
        Some(game.player(member).map_or_else(|| "Watching".to_owned(), |it| game.progress(it)))
    }

    /// One device shows the list of players to everybody, so it holds no board there.
    fn preview(scene: Scene<FiveLetters>, member: MemberId) -> Html {
        let view = scene.view;
        let is_rival =
            !scene.on_one_device() && member != view.you.id && view.your_part().is_some();
        let game =
            view.table.game.as_ref().filter(|it| !it.over && it.settings.mode != Mode::Together);
        game.filter(|_| is_rival)
            .and_then(|game| game.lane(member))
            .map(boards::rows)
            .unwrap_or_default()
    }

    fn footer() -> Html {
        html! {
            <>
                <p class="hint">
                    {"Not playing at the same time? "}<a href={CHALLENGE}>{"Send a challenge link"}</a>{"."}
                </p>
                <div class="cluster">
                    <a class="button small quiet" href={circle::ROUTE}>{"Your circle"}</a>{saved::button()}
                </div>
            </>
        }
    }

    fn referee(shelf: &Shelf) -> RefereeChoice {
        shelf.setting::<Settings>().referee.clone()
    }

    fn server_form() -> Html {
        html! { <ServerSetting /> }
    }
}
