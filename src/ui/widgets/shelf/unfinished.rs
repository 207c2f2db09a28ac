//! The short way back from a game that has only just been opened.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    games::common::{Stage, shelf::Item},
    ui::{
        hooks::{ShelfHandle, use_shelf},
        widgets::button,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The item on show.
    pub open: Rc<Item>,
}

/// Until the first move in the game on show, offers the latest unfinished one of its kind.
#[component]
pub fn Unfinished(Props { open }: &Props) -> Html {
    let kind = (open.stage() == Stage::Untouched).then(|| open.kind());
    let latest = use_shelf(kind, move |shelf| {
        shelf.items(&[kind?]).into_iter().find(|item| item.stage() == Stage::UnderWay)
    });
    let Some(latest) = latest else { return Html::default() };
    let go_back = move |()| ShelfHandle::resume(&latest);
    button("quiet", None, "Back to your unfinished game", go_back.into())
}
