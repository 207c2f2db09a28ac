//! Keys, keyboard layouts, and what the rows say about each letter.

use serde::{Deserialize, Serialize};

use super::{Mark, Row};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// From A to Z.
    Letter(char),
    Erase,
    Enter,
}

impl Key {
    /// Types into a guess of `length` letters. Enter leaves it as it is.
    pub fn edit(self, draft: &mut String, length: usize) {
        match self {
            Self::Letter(letter) if draft.len() < length => draft.push(letter),
            Self::Erase => drop(draft.pop()),
            Self::Letter(_) | Self::Enter => {}
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    #[default]
    Qwerty,
    Azerty,
    Qwertz,
    Dvorak,
    Colemak,
}

impl Layout {
    pub const ALL: [Self; 5] =
        [Self::Qwerty, Self::Azerty, Self::Qwertz, Self::Dvorak, Self::Colemak];

    pub fn name(self) -> &'static str {
        match self {
            Self::Qwerty => "QWERTY",
            Self::Azerty => "AZERTY",
            Self::Qwertz => "QWERTZ",
            Self::Dvorak => "Dvorak",
            Self::Colemak => "Colemak",
        }
    }

    /// The letters of each row of keys, from the top.
    pub fn rows(self) -> [&'static str; 3] {
        match self {
            Self::Qwerty => ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
            Self::Azerty => ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
            Self::Qwertz => ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"],
            Self::Dvorak => ["PYFGCRL", "AOEUIDHTNS", "QJKXBMWVZ"],
            Self::Colemak => ["QWFPGJLUY", "ARSTDHNEIO", "ZXCVBKM"],
        }
    }
}

/// The best mark that each letter has earned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LetterMarks([Option<Mark>; 26]);

impl LetterMarks {
    pub fn of(rows: &[Row]) -> Self {
        let mut best = [None; 26];
        for (letter, mark) in rows.iter().flat_map(Row::cells) {
            let slot = &mut best[usize::from(letter - b'A')];
            *slot = Some(mark).max(*slot);
        }
        Self(best)
    }

    /// `None` for a letter that has not been tried.
    pub fn get(&self, letter: char) -> Option<Mark> {
        *self.0.get((letter as usize).checked_sub('A' as usize)?)?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_has_each_letter_once() {
        for layout in Layout::ALL {
            let mut letters: Vec<char> = layout.rows().concat().chars().collect();
            letters.sort_unstable();
            assert_eq!(letters, Vec::from_iter('A'..='Z'), "{layout:?}");
        }
    }

    #[test]
    fn a_key_keeps_its_best_mark() {
        let row = |guess: &str| Row::of(guess.parse().unwrap(), "THEME".parse().unwrap());
        let marks = LetterMarks::of(&[row("EERIE"), row("METAL")]);
        let expected = [Some(Mark::Hit), Some(Mark::Present), Some(Mark::Miss), None, None];
        assert_eq!(['E', 'M', 'R', 'H', '?'].map(|letter| marks.get(letter)), expected);
    }
}
