//! Where the letters lie on a keyboard.

use serde::{Deserialize, Serialize};

use super::Letter;

/// The letters of each row of keys, from the top. A space is a key without a letter.
pub(super) type Rows = [&'static str; 3];

/// The player's choice for the letters A to Z.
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

    pub(super) fn rows(self) -> Rows {
        match self {
            Self::Qwerty => ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
            Self::Azerty => ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
            Self::Qwertz => ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"],
            Self::Dvorak => ["PYFGCRL", "AOEUIDHTNS", "QJKXBMWVZ"],
            Self::Colemak => ["QWFPGJLUY", "ARSTDHNEIO", "ZXCVBKM"],
        }
    }
}

/// The usual keyboards of alphabets. A word list gets the first that has all of its letters.
const NATIONAL: [Rows; 15] = [
    ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
    ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],       // Spanish
    ["QWERTYUIOP", "ASDFGHJKLÖÄ", "ZXCVBNM"],      // Finnish
    ["QWERTYUIOPÅ", "ASDFGHJKLÖÄ", "ZXCVBNM"],     // Swedish
    ["QWERTYUIOPÅ", "ASDFGHJKLÆØ", "ZXCVBNM"],     // Danish, and nearly Norwegian
    ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"],     // German without ß
    ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMẞ"],    // German
    ["QWERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZXCVBNMÖÇ"],  // Turkish
    ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],  // Russian
    ["ЙЦУКЕНГШЩЗХЇ", "ФІВАПРОЛДЖЄ", "ЯЧСМИТЬБЮҐ"], // Ukrainian
    ["ЉЊЕРТЗУИОПШЂ", "АСДФГХЈКЛЧЋЖ", " ЏЦВБНМ"],   // Serbian
    ["  ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"],        // Greek
    ["ქწერტყუიოპჭღ", "ასდფგჰჯკლთშჟ", "ზხცვბნმძჩ"], // Georgian
    [
        // Hebrew
        "  קראטוןםפ",
        "שדגכעיחלךף",
        "זסבהנמצתץ",
    ],
    [
        // Arabic
        "ضصثقفغعهخحجد",
        "شسيبلاتنمكط",
        "ئءؤرذىةوزظ",
    ],
];

/// The usual keyboard for these letters, if there is one. Beyond the Latin script, a letter with an
/// accent need not be on it, as Russian Ё is not.
pub(super) fn usual(letters: &[Letter]) -> Option<Rows> {
    NATIONAL.into_iter().find(|rows| {
        let has = |letter: Letter| rows.iter().any(|row| row.contains(char::from(letter)));
        letters.iter().all(|&it| has(it) || !it.plain().is_a_to_z() && has(it.plain()))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_layout_has_each_letter_once() {
        for layout in Layout::ALL {
            let mut letters: Vec<char> = layout.rows().concat().chars().collect();
            letters.sort_unstable();
            assert_eq!(letters, Vec::from_iter('A'..='Z'), "{layout:?}");
        }
        let sizes = [26, 27, 28, 29, 29, 29, 30, 32, 32, 33, 30, 24, 33, 27, 33];
        for (rows, size) in NATIONAL.into_iter().zip(sizes) {
            let keys = rows.concat().replace(' ', "");
            let letters: BTreeSet<_> = keys.chars().filter_map(Letter::new).collect();
            assert_eq!((letters.len(), keys.chars().count()), (size, size), "{keys}");
        }
    }
}
