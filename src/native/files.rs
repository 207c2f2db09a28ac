//! Files that the user names.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use super::failure::Failure;
use crate::games::wordle::{
    Word,
    word_list::{self, Reader},
};

/// Reads at most `limit + 1` bytes: enough for a parser to refuse a file that is too large,
/// without waiting for the rest of it. An error names the file.
pub fn read_capped(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
    Ok(bytes)
}

/// The words of `length` letters in a list. What was left out is told to `notices`.
pub fn read_list(
    path: &Path,
    read: Reader,
    length: usize,
    notices: &mut dyn Write,
) -> Result<Vec<Word>, Failure> {
    let reading = read(&read_capped(path, word_list::MAX_BYTES)?, Some(length))
        .map_err(|error| format!("{}: {error}", path.display()))?;
    for notice in reading.notices() {
        writeln!(notices, "{}: {notice}", path.display())?;
    }
    Ok(reading.words)
}
