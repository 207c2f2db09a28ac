//! Letters and words, in any alphabet.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::accents;

/// The fewest letters that make a word.
pub const SHORTEST_WORD: usize = 3;

/// The most letters in a word that is typed or listed. The search for one grows with its length.
pub const LONGEST_WORD: usize = 1000;

/// What one cell holds: a capital with up to two marks on it, or [`Letter::HOLE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u64);

impl Letter {
    /// A cell outside the puzzle's shape. No word passes through one.
    pub const HOLE: Self = Self(Self::HOLE_SIGN as u64);
    const HOLE_SIGN: char = '·';
    const CHAR_BITS: u32 = 21;

    pub fn is_hole(self) -> bool {
        self == Self::HOLE
    }

    /// 0 for A to 25 for Z.
    pub(super) fn latin_index(self) -> Option<usize> {
        let index = self.0.wrapping_sub(u64::from(b'A'));
        (index < 26).then_some(index as usize)
    }

    /// The letter without its marks.
    pub(super) fn base(self) -> char {
        self.chars().next().unwrap_or(Self::HOLE_SIGN)
    }

    pub(super) fn code(self) -> u64 {
        self.0
    }

    fn chars(self) -> impl Iterator<Item = char> {
        (0..3)
            .map(move |slot| (self.0 >> (slot * Self::CHAR_BITS)) as u32 & 0x1F_FFFF)
            .take_while(|&code| code != 0)
            .filter_map(char::from_u32)
    }

    fn with_mark(self, mark: char) -> Option<Self> {
        let used = self.chars().count() as u32;
        match accents::compose(self.base(), mark) {
            _ if self.is_hole() => None,
            _ if accents::is_dropped(self.base(), mark) => Some(self),
            Some(composed) if used == 1 => Some(Self(composed.into())),
            _ => (used < 3).then(|| Self(self.0 | u64::from(mark) << (used * Self::CHAR_BITS))),
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.chars().try_for_each(|c| f.write_char(c))
    }
}

/// A character that no cell can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a letter")]
pub struct NotALetter(pub char);

/// The two choices that depend on the language when letters become capitals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Casing {
    /// Turkish: `i` becomes `İ`.
    dotted_i: bool,
    /// `ß` becomes `ẞ` in one cell, not `SS` in two.
    sharp_s: bool,
}

impl Casing {
    /// For a word list, going by letters that only Turkish and its relatives use.
    pub(super) fn of_list(text: &str) -> Self {
        Self {
            dotted_i: !text.is_ascii() && text.contains(['ı', 'İ', 'ğ', 'Ğ']), sharp_s: false
        }
    }

    /// For the text of a matrix, where a letter must stay in one cell.
    pub(super) fn of_rows(text: &str) -> Self {
        Self { sharp_s: true, ..Self::of_list(text) }
    }

    /// For words that are looked for among `cells`.
    pub(super) fn of_cells(cells: &[Letter]) -> Self {
        let holds = |c: char| cells.contains(&Letter(c.into()));
        Self { dotted_i: holds('İ'), sharp_s: holds('ẞ') }
    }

    /// Appends the cells that `text` fills, holes included.
    pub(super) fn push_cells(self, text: &str, cells: &mut Vec<Letter>) -> Result<(), NotALetter> {
        let first = cells.len();
        for c in text.chars() {
            let capital = match c {
                'i' if self.dotted_i => 'İ',
                'A'..='Z' | 'a'..='z' | Letter::HOLE_SIGN => c.to_ascii_uppercase(),
                'ß' if self.sharp_s => 'ẞ',
                'ß' => {
                    cells.push(Letter('S'.into()));
                    'S'
                }
                _ if accents::is_mark(c) => {
                    let last = cells[first..].last_mut().ok_or(NotALetter(c))?;
                    *last = last.with_mark(c).ok_or(NotALetter(c))?;
                    continue;
                }
                _ if c.is_alphabetic() => capital(c),
                _ => return Err(NotALetter(c)),
            };
            cells.push(Letter(capital.into()));
        }
        Ok(())
    }
}

fn capital(c: char) -> char {
    let c = if ('Ά'..='ώ').contains(&c) { accents::unstressed(c) } else { c };
    let mut capitals = c.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) => capital,
        _ => c,
    }
}

/// Any string of letters, as a grid would hold it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word(Vec<Letter>);

impl Word {
    /// The letters of `text`, without the spaces and punctuation that a phrase may have.
    pub fn spell(text: &str, casing: Casing) -> Result<Self, NotALetter> {
        let mut letters = Vec::new();
        for part in text.split(|c: char| c.is_whitespace() || is_punctuation(c)) {
            casing.push_cells(part, &mut letters)?;
        }
        Ok(Self(letters))
    }

    /// `None` if there is a hole among `letters`.
    pub(super) fn from_letters(letters: Vec<Letter>) -> Option<Self> {
        (!letters.contains(&Letter::HOLE)).then_some(Self(letters))
    }

    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().copied().collect())
    }
}

fn is_punctuation(c: char) -> bool {
    !c.is_ascii_alphabetic() && "-‐‑–—'‘’ʼ`´\"“”.,:;!?¡¿&/()·\u{AD}\u{200C}\u{200D}".contains(c)
}

impl std::ops::Deref for Word {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.0
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|letter| letter.fmt(f))
    }
}

impl TryFrom<String> for Word {
    type Error = NotALetter;

    /// Not [`Word::spell`], which would drop a `ʼ` that a grid holds as a letter.
    fn try_from(text: String) -> Result<Self, NotALetter> {
        let mut letters = Vec::new();
        Casing::default().push_cells(&text, &mut letters)?;
        Self::from_letters(letters).ok_or(NotALetter(Letter::HOLE_SIGN))
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.to_string()
    }
}
