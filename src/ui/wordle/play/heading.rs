//! The line above the board: which game this is, and what can be done to it.

use std::rc::Rc;

use veranda::{
    games::{
        common::{shelf::Item, text::count},
        wordle::{
            Strictness,
            player::{Played, Slot, Update},
            protocol::Action,
        },
    },
    ui::{
        hooks::{ShelfHandle, use_value},
        widgets::{Dialog, Icon, IconButton, button},
    },
};
use yew::prelude::*;

use super::InList;
use crate::{
    archive::Archive,
    coach::HintButton,
    session::Command,
    settings::{Difficulty, GameOptions, LanguageMenu},
};

const FLAG: Icon = Icon("M6 21V4M6 5h12l-3 4 3 4H6");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot,
    pub item: Option<Rc<Item>>,
    pub commands: Callback<Command>,
    pub list: Option<Rc<InList>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Nothing,
    Choices,
    GivingUp,
}

fn title(slot: &Slot, played: Option<&Played>) -> String {
    let board = played.map(|played| &played.game.board);
    let mut title = match (slot, played) {
        (Slot::Daily(daily), _) => daily.in_words(),
        (Slot::Challenge(_), _) => "A friend's word".to_owned(),
        (Slot::Unlimited, None) => "Options".to_owned(),
        (Slot::Unlimited, Some(played)) => {
            let list = if played.category().own_list { " · own list" } else { "" };
            let board = &played.game.board;
            format!("{} host{}{list}", board.host.name(), board.language.suffix(" · "))
        }
    };
    match board.map(|board| board.rules.rounds.limit()) {
        None | Some(Some(6)) => {}
        Some(Some(limit)) => title += &format!(" · {}", count(limit, "round")),
        Some(None) => title += " · no limit",
    }
    if let Some(level) = board.map(|b| b.rules.strictness).filter(|&s| s != Strictness::Normal) {
        title += &format!(" · {}", level.name());
    }
    title
}

#[component]
pub fn Heading(Props { slot, item, commands, list }: &Props) -> Html {
    let played = item.as_ref().and_then(|item| item.game::<Played>());
    let (showing, show) = use_value(Showing::Nothing);
    let close = show.reform(|()| Showing::Nothing);
    let (icon, purpose, choices) = match *slot {
        Slot::Daily(daily) => (
            Icon::CALENDAR,
            "Archive",
            html! { <><Archive {daily} onpick={&close} /><LanguageMenu /></> },
        ),
        Slot::Unlimited => (
            Icon::SETTINGS,
            "Game options",
            html! { <><GameOptions /><Difficulty /><LanguageMenu /></> },
        ),
        Slot::Challenge(_) => (Icon::SETTINGS, "Game options", html! { <Difficulty /> }),
    };
    let choose = show.reform(|_| Showing::Choices);
    let give_up = show.reform(|_| Showing::GivingUp);
    let undo = commands.reform(|_| Command::Act(Action::Undo));
    let under_way = played.as_deref().is_some_and(Played::is_under_way);
    html! {
        <div class="wordle-heading">
            <button type="button" class="button quiet small" onclick={choose}>
                {icon.view()}
                <span class="visually-hidden">{purpose}{": "}</span>
                {list.as_ref().map_or_else(|| title(slot, played.as_deref()), |list| list.title.clone())}
            </button>
            if played.as_ref().is_some_and(|played| played.game.board.can_undo()) {
                <IconButton icon={Icon::UNDO} label="Undo" onclick={undo} />
            }
            if under_way {
                <IconButton icon={FLAG} label="Give up" onclick={give_up} />
            }
            if let Some((item, played)) = item.as_ref().zip(played.filter(|it| !it.is_over())) {
                {hint_button(item, &played)}
            }
            if showing == Showing::Choices {
                <Dialog title={purpose} onclose={close}>
                    <div class="settings-group">{choices}</div>
                </Dialog>
            } else if showing == Showing::GivingUp {
                {giving_up(commands, close)}
            }
        </div>
    }
}

fn hint_button(item: &Item, played: &Played) -> Html {
    let id = item.id.clone();
    let on_hint = move |()| _ = ShelfHandle::apply::<Played>(&id, Update::Hinted);
    let Some(answers) = played.answers() else { return Html::default() };
    html! { <HintButton board={played.game.board.clone()} {answers} {on_hint} /> }
}

fn giving_up(commands: &Callback<Command>, close: Callback<()>) -> Html {
    let resign = commands.reform({
        let close = close.clone();
        move |_| {
            close.emit(());
            Command::Act(Action::Resign)
        }
    });
    html! {
        <Dialog title="Give up?" onclose={&close}>
            <p>{"You will see the word, and the game counts as a loss."}</p>
            <div class="cluster end">
                {button("", None, "Keep playing", close.clone())}
                {button("danger", None, "Show the word", resign)}
            </div>
        </Dialog>
    }
}
