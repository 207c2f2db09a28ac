//! The keys on screen, what a physical key types, and what the rows say about each letter.

use super::{
    Alphabet, Layout, Letter, Mark, Row,
    layout::{self, Rows},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// A capital of the game's alphabet.
    Letter(char),
    Erase,
    Enter,
}

impl Key {
    /// Types into a guess of `length` letters. Enter leaves it as it is.
    pub fn edit(self, draft: &mut String, length: usize) {
        match self {
            Self::Letter(letter) if draft.chars().count() < length => draft.push(letter),
            Self::Erase => drop(draft.pop()),
            Self::Letter(_) | Self::Enter => {}
        }
    }
}

/// A press of a physical key that is no shortcut.
#[derive(Debug, Clone, Copy)]
pub struct Press<'a> {
    pub typed: char,
    /// Which key it was, by its name on a US keyboard: `KeyQ`, `Semicolon`.
    pub code: &'a str,
    /// The press before it was a dead key, whose accent the browser may have left out.
    pub follows_dead_key: bool,
}

/// The keys to the right of the letters of a US keyboard, in each row.
const BEYOND_LETTERS: [[&str; 2]; 3] =
    [["BracketLeft", "BracketRight"], ["Semicolon", "Quote"], ["Comma", "Period"]];

/// The longest row of keys that follow no usual layout.
const ROW: usize = 11;

impl Alphabet {
    /// Its letters as rows of keys. Those that the layout lacks get rows of their own, above it.
    pub fn keys(&self, layout: Layout) -> Vec<String> {
        let usual = self.usual_rows();
        let is_latin = self.letters().any(Letter::is_a_to_z);
        let is_chosen = is_latin && (usual.is_none() || layout != Layout::Qwerty);
        let rows = if is_chosen { layout.rows() } else { usual.unwrap_or_default() };
        let is_extra = |letter: &char| rows.iter().all(|row| !row.contains(*letter));
        let extra: Vec<char> = self.letters().map(char::from).filter(is_extra).collect();
        // An alphabet with no layout at all leaves room for Enter and Backspace.
        let room = if is_latin || usual.is_some() { ROW } else { ROW - 1 };
        let even = extra.len().div_ceil(extra.len().div_ceil(room).max(1)).max(1);
        let is_own = |key: &char| Letter::new(*key).is_some_and(|letter| self.has(letter));
        let laid_out = rows.map(|row| row.chars().filter(is_own).collect());
        let all = extra.chunks(even).map(String::from_iter).chain(laid_out);
        all.filter(|row| !row.is_empty()).collect()
    }

    /// The letter that a physical key types. If the key's own is not of this alphabet, it is the
    /// same without its accent, or else the letter that has the key's place in the usual layout.
    pub fn press(&self, Press { typed, code, follows_dead_key }: Press) -> Option<Letter> {
        let own = Letter::new(typed);
        let is_form = |other: &Letter| Some(*other) != own && Some(other.plain()) == own;
        let accented = self.letters().find(is_form).filter(|_| follows_dead_key);
        let plain = || own.map(Letter::plain).filter(|&letter| self.has(letter));
        // Greek and Hebrew layouts have punctuation there. Other punctuation is meant as such.
        let hides_a_letter =
            matches!((code, typed), ("KeyQ", ';' | ':' | '/') | ("KeyW", '\'' | '׳'));
        let by_place =
            || self.letter_at(code).filter(|it| own.is_some() || hides_a_letter || !it.is_a_to_z());
        accented.or_else(|| self.letter(typed)).or_else(plain).or_else(by_place)
    }

    /// Whether the keys are those of a whole alphabet, and not only of some words.
    pub fn is_known(&self) -> bool {
        self.usual_rows().is_some()
    }

    fn usual_rows(&self) -> Option<Rows> {
        layout::usual(&Vec::from_iter(self.letters()))
    }

    fn letter_at(&self, code: &str) -> Option<Letter> {
        let us = Layout::Qwerty.rows();
        let mut rows = self.usual_rows().unwrap_or(us).into_iter().zip(us).zip(BEYOND_LETTERS);
        rows.find_map(|((own, us), beyond)| {
            let place = match code.strip_prefix("Key") {
                Some(letter) => us.find(letter)?,
                None => us.len() + beyond.iter().position(|&name| name == code)?,
            };
            self.letter(own.chars().nth(place)?)
        })
    }
}

/// The best mark that each letter has earned.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LetterMarks(Vec<(char, Mark)>);

impl LetterMarks {
    pub fn of(rows: &[Row]) -> Self {
        let mut best: Vec<(char, Mark)> = Vec::new();
        for (letter, mark) in rows.iter().flat_map(Row::cells) {
            match best.iter_mut().find(|known| known.0 == char::from(letter)) {
                Some(known) => known.1 = known.1.max(mark),
                None => best.push((letter.into(), mark)),
            }
        }
        Self(best)
    }

    /// `None` for a letter that has not been tried.
    pub fn get(&self, letter: char) -> Option<Mark> {
        self.0.iter().find(|known| known.0 == letter).map(|known| known.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_keeps_its_best_mark() {
        let row = |guess: &str| Row::of(guess.parse().unwrap(), "THEME".parse().unwrap());
        let marks = LetterMarks::of(&[row("EERIE"), row("METAL")]);
        let expected = [Some(Mark::Hit), Some(Mark::Present), Some(Mark::Miss), None, None];
        assert_eq!(['E', 'M', 'R', 'H', '?'].map(|letter| marks.get(letter)), expected);
    }
}
