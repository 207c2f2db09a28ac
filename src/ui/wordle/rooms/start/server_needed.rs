//! What to do with a room code while no server is chosen.

use yew::prelude::*;

use crate::referee::RefereeSettings;

#[component]
pub(super) fn ServerNeeded() -> Html {
    html! {
        <>
            <p>
                {"A room code belongs to a computer that runs "}<code>{"veranda serve"}</code>
                {". Open that server's own page, or choose “A server” here and enter its address."}
            </p>
            <RefereeSettings />
        </>
    }
}
