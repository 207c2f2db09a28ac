//! The addresses of the views, and the ways between them.

use veranda::{
    browser::{entropy, location, page},
    games::{
        common::link,
        whist::{Deal, Occasion, Session, Settings, SharedResult},
    },
    ui::{hooks::ShelfHandle, widgets::button},
};
use yew::prelude::*;

pub(super) const TABLE: &str = "#/whist";

pub(super) const DAILY: &str = "#/whist/daily";

pub(super) const LESSON: &str = "#/whist/learn";

pub(super) const REVIEW: &str = "#/whist/review";

pub(super) const COMPARE: &str = "#/whist/compare";

pub(super) const COURSE: &str = "#/whist/lessons";

pub(super) fn result_link(result: &SharedResult) -> String {
    location::link_to(&format!("{TABLE}?result={}", link::pack(result)))
}

pub(super) fn deal_link(deal: &Deal) -> String {
    location::link_to(&format!("{TABLE}?deal={}", link::pack(deal)))
}

/// Starts the deal afresh, where its link returns to it as it was left.
pub(super) fn replay_route(deal: &Deal) -> String {
    format!("{TABLE}/again?deal={}", link::pack(deal))
}

fn is_game(session: &Session) -> bool {
    session.game().is_some()
}

/// Leaves a single hand for the latest game or, if there is none, a new one.
pub(super) fn return_to_game(settings: Settings) {
    if !ShelfHandle::resume_latest(is_game) {
        ShelfHandle::start(Session::new_game(settings.rules, entropy::seed()));
    }
}

pub(super) fn return_button(session: &Session, settings: Settings, class: &'static str) -> Html {
    let onclick = move |()| {
        return_to_game(settings);
        page::scroll_to_top();
    };
    let has_game = ShelfHandle::read(|shelf| shelf.find(is_game)).is_some();
    let learning = session.occasion() == Some(Occasion::Lesson);
    button(
        class,
        None,
        if has_game && !learning { "Back to the game" } else { "Play a game" },
        onclick.into(),
    )
}
