//! Another look at the last trick, as the rules of Whist allow.

use veranda::{
    games::whist::{Play, Players, Seat},
    ui::{hooks::use_value, widgets::Dialog},
};
use yew::prelude::*;

use super::{names, table_top::TableTop};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    pub players: Players,
    pub near: Seat,
}

#[component]
pub fn LastTrick(&Props { ref play, players, near }: &Props) -> Html {
    // Play goes on behind the dialog, so it keeps the position at which it was opened.
    let ((opened_at, show), now) = (use_value(None::<Play>), play.clone());
    let shown = opened_at.as_ref().and_then(|at| Some((at.table(), at.table().last()?)));
    html! {
        <>
            <button
                type="button"
                class="button"
                disabled={play.table().last().is_none()}
                onclick={show.reform(move |_| Some(now.clone()))}
            >
                {"Last trick"}
            </button>
            if let Some((table, trick)) = shown {
                <Dialog title="Last trick" onclose={show.reform(|()| None)}>
                    <div class="card-table">
                        {TableTop { table, trick, players, near, on_turn: None }.draw(Html::default())}
                        <p>
                            {format!("{} led. ", names::seat(players, trick.leader))}
                            {trick.trick.reason()}
                        </p>
                    </div>
                </Dialog>
            }
        </>
    }
}
