//! The addresses of the views, and the ways between them.

use veranda::{
    browser::{location, page},
    games::{
        common::link,
        whist::{Deal, Occasion, Session},
    },
    ui::{hooks::StoredHandle, widgets::button},
};
use yew::prelude::*;

pub(super) const TABLE: &str = "#/whist";

pub(super) const DAILY: &str = "#/whist/daily";

pub(super) const LESSON: &str = "#/whist/learn";

pub(super) const REVIEW: &str = "#/whist/review";

pub(super) fn deal_link(deal: &Deal) -> String {
    location::link_to(&format!("{TABLE}?deal={}", link::pack(deal)))
}

/// Leaves a single hand. The page deals a first game if there is none to return to.
pub(super) fn return_button(session: &StoredHandle<Session>, class: &'static str) -> Html {
    let onclick = session.setter(|session, _| {
        session.return_to_game();
        page::scroll_to_top();
    });
    let learning = session.occasion() == Some(Occasion::Lesson);
    let label =
        if learning || session.game().is_none() { "Play a game" } else { "Back to the game" };
    button(class, None, label, onclick)
}
