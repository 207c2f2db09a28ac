//! Finding the server for a room's code.

use std::{cell::Cell, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::{
        self, clock,
        server::{NoAnswer, ServerAddress},
    },
    games::room::RefereeChoice,
    ui::{hooks::use_shelf, room::RoomPage, widgets::Busy},
};

const PATIENCE_MS: u32 = 15_000;
const PAUSE_MS: u32 = 2000;

#[derive(Clone, PartialEq)]
pub enum Search {
    Begun,
    /// The page's own host has not answered, and is being asked again.
    Silent,
    Found(ServerAddress),
    None,
}

/// The server that the user chose, or else the page's own. A link to a room opens its server's own
/// page, so for that `own_first` turns the order round.
#[hook]
pub fn use_server<P: RoomPage>(own_first: bool) -> Search {
    let search = use_state(|| Search::Begun);
    let report = search.setter();
    let choice = use_shelf((), P::referee);
    use_effect_with(choice, move |choice| {
        let chosen = if let RefereeChoice::Server(page) = choice {
            ServerAddress::parse(page).ok()
        } else {
            None
        };
        let is_wanted = Rc::new(Cell::new(true));
        let goes_on = is_wanted.clone();
        browser::spawn(async move {
            while goes_on.get() {
                let own = match own_first || chosen.is_none() {
                    true => ServerAddress::of_this_page(PATIENCE_MS).await,
                    false => Ok(None),
                };
                let found = own.clone().ok().flatten().or(chosen.clone());
                let search = match (found, own) {
                    (Some(server), _) => Search::Found(server),
                    (None, Ok(_)) => Search::None,
                    (None, Err(NoAnswer)) => Search::Silent,
                };
                if goes_on.replace(goes_on.get() && search == Search::Silent) {
                    report.set(search);
                }
                clock::sleep(PAUSE_MS).await;
            }
        });
        move || is_wanted.set(false)
    });
    (*search).clone()
}

/// What to show while there is no server.
pub fn needed<P: RoomPage>(search: &Search) -> Html {
    html! {
        <>
            if *search == Search::Begun {
                <Busy label="Looking for the server…" />
            } else {
                if *search == Search::Silent {
                    <Busy label="The site that this page came from is not answering. Still trying…" />
                }
                <p>
                    {"A room code belongs to a computer that runs "}<code>{"veranda serve"}</code>
                    {". Open that server's own page, or give its address here."}
                </p>
                {P::server_form()}
            }
        </>
    }
}
