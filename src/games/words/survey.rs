//! Every word of the dictionary that a grid holds.

use serde::{Deserialize, Serialize};

use super::{Dictionary, Find, Finder, Index, Rules, Span, Verdict, Word};

/// Every dictionary word that a hunt would accept in a grid, highest score first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
        let words: Vec<Word> = dictionary.words().filter(|word| word.len() <= longest).collect();
        let total = words.len();
        let mut verdicts = Vec::new();
        let places = exact_places(index, rules, &words);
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
fn exact_places(index: &Index, rules: Rules, words: &[Word]) -> Vec<Option<Span>> {
    let order = |span: Span| (span.direction().axis(), span.direction(), span.forwards().start());
    let mut places = vec![None; words.len()];
    Finder::new(words).scan(index.grid(), |word, span| {
        let is_earlier = places[word].is_none_or(|best| order(span) < order(best));
        if is_earlier && rules.axes().contains(&span.direction().axis()) {
            places[word] = Some(span);
        }
    });
    places
}
