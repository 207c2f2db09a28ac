//! The marking rule.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Letter, Word};
use crate::games::common::stored_as_text;

/// What one letter of a guess earned. A higher mark says more in the player's favour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Miss,
    Present,
    Hit,
}

impl Mark {
    pub fn symbol(self) -> char {
        match self {
            Self::Miss => '_',
            Self::Present => '?',
            Self::Hit => 'O',
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Present => "present",
            Self::Hit => "hit",
        }
    }

    /// As most other games show it.
    pub fn colour(self) -> &'static str {
        match self {
            Self::Miss => "grey",
            Self::Present => "yellow",
            Self::Hit => "green",
        }
    }
}

/// The reply to a guess, written like `O_?__`.
///
/// Replies of one length sort by their first difference, the lower mark first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Marks {
    length: u8,
    /// Padded with Misses.
    marks: [Mark; Word::MAX_LENGTH],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("Marks are 4 to 8 of O, ? and _.")]
pub struct MarksError;

impl Marks {
    /// Marks `guess` against an `answer` of the same length: Hits first, then, left to right,
    /// Present while the answer has an unmatched copy of the letter.
    pub fn of(guess: Word, answer: Word) -> Self {
        let (mut marks, mut unmatched) = ([Mark::Miss; Word::MAX_LENGTH], answer.padded);
        let guess = guess.letters();
        for ((mark, &guessed), wanted) in marks.iter_mut().zip(guess).zip(&mut unmatched) {
            if guessed == *wanted {
                (*mark, *wanted) = (Mark::Hit, Letter::NONE);
            }
        }
        for (mark, guessed) in marks.iter_mut().zip(guess).filter(|it| *it.0 == Mark::Miss) {
            if let Some(copy) = unmatched.iter_mut().find(|copy| *copy == guessed) {
                (*mark, *copy) = (Mark::Present, Letter::NONE);
            }
        }
        Self { length: guess.len() as u8, marks }
    }

    /// A Miss for each letter of `guess`.
    pub fn misses(guess: Word) -> Self {
        Self { length: guess.length() as u8, marks: [Mark::Miss; Word::MAX_LENGTH] }
    }

    /// Fails unless there are as many marks as a word can have letters.
    pub fn new(given: &[Mark]) -> Result<Self, MarksError> {
        if !Word::LENGTHS.contains(&given.len()) {
            return Err(MarksError);
        }
        let mut marks = [Mark::Miss; Word::MAX_LENGTH];
        marks[..given.len()].copy_from_slice(given);
        Ok(Self { length: given.len() as u8, marks })
    }

    pub fn as_slice(&self) -> &[Mark] {
        &self.marks[..usize::from(self.length)]
    }

    pub fn count(self, mark: Mark) -> usize {
        self.as_slice().iter().filter(|&&own| own == mark).count()
    }

    /// With the mark at `place` turned on: a Miss to Present, Present to a Hit, a Hit to a Miss.
    pub fn cycled(mut self, place: usize) -> Self {
        if let Some(mark) = self.marks[..usize::from(self.length)].get_mut(place) {
            *mark = match mark {
                Mark::Miss => Mark::Present,
                Mark::Present => Mark::Hit,
                Mark::Hit => Mark::Miss,
            };
        }
        self
    }

    /// Every letter is a Hit.
    pub fn is_win(self) -> bool {
        self.count(Mark::Hit) == usize::from(self.length)
    }

    /// The marks as a number in base 3, first letter highest: below 243 for five letters.
    pub fn code(self) -> u16 {
        self.as_slice().iter().fold(0, |code, &mark| code * 3 + mark as u16)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.as_slice().iter().map(|mark| mark.symbol()).collect::<String>())
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Marks {
    type Err = MarksError;

    fn from_str(text: &str) -> Result<Self, MarksError> {
        let read = |c| [Mark::Miss, Mark::Present, Mark::Hit].into_iter().find(|m| m.symbol() == c);
        Self::new(&text.chars().map(read).collect::<Option<Vec<_>>>().ok_or(MarksError)?)
    }
}

stored_as_text!(Marks);

/// A played guess with its reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub guess: Word,
    pub marks: Marks,
}

impl Row {
    /// The row that an honest host with this `answer` gives.
    pub fn of(guess: Word, answer: Word) -> Self {
        Self { guess, marks: Marks::of(guess, answer) }
    }

    /// For a screen reader: `Row 1: C hit, R miss, A present, N miss, E miss`.
    pub fn name(&self, number: usize) -> String {
        let cell = |(letter, mark): (Letter, Mark)| format!("{letter} {}", mark.name());
        format!("Row {number}: {}", self.cells().map(cell).collect::<Vec<_>>().join(", "))
    }

    /// Whether it has that many letters, and a mark for each.
    pub fn has_length(&self, length: usize) -> bool {
        self.guess.length() == length && self.marks.as_slice().len() == length
    }

    /// Whether `word` could still be the answer after this row.
    pub fn allows(&self, word: Word) -> bool {
        Marks::of(self.guess, word) == self.marks
    }

    /// How many copies of a letter the answer must have.
    pub fn found(&self, letter: Letter) -> usize {
        self.cells().filter(|&(own, mark)| own == letter && mark != Mark::Miss).count()
    }

    /// Whether the answer has no more copies of the letter than were [found](Self::found).
    pub fn caps(&self, letter: Letter) -> bool {
        self.cells().any(|cell| cell == (letter, Mark::Miss))
    }

    /// Each letter with its mark.
    pub fn cells(&self) -> impl Iterator<Item = (Letter, Mark)> {
        self.guess.letters().iter().copied().zip(self.marks.as_slice().iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeated_letters_are_marked_once_for_each_copy() {
        for (guess, answer, marks) in [
            ("DODGE", "WEDGE", "__OOO"),
            ("SPEED", "ABIDE", "__?_?"),
            ("ADDED", "DREAD", "??_?O"),
            ("EERIE", "THEME", "?___O"),
            ("BALSA", "FLOAT", "_??__"),
            ("CECUM", "CYNIC", "O_?__"),
            ("NOON", "ONTO", "???_"),
            ("ASSESSES", "SASSIEST", "??O???__"),
        ] {
            let given = Marks::of(guess.parse().unwrap(), answer.parse().unwrap());
            assert_eq!(given.to_string(), marks, "{guess} against {answer}");
            assert_eq!(marks.parse(), Ok(given));
        }
    }
}
