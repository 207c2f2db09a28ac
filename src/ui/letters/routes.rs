//! The addresses of the views.

use crate::games::{
    common::Id,
    room::RoomGame,
    wordle::{Daily, Language, player::Slot, rooms::FiveLetters},
};

pub const DAILY: &str = "#/wordle";
pub const UNLIMITED: &str = "#/wordle/unlimited";
pub const CHALLENGE: &str = "#/wordle/challenge";
pub const SOLVER: &str = "#/wordle/solver";
pub const OPENERS: &str = "#/wordle/openers";
pub const FRIENDS: &str = FiveLetters::ROUTE;

pub const TABS: [(&str, &str); 4] =
    [(DAILY, "Daily"), (UNLIMITED, "Unlimited"), (FRIENDS, "Friends"), (SOLVER, "Solver")];

pub fn route_of(slot: &Slot) -> String {
    match slot {
        Slot::Daily(Daily { date, language: Language::ENGLISH }) => {
            format!("{DAILY}/daily?date={date}")
        }
        Slot::Daily(Daily { date, language }) => {
            format!("{DAILY}/daily?date={date}&language={language}")
        }
        Slot::Unlimited => UNLIMITED.to_owned(),
        Slot::Challenge(code) => format!("{CHALLENGE}?code={code}"),
    }
}

/// One board of the shelf, in this browser only.
pub fn saved_route(id: &Id) -> String {
    format!("{DAILY}/saved?id={id}")
}

/// The word at `at`, from 0, in one round of the list that `token` holds.
pub fn list_route(token: &str, round: u64, at: u64) -> String {
    format!("{DAILY}/list?round={round}&at={at}&list={token}")
}
