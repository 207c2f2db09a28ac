//! Reads a word list as people save it, and accounts for everything that it leaves out.

use std::collections::BTreeSet;

use super::layout::{Layout, is_column_name};
use crate::games::{
    common::text::{self, DecodeError, count, excerpt, grouped},
    wordle::Word,
};

pub const MAX_BYTES: usize = 5_000_000;
pub const MAX_WORDS: usize = 50_000;

/// How many left-out entries a notice quotes.
const QUOTED: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("This list is over 5 MB. Shorten it and try again.")]
    TooLarge,
    #[error("This list has over {} words. Shorten it and try again.", grouped(MAX_WORDS as u64))]
    TooManyWords,
    #[error("This list is empty. Write one word on each line.")]
    Empty,
    #[error("This list has no word of {length} letters from A to Z. Line {line} has “{entry}”.")]
    NothingFits { length: String, line: usize, entry: String },
    #[error(transparent)]
    Decode(#[from] DecodeError),
}

/// The words of a list, and what was left out.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    /// At least one, but for [`read_guesses`]; all of one length, without repeats, in the file's order.
    pub words: Vec<Word>,
    headings: Vec<String>,
    column: Option<String>,
    /// The first entry, when it might have been meant as a header.
    doubtful: Option<String>,
    repeats: LeftOut,
    misfits: LeftOut,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct LeftOut {
    count: usize,
    quoted: Vec<String>,
}

impl LeftOut {
    fn add(&mut self, line: usize, entry: &str) {
        self.count += 1;
        if self.quoted.len() < QUOTED {
            self.quoted.push(format!("“{}” (line {line})", excerpt(entry)));
        }
    }

    fn listed(&self) -> String {
        match self.count - self.quoted.len() {
            0 => self.quoted.join(", "),
            more => format!("{} and {} more", self.quoted.join(", "), grouped(more as u64)),
        }
    }
}

impl Reading {
    /// A sentence for each kind of thing that was left out; none when everything was read.
    pub fn notices(&self) -> Vec<String> {
        let mut notices: Vec<String> =
            self.headings.iter().map(|text| format!("Skipped the heading “{text}”.")).collect();
        notices.extend(self.column.iter().map(|name| format!("Read only the column “{name}”.")));
        let kept = |word| format!("Read “{word}” as a word. If it is a heading, remove it.");
        notices.extend(self.doubtful.iter().map(kept));
        if self.repeats.count > 0 {
            let repeats = count(self.repeats.count, "repeat");
            notices.push(format!("Skipped {repeats}: {}.", self.repeats.listed()));
        }
        if self.misfits.count > 0 {
            notices.push(format!(
                "Skipped {} {} not {} letters from A to Z: {}.",
                grouped(self.misfits.count as u64),
                if self.misfits.count == 1 { "entry that is" } else { "entries that are" },
                self.words.first().map_or(0, |word| word.length()),
                self.misfits.listed()
            ));
        }
        notices
    }
}

/// Reads a file in any encoding that [`text::decode`] knows. See [`read_text`].
pub fn read(bytes: &[u8], length: Option<usize>) -> Result<Reading, ListError> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    read_normalised(&text::decode(bytes)?, length)
}

/// [`read`] or [`read_guesses`].
pub type Reader = fn(&[u8], Option<usize>) -> Result<Reading, ListError>;

/// Like [`read`], for a list of further guesses, which may be empty.
pub fn read_guesses(bytes: &[u8], length: Option<usize>) -> Result<Reading, ListError> {
    match read(bytes, length) {
        Err(ListError::Empty) => Ok(Reading::default()),
        other => other,
    }
}

/// Reads the words of `length` letters or, without one, of the list's commonest length.
///
/// Fails when the list is over a limit or has no such word.
pub fn read_text(text: &str, length: Option<usize>) -> Result<Reading, ListError> {
    if text.len() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    read_normalised(&text::normalise(text), length)
}

fn read_normalised(text: &str, length: Option<usize>) -> Result<Reading, ListError> {
    let wanted = length.unwrap_or_else(|| commonest_length(text));
    let parse = |entry: &str| entry.parse().ok().filter(|word: &Word| word.length() == wanted);
    let layout = Layout::of(text, &|entry| parse(entry).is_some());
    let &(line, first) = layout.entries.first().ok_or(ListError::Empty)?;

    let mut reading = Reading {
        words: Vec::new(),
        headings: layout.headings.into_iter().map(excerpt).collect(),
        column: layout.column.map(excerpt),
        doubtful: (is_column_name(first) && parse(first).is_some()).then(|| first.to_owned()),
        repeats: LeftOut::default(),
        misfits: LeftOut::default(),
    };
    let mut seen = BTreeSet::new();
    for (line, entry) in layout.entries {
        match parse(entry) {
            None => reading.misfits.add(line, entry),
            Some(word) if !seen.insert(word) => reading.repeats.add(line, entry),
            Some(_) if seen.len() > MAX_WORDS => return Err(ListError::TooManyWords),
            Some(word) => reading.words.push(word),
        }
    }
    if reading.words.is_empty() {
        let length = length.map_or_else(|| "4 to 8".to_owned(), |length| length.to_string());
        return Err(ListError::NothingFits { length, line, entry: excerpt(first) });
    }
    Ok(reading)
}

/// Five wins a tie. Headings and other columns have no vote.
fn commonest_length(text: &str) -> usize {
    let mut counts = [0_usize; Word::MAX_LENGTH + 1];
    let layout = Layout::of(text, &|entry| entry.parse::<Word>().is_ok() && !is_column_name(entry));
    for word in layout.entries.into_iter().filter_map(|(_, entry)| entry.parse::<Word>().ok()) {
        counts[word.length()] += 1;
    }
    Word::LENGTHS.max_by_key(|&length| (counts[length], length == 5)).unwrap_or(5)
}
