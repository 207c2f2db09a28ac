//! Tells a word list from more rows, or words from a phrase, by looking for them in the matrix.

use std::rc::Rc;

use crate::games::word_search::{Grid, Index, Rules, SHORTEST_WORD, Word};

pub(super) struct Lookup(Index);

impl Lookup {
    pub(super) fn new(grid: Rc<Grid>) -> Self {
        Self(Index::new(grid))
    }

    fn holds(&self, text: &str) -> bool {
        let rules = Rules { all_directions: true, joker: false, dictionary_only: false };
        let word = Word::spell(text, self.0.grid().casing()).unwrap_or_default();
        word.len() >= SHORTEST_WORD && self.0.find(&word, rules).is_some()
    }

    /// Whether at least half of the first few `texts` are in the matrix.
    pub(super) fn holds_most<'a>(&self, texts: impl Iterator<Item = &'a str>) -> bool {
        let found: Vec<bool> = texts.take(20).map(|text| self.holds(text)).collect();
        2 * found.iter().filter(|&&is_found| is_found).count() >= found.len().max(1)
    }

    /// Whether `text` is several words with only spaces between, as opposed to `ice cream`.
    pub(super) fn is_several_words(&self, text: &str) -> bool {
        text.contains(' ') && !self.holds(text) && self.holds_most(text.split_whitespace())
    }
}
