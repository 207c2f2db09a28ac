//! Tells a word list from more rows, or words from a phrase, by looking for them in the matrix.

use std::{cell::Cell, rc::Rc};

use crate::games::words::{Grid, Index, Rules, SHORTEST_WORD, Word};

/// How many cells, times letters, one matrix is searched for. Real files need a tiny part of it;
/// past it nothing more is found, so a phrase stays whole.
const EFFORT: u64 = 4_000_000_000;

pub(super) struct Lookup {
    index: Index,
    effort_left: Cell<u64>,
}

impl Lookup {
    pub(super) fn new(grid: Rc<Grid>) -> Self {
        Self { index: Index::new(grid), effort_left: Cell::new(EFFORT) }
    }

    fn holds(&self, text: &str) -> bool {
        let rules = Rules { all_directions: true, joker: false, dictionary_only: false };
        let grid = self.index.grid();
        let word = Word::spell(text, grid.casing()).unwrap_or_default();
        let effort = grid.cells().len() as u64 * word.len() as u64;
        self.effort_left.update(|left| left.saturating_sub(effort));
        word.len() >= SHORTEST_WORD
            && self.effort_left.get() > 0
            && self.index.find(&word, rules).is_some()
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
