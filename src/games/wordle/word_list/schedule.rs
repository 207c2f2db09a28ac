//! Which word belongs to which day.

use crate::games::{
    common::Date,
    wordle::{Alphabet, Word},
};

/// The daily words. It is a file of its own that only ever grows, so that editing the list of
/// answers changes no day's word. `.tools/word-lists/daily.js` writes it.
#[derive(Clone, PartialEq, Eq)]
pub struct Schedule {
    /// Never empty.
    words: Vec<Word>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("The schedule of daily words is damaged. Reload the page to fetch it again.")]
pub struct ScheduleError;

impl Schedule {
    /// The day of the first puzzle.
    pub const FIRST_DAY: Date = Date::new(2026, 1, 1).expect("it is a date");

    /// Reads the text of a `daily-5.txt`.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, ScheduleError> {
        let words = text.lines().zip(0..).map(|(line, day)| unscramble(line, day, alphabet));
        let words = words.collect::<Option<Vec<_>>>().filter(|words| !words.is_empty());
        words.map(|words| Self { words }).ok_or(ScheduleError)
    }

    /// Outside its days the schedule repeats, so that a wrong clock still gets a game.
    pub fn word_on(&self, date: Date) -> Word {
        let day = date.days_since(Self::FIRST_DAY).rem_euclid(self.words.len() as i32);
        self.words[day as usize]
    }
}

/// A line is its word as a number, shifted by an amount that depends on the day.
fn unscramble(line: &str, day: u32, alphabet: &Alphabet) -> Option<Word> {
    let words = alphabet.numbers();
    let shift = (day + 1).wrapping_mul(0x9E37_79B1) % words;
    alphabet.numbered((line.parse().ok().filter(|&n: &u32| n < words)? + words - shift) % words)
}
