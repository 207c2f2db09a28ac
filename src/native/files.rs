//! Files that the user names.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use super::failure::Failure;
use crate::games::{
    read::{Choices, Content, Outcome},
    wordle::{
        Word,
        word_list::{self, Length},
    },
};

/// [`word_list::read`] or [`word_list::read_guesses`].
pub type Reader = fn(&Content, Length, Choices) -> Outcome<Vec<Word>>;

/// Reads at most `limit + 1` bytes: enough for a parser to refuse a file that is too large,
/// without waiting for the rest of it. An error names the file.
pub fn read_capped(path: &Path, limit: usize) -> io::Result<Content> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(naming(path))?;
    Ok(Content::File(bytes))
}

/// Puts the name of its file before an error.
pub fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// The words of `length` letters in a list. What was left out is told to `notices`.
pub fn read_list(
    path: &Path,
    read: Reader,
    length: usize,
    notices: &mut dyn Write,
) -> Result<Vec<Word>, Failure> {
    let content = read_capped(path, word_list::MAX_BYTES)?;
    let reading = read(&content, Length::Fixed(length), Choices::default())
        .map_err(|error| format!("{}: {error}", path.display()))?;
    for notice in reading.notices() {
        writeln!(notices, "{}: {notice}", path.display())?;
    }
    Ok(reading.found)
}
