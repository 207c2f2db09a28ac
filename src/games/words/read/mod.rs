//! Matrices and word lists, as people save them.
//!
//! Nothing is skipped in silence: whatever is not taken as a row or a word gets a notice, and
//! whatever could be a damaged row is an error.

mod extent;
mod fields;
mod json;
mod labels;
mod line;
mod list;
mod lookup;
mod matrix;
mod notices;
mod rows;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::list::WordList;
pub(super) use self::notices::naming;
use super::{Grid, NotALetter};
use crate::games::common::text::{self, DecodeError};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 8_000_000;

/// What a matrix file holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatrixFile {
    /// Empty if there is none, as are `words` and `message`.
    pub title: String,
    pub grid: Rc<Grid>,
    pub words: Vec<String>,
    pub message: String,
    /// What was skipped, and what was read one way that might have been meant another.
    pub notices: Vec<String>,
}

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

/// Reads a matrix in plain text, CSV or JSON, with any title and word list beside it.
pub fn read_matrix(bytes: &[u8]) -> Result<MatrixFile, FileError> {
    let text = decode(bytes)?;
    if json::is_json(&text) { json::matrix(&text) } else { matrix::read(&text) }
}

/// Reads a word list in plain text, CSV or JSON. A whole puzzle gives its list.
pub fn read_words(bytes: &[u8]) -> Result<WordList, FileError> {
    let text = decode(bytes)?;
    if json::is_json(&text) {
        return json::words(&text);
    }
    if line::has_spaced_rows(&text)
        && let Ok(file) = matrix::read(&text)
    {
        let list = WordList::from_entries(file.words)?;
        let notices = vec!["The matrix in the file was skipped.".to_owned()];
        return Ok(WordList { title: file.title, message: file.message, notices, ..list });
    }
    WordList::read(&text)
}

fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooManyBytes);
    }
    let text = text::decode(bytes)?;
    // Cyrillic or Greek in an 8-bit encoding would decode as accented Latin letters and no others.
    let is_8_bit = str::from_utf8(bytes).is_err() && !bytes.contains(&0);
    let accented = |c: char| ('À'..='ÿ').contains(&c);
    let plain = || text.bytes().filter(u8::is_ascii_alphabetic).count();
    if is_8_bit && text.matches(accented).count() > plain() {
        let line = text.lines().position(|line| line.contains(accented));
        return Err(FileError::UnknownEncoding(line.unwrap_or(0) + 1));
    }
    Ok(if text.contains("```") { fields::without_fences(&text) } else { text })
}
