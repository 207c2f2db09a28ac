//! Matrices and word lists, as people save them.
//!
//! Nothing is skipped in silence: whatever is not taken as a row or a word gets a notice, and
//! whatever could be a damaged row is an error.

mod error;
mod extent;
mod fields;
mod json;
mod labels;
mod line;
mod list;
mod lookup;
mod matrix;
mod matrix_file;
mod notices;
mod rows;

pub use error::{FileError, MAX_FILE_BYTES, Place};
pub use matrix_file::MatrixFile;

pub use self::list::WordList;
pub(super) use self::notices::naming;
use crate::games::common::text;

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
