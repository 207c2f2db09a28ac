//! Another look at the last trick, as the rules of Whist allow.

use veranda::{
    games::whist::{Seat, Seating, Table},
    ui::{hooks::use_value, widgets::Dialog},
};
use yew::prelude::*;

use super::TableTop;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub seating: Seating,
    pub near: Seat,
}

#[component]
pub fn LastTrick(&Props { ref table, ref seating, near }: &Props) -> Html {
    // Play goes on behind the dialog, so it keeps the position at which it was opened.
    let ((opened_at, show), now) = (use_value(None::<Table>), table.clone());
    let shown = opened_at.as_ref().and_then(|at| Some((at, at.last()?)));
    html! {
        <>
            <button
                type="button"
                class="button"
                disabled={table.last().is_none()}
                onclick={show.reform(move |_| Some(now.clone()))}
            >
                {"Last trick"}
            </button>
            if let Some((table, trick)) = shown {
                <Dialog title="Last trick" onclose={show.reform(|()| None)}>
                    <div class="card-table">
                        {TableTop { table, trick, seating, near, on_turn: None }.draw(Html::default())}
                        <p>
                            {format!("{} led. ", seating.seat(trick.leader))}
                            {trick.trick.reason()}
                        </p>
                    </div>
                </Dialog>
            }
        </>
    }
}
