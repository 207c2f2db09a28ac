//! Every format that a browser saves, and where each goes.

use super::shell;
use crate::games::{
    PUZZLES, circle,
    common::{
        Format, PuzzleInfo,
        shelf::{Item, Kind, Results},
        storage::keys,
        stored::{self, ReadError, Stored},
        text,
    },
};

/// What the settings of the app as a whole are called.
pub const SHELL: &str = "Settings";
/// The title of the results that friends have shared.
pub const CIRCLE: &str = "Your circle";

/// Why a saved text cannot be taken.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ItemError {
    #[error("Its part for {0} is damaged ({1}).")]
    Damaged(&'static str, String),
    #[error(
        "It holds {0}, which this version of Veranda does not know. Update the page to open it."
    )]
    Unknown(String),
    #[error(transparent)]
    Unreadable(#[from] ReadError),
}

pub fn kinds() -> impl Iterator<Item = Kind> {
    PUZZLES.iter().flat_map(|puzzle| puzzle.games).copied()
}

/// The values that version 1 saved for a puzzle, and that are now on the shelf.
pub fn old_formats(puzzle: &PuzzleInfo) -> &'static [Format] {
    puzzle.migration.map_or(&[], |migration| migration.formats)
}

/// All that is saved under the name of its format, with the title that the user knows it by.
pub fn values() -> impl Iterator<Item = (&'static str, &'static Format)> {
    let of_puzzle = |it: &'static PuzzleInfo| {
        it.settings.iter().chain(old_formats(it)).map(|format| (it.title, format))
    };
    let shared = [(CIRCLE, circle::SETTINGS), (SHELL, shell::SETTINGS)].into_iter();
    let shared =
        shared.flat_map(|(title, formats)| formats.iter().map(move |format| (title, format)));
    PUZZLES.iter().flat_map(of_puzzle).chain(shared)
}

/// Reads a text in full. Gives its key, and the title of the puzzle that it belongs to, if any.
pub fn place(text: &str) -> Result<(String, Option<&'static str>), ItemError> {
    let unknown = |name: &str| ItemError::Unknown(text::excerpt(name));
    let within = |title| {
        move |error| match error {
            ReadError::Damaged(cause) => ItemError::Damaged(title, cause),
            other => other.into(),
        }
    };
    match stored::format_of(text)?.as_str() {
        Results::FORMAT => {
            Ok((stored::read::<Results>(text).map_err(within("statistics"))?.key(), None))
        }
        Item::FORMAT => {
            let name = Item::format_in(text)?;
            let mut all =
                PUZZLES.iter().flat_map(|it| it.games.iter().map(|kind| (it.title, kind)));
            let (title, &kind) =
                all.find(|it| it.1.format == name).ok_or_else(|| unknown(&name))?;
            Ok((Item::read(kind, text).map_err(within(title))?.key(), Some(title)))
        }
        name => {
            let (title, format) =
                values().find(|it| it.1.name == name).ok_or_else(|| unknown(name))?;
            (format.check)(text).map_err(within(title))?;
            Ok((keys::value(name), Some(title)))
        }
    }
}
