//! Whist with friends: what it adds to the shared views of a room.

mod absence;
mod lobby;
mod pace;
mod rubber;

use veranda::{
    games::{
        common::text::count,
        room::{MemberId, Placing, RoomGame},
        whist::rooms::Whist,
    },
    ui::{
        room::{RoomPage, Scene, is_in_a_room},
        widgets::Message,
    },
};
use yew::prelude::*;

use crate::routes::TABLE;

pub struct Views;

impl RoomPage for Views {
    type Game = Whist;

    const ABOUT: &'static str =
        "A rubber of Whist for two, three or four. Bots take the other seats.";
    const LEAVING: &'static str = "Leave for good? A bot plays the rest of your cards.";
    const GAME: &'static str = "rubber";

    fn points(points: u32) -> String {
        count((points / Placing::Won.points()) as usize, "rubber")
    }

    fn table(scene: Scene<Whist>) -> Html {
        match &scene.view.table.rubber {
            Some(rubber) => rubber::view(scene, rubber),
            None if scene.is_live() => lobby::view(scene, "Choose your seats", "Deal"),
            None => Html::default(),
        }
    }

    fn status(scene: Scene<Whist>, member: MemberId) -> Option<String> {
        let rubber = scene.view.table.rubber.as_ref().filter(|_| scene.view.is_playing())?;
        Some(match rubber.seats.of(member) {
            Some(seat) if rubber.stand_ins.contains(&seat) => {
                format!("A bot is playing {}", seat.name())
            }
            Some(seat) if rubber.table.is_over() && !rubber.awaited.contains(&seat) => {
                format!("{} · Ready", seat.name())
            }
            Some(seat) => seat.name().to_owned(),
            None => "Watching".to_owned(),
        })
    }

    fn footer() -> Html {
        html! {
            <p class="hint">
                {"Not playing at the same time? Play a deal "}<a href={TABLE}>{"at your own table"}</a>
                {", and share your result."}
            </p>
        }
    }
}

/// For the page's other views, while a room is open behind them.
pub fn way_back() -> Html {
    html! {
        if is_in_a_room::<Whist>() {
            <Message>{"Your friends’ table is still open. "}<a href={Whist::ROUTE}>{"Back to the room"}</a></Message>
        }
    }
}
