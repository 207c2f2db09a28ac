//! Every word of the dictionary that a grid holds.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Axis, Cell, Dictionary, Find, Finder, Grid, Index, Rules, SHORTEST_WORD, Span, Verdict, Word,
};

/// Every dictionary word that a hunt would accept in a grid, highest score first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    pub verdicts: Vec<Verdict>,
}

impl Survey {
    /// `progress` is told how many words of how many are done.
    pub fn new(
        index: &Index,
        rules: Rules,
        dictionary: &Dictionary,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Self {
        let longest = index.grid().width().max(index.grid().height());
        let words: Vec<Word> = dictionary.words(SHORTEST_WORD..=longest).collect();
        let total = words.len();
        let mut verdicts = Vec::new();
        let places = exact_places(index.grid(), rules, &words);
        for (done, (word, exact)) in words.into_iter().zip(places).enumerate() {
            let with_joker = || rules.joker.then(|| index.find_with_joker(&word)).flatten();
            if let Some(find) = exact.map(Find::exact).or_else(with_joker) {
                verdicts.push(Verdict { word, find: Some(find) });
            }
            if done % 4096 == 0 {
                progress(done, total);
            }
        }
        verdicts.sort_by_key(|verdict| -verdict.points());
        Self { verdicts }
    }

    /// Only the word that a hint points at: the first of a whole survey that needs no joker and
    /// was not `played`.
    pub fn for_hint(grid: &Grid, rules: Rules, dictionary: &Dictionary, played: &[Word]) -> Self {
        // A large grid holds long words, which are quick to find and outscore all short ones.
        const LONG: usize = 6;
        let longest = grid.width().max(grid.height());
        let best_of = |lengths: RangeInclusive<usize>| {
            let words: Vec<Word> = dictionary.words(lengths).collect();
            let places = exact_places(grid, rules, &words);
            let found = words
                .into_iter()
                .zip(places)
                .filter(|it| it.1.is_some() && !played.contains(&it.0));
            let verdicts = found.map(|(word, span)| Verdict { word, find: span.map(Find::exact) });
            verdicts.min_by_key(|verdict| -verdict.points())
        };
        let short_at_most = |axis: &Axis| {
            let length = grid.longest_line(*axis).min(LONG - 1);
            Span::new(Cell { row: 0, column: length }, axis.forwards(), length)
                .map(|it| Find::exact(it).points())
        };
        let to_beat = rules.axes().iter().filter_map(short_at_most).max();
        let long = best_of(LONG..=longest).filter(|verdict| Some(verdict.points()) > to_beat);
        Self { verdicts: long.or_else(|| best_of(SHORTEST_WORD..=longest)).into_iter().collect() }
    }

    /// The score of a player who names each of these words and no other.
    pub fn best_score(&self) -> i64 {
        self.verdicts.iter().map(Verdict::points).sum()
    }

    /// The words that need the joker, or those that do not.
    pub fn words(&self, joker: bool) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(move |verdict| verdict.joker().is_some() == joker)
    }
}

/// For each word, the place that [`Index::find`] would choose without the joker.
fn exact_places(grid: &Grid, rules: Rules, words: &[Word]) -> Vec<Option<Span>> {
    let order = |span: Span| (span.direction().axis(), span.direction(), span.forwards().start());
    let mut places = vec![None; words.len()];
    Finder::new(words).scan(grid, |word, span| {
        let is_earlier = places[word].is_none_or(|best| order(span) < order(best));
        if is_earlier && rules.axes().contains(&span.direction().axis()) {
            places[word] = Some(span);
        }
    });
    places
}
