//! The built-in languages. To add one, make its lists (`docs/word-lists.md`) and give it an entry.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Alphabet, Layout, alphabet::A_TO_Z};
use crate::games::common::stored_as_text;

/// Written as its code, such as `es`. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("That language is not built in.")]
pub struct UnknownLanguage;

pub struct Entry {
    /// As a browser gives it. It names the folder of the lists too.
    pub code: &'static str,
    /// In the language itself, as are the texts below.
    pub name: &'static str,
    letters: &'static str,
    ignores_accents: bool,
    pub layout: Layout,
    /// Of its words.
    pub lengths: RangeInclusive<u8>,
    /// On the button that offers it.
    pub offer: &'static str,
    /// The game in a line.
    pub aim: &'static str,
    /// Its custom on accents, and the rest of the rules.
    pub rules: &'static str,
    /// The name and the meaning of a Hit, a Present and a Miss.
    pub marks: [(&'static str, &'static str); 3],
    /// The five-letter answers, guesses and daily words, for a program with no site to fetch them from.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) lists: [&'static str; 3],
}

#[cfg(not(target_arch = "wasm32"))]
macro_rules! lists {
    ($folder:literal) => {
        [
            include_str!(concat!("../../../public/words/", $folder, "/answers-5.txt")),
            include_str!(concat!("../../../public/words/", $folder, "/guesses-5.txt")),
            include_str!(concat!("../../../public/words/", $folder, "/daily-5.txt")),
        ]
    };
}

static ENTRIES: &[Entry] = &[
    Entry {
        code: "en",
        name: "English",
        letters: A_TO_Z,
        ignores_accents: false,
        layout: Layout::Qwerty,
        lengths: 4..=8,
        offer: "Play in English",
        aim: "Guess the hidden word. Each guess shows which letters are right.",
        rules: "Find the hidden word in six guesses. Type a word and press Enter, and each of its \
                letters gets a mark. A guess that is refused costs no round.",
        marks: [
            ("Hit", ": the letter is in the right place."),
            ("Present", ": it is in the word, but elsewhere."),
            ("Miss", ": the word has no more of it."),
        ],
        #[cfg(not(target_arch = "wasm32"))]
        lists: lists!("."),
    },
    Entry {
        code: "es",
        name: "Español",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÑ",
        ignores_accents: true,
        layout: Layout::Qwerty,
        lengths: 5..=5,
        offer: "Jugar en español",
        aim: "Adivina la palabra oculta. Escribe sin tildes; la Ñ es una letra.",
        rules: "Adivina la palabra oculta en seis intentos. Escribe una palabra y pulsa Enter: cada \
                letra recibe una marca. Valen los plurales y los verbos conjugados, y una palabra \
                rechazada no gasta intento. Una letra repetida se marca solo tantas veces como \
                aparece en la palabra oculta. La Ñ es una letra distinta de la N. Las tildes y la \
                diéresis no cuentan, pero se muestran en la solución.",
        marks: [
            ("Acierto", ": la letra está en su sitio."),
            ("Presente", ": está en la palabra, pero en otro sitio."),
            ("Fallo", ": no está en la palabra, o no está más veces."),
        ],
        #[cfg(not(target_arch = "wasm32"))]
        lists: lists!("es"),
    },
    Entry {
        code: "fr",
        name: "Français",
        letters: A_TO_Z,
        ignores_accents: true,
        layout: Layout::Azerty,
        lengths: 5..=5,
        offer: "Jouer en français",
        aim: "Trouvez le mot caché. Tapez les mots sans accents.",
        rules: "Trouvez le mot caché en six essais. Tapez un mot, puis Enter\u{A0}: chaque lettre reçoit \
                une marque. Les pluriels et les verbes conjugués sont acceptés, et un mot refusé ne \
                coûte pas d’essai. Une lettre répétée n’est marquée qu’autant de fois qu’elle figure \
                dans le mot caché. Les accents et la cédille ne comptent pas, mais la solution les \
                montre. Œ s’écrit OE, en deux cases.",
        marks: [
            ("Bien placée", "\u{A0}: la lettre est à sa place."),
            ("Mal placée", "\u{A0}: elle est dans le mot, mais ailleurs."),
            ("Absente", "\u{A0}: le mot ne la contient pas, ou pas une fois de plus."),
        ],
        #[cfg(not(target_arch = "wasm32"))]
        lists: lists!("fr"),
    },
];

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ENTRIES.len() as u8).map(Self)
    }

    /// The one that a browser's tag such as `es-MX` names.
    pub fn of_tag(tag: &str) -> Option<Self> {
        tag.split('-').next()?.parse().ok()
    }

    pub fn entry(self) -> &'static Entry {
        &ENTRIES[usize::from(self.0)]
    }

    pub fn alphabet(self) -> Alphabet {
        Alphabet::new(self.entry().letters, self.entry().ignores_accents)
    }

    /// Its name after `before`. English goes without saying.
    pub fn suffix(self, before: &str) -> String {
        if self == Self::ENGLISH { String::new() } else { format!("{before}{}", self.entry().name) }
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        Self::all().find(|it| it.entry().code.eq_ignore_ascii_case(code)).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.entry().code)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

stored_as_text!(Language);
