//! Which word belongs to which day.

use crate::games::{common::Date, wordle::Word};

/// How many strings of five letters there are.
const WORDS: u32 = 26_u32.pow(5);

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

    /// Reads the text of `public/words/daily-5.txt`.
    pub fn parse(text: &str) -> Result<Self, ScheduleError> {
        let words = text.lines().zip(0..).map(|(line, day)| unscramble(line, day));
        let words = words.collect::<Option<Vec<_>>>().filter(|words| !words.is_empty());
        words.map(|words| Self { words }).ok_or(ScheduleError)
    }

    /// Outside its days the schedule repeats, so that a wrong clock still gets a game.
    pub fn word_on(&self, date: Date) -> Word {
        let day = date.days_since(Self::FIRST_DAY).rem_euclid(self.words.len() as i32);
        self.words[day as usize]
    }
}

/// A line is its word as a number in base 26, shifted by an amount that depends on the day.
fn unscramble(line: &str, day: u32) -> Option<Word> {
    let shift = (day + 1).wrapping_mul(0x9E37_79B1) % WORDS;
    let number = (line.parse().ok().filter(|&n: &u32| n < WORDS)? + WORDS - shift) % WORDS;
    let letters = [4, 3, 2, 1, 0].map(|place| b'A' + (number / 26_u32.pow(place) % 26) as u8);
    str::from_utf8(&letters).ok()?.parse().ok()
}
