//! Undoing a card, ending the game and starting another.

use veranda::{
    games::tricks::{Entry, Judge},
    ui::{
        hooks::StoredHandle,
        widgets::{ConfirmButton, Icon, button},
    },
};
use yew::prelude::*;

pub fn buttons(judge: &StoredHandle<Judge>) -> Html {
    let undo = judge.setter(|judge, _| judge.undo());
    let end = judge.setter(|judge, _| judge.enter(Entry::Quit));
    let restart = judge.setter(|judge, ()| *judge = Judge::default());
    html! {
        <div class="cluster centre table-tools" data-focus={judge.has_ended().then_some("")}>
            {button("", Some(Icon::UNDO), if judge.has_ended() { "Resume" } else { "Undo" }, undo)}
            if !judge.has_ended() {
                {button("", None, "End game", end)}
            }
            <ConfirmButton
                label="New game"
                question="This clears the tally and asks for new trumps."
                onconfirm={restart}
            />
        </div>
    }
}
