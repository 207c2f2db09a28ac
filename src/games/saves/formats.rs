//! The list of every format that a browser keeps.

use super::{Appearance, Keeping};
use crate::games::{
    cards::{Judge, whist},
    coach,
    common::stored::{self, ReadError, Stored},
    patio, rooms, word_search as words,
    wordle::player as wordle,
};

/// A format on the list below. Storage takes no other, so a backup can check all that it holds.
pub trait Kept: Stored + Default + Clone + 'static {}

pub struct Format {
    pub name: &'static str,
    /// What the user knows it as a part of.
    pub part: &'static str,
    pub check: fn(&str) -> Result<(), ReadError>,
}

macro_rules! kept {
    ($($part:literal: $($kind:ty),+;)+) => {
        $($(impl Kept for $kind {})+)+

        pub fn formats() -> &'static [Format] {
            &[$($(Format {
                name: <$kind>::FORMAT,
                part: $part,
                check: |text| stored::read::<$kind>(text).map(drop),
            },)+)+]
        }
    };
}

kept! {
    "Five Letters":
        wordle::Games, wordle::Stats, wordle::Settings, wordle::OwnLists, coach::Worksheet,
        rooms::Record, rooms::Profile, rooms::SavedSeats;
    "Lost for Words":
        words::Hunt, words::HuntPuzzle, words::Checklist, words::ListPuzzle, words::Recipe,
        words::LastMade, words::SolverPuzzle, words::SolverList, words::Records, words::Preferences;
    "Patio planner": patio::Project, patio::Library;
    "Trick judge": Judge;
    "Whist": whist::Session, whist::Stats, whist::Settings;
    "Settings": Appearance, Keeping;
}
