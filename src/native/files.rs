//! Files that the user names.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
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
