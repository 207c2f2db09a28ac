//! Searches a grid for what must not be in it.

use super::layout::Layout;
use crate::games::words::{Casing, Finder, Letter, Span, Word};

/// Model-labelled. A stem stands for its longer forms, which contain it.
const OBSCENITIES: &str = include_str!("obscenities.txt");

/// What the filler never spells.
pub fn obscenities() -> impl Iterator<Item = &'static str> {
    OBSCENITIES.split_whitespace()
}

/// A listed word that occurs a second time, or an obscenity.
pub(super) struct Stray<'a> {
    pub(super) word: &'a Word,
    pub(super) span: Span,
}

/// Which listed words may occur more than once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repeats {
    None,
    OfTwoLetters,
}

pub(super) struct Guard {
    /// The listed words, then the obscenities.
    words: Vec<Word>,
    finder: Finder,
}

impl Guard {
    pub(super) fn new(listed: &[Word]) -> Self {
        let banned = obscenities().filter_map(|text| Word::spell(text, Casing::default()).ok());
        let words: Vec<Word> = listed.iter().cloned().chain(banned).collect();
        Self { finder: Finder::new(&words), words }
    }

    /// Every run of `cells`, in any of the 8 directions, that spells a placed word or an obscenity
    /// and does not lie within one placed word.
    pub(super) fn strays(
        &self,
        cells: &[Letter],
        layout: &Layout,
        repeats: Repeats,
    ) -> Vec<Stray<'_>> {
        let mut strays = Vec::new();
        self.finder.scan_cells(cells, layout.width(), |number, span| {
            let is_left_out = layout.spans().get(number) == Some(&None);
            let mut placed = layout.owners(span.start()).filter_map(|word| layout.spans()[word]);
            let may_repeat = repeats == Repeats::OfTwoLetters && span.length() == 2;
            if !is_left_out && !may_repeat && !placed.any(|placed| placed.contains(span)) {
                strays.push(Stray { word: &self.words[number], span });
            }
        });
        strays
    }
}
