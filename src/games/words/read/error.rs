//! Why a file was refused, and where in it.

use crate::games::{
    common::text::{self, DecodeError},
    words::NotALetter,
};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 8_000_000;

/// A line of a text file, or a row of a JSON file, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    TextLine(usize),
    Row(usize),
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::TextLine(number) => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("The file is larger than the limit of 8 MB.")]
    TooManyBytes,
    #[error("The matrix has more than the limit of 1,000,000 cells.")]
    TooManyCells,
    #[error("The list has more than the limit of 100,000 words.")]
    TooManyWords,
    #[error(transparent)]
    NotText(#[from] DecodeError),
    #[error("The file is empty: there are no letters on line 1 or after it.")]
    Empty,
    #[error(
        "The matrix does not have row equality: {place} has {}, but {model} has {expected}.",
        text::count(*.found, "letter")
    )]
    UnequalRows { place: Place, found: usize, model: Place, expected: usize },
    #[error("On {place}, in column {column}, {cause}.")]
    NotALetter { place: Place, column: usize, cause: NotALetter },
    #[error("On {place}, the cell in column {column} is empty.")]
    EmptyCell { place: Place, column: usize },
    #[error("On {place}, the cell in column {column} holds “{text}”, not one letter.")]
    CrowdedCell { place: Place, column: usize, text: String },
    #[error(
        "Line {line}, “{text}”, is not a row of letters like the others. Put a blank line between \
         the matrix and any other text."
    )]
    NotARow { line: usize, text: String },
    #[error("No matrix was found. Line {line}, “{text}”, is not a row of letters.")]
    NoRows { line: usize, text: String },
    #[error(
        "The file is in an old regional encoding, so line {0} cannot be read with certainty. Save \
         it as UTF-8 and try again."
    )]
    UnknownEncoding(usize),
    #[error("The JSON cannot be read: {0}.")]
    Json(String),
}
