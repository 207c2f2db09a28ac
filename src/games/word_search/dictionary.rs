//! The English dictionary.

use serde::{Deserialize, Serialize};

use super::{Casing, SHORTEST_WORD, Word};

/// Words in lower case, one a line.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dictionary(String);

impl Dictionary {
    pub fn new(text: &str) -> Self {
        Self(format!("\n{}\n", text.replace('\r', "")))
    }

    /// A scan of the text takes about a millisecond, which is less than building a set would.
    pub fn contains(&self, word: &Word) -> bool {
        !word.is_empty() && self.0.contains(&format!("\n{word}\n").to_ascii_lowercase())
    }

    pub(super) fn words(&self) -> impl Iterator<Item = Word> {
        let words = self.0.lines().filter_map(|line| Word::spell(line, Casing::default()).ok());
        words.filter(|word| word.len() >= SHORTEST_WORD)
    }
}
