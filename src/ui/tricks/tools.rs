//! Undoing a card, ending the game, and going to another.

use veranda::{
    games::tricks::{Action, Entry, INFO, Judge},
    ui::{
        hooks::{GameHandle, ShelfHandle},
        widgets::{ConfirmButton, Icon, ShelfButton, button},
    },
};
use yew::prelude::*;

pub fn buttons(judge: &GameHandle<Judge>) -> Html {
    let undo = if judge.has_ended() { "Resume" } else { "Undo" };
    html! {
        <div class="cluster centre table-tools" data-focus={judge.has_ended().then_some("")}>
            if judge.trump().is_some() {
                {button("", Some(Icon::UNDO), undo, judge.undo())}
                if !judge.has_ended() {
                    {button("", None, "End game", judge.on(|()| Action::Enter(Entry::Quit)))}
                }
                <ConfirmButton
                    label="New game"
                    question="Start a new tally, with new trumps? This one stays in Saved games."
                    harmless=true
                    onconfirm={|()| ShelfHandle::start(Judge::default())}
                />
            }
            <ShelfButton kinds={INFO.games} />
        </div>
    }
}
