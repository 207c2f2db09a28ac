//! Plays the weighted coach's first suggestion against every answer of a list.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use veranda::games::wordle::{Marks, Row, Rules, Word, coach::Adviser};

#[derive(Default)]
pub struct Games {
    /// The length of each game that was won.
    pub wins: Vec<usize>,
    pub lost: Vec<Word>,
    /// The answers that some advice did not name among the words that fit.
    pub unnamed: Vec<Word>,
    pub opener: Option<Word>,
    /// What each piece of advice took, the opener's first.
    pub times: Vec<Duration>,
}

impl Games {
    pub fn play(adviser: &Adviser, rules: Rules, answers: &[Word]) -> Self {
        let mut games = Self::default();
        games.play_on(adviser, rules, &[], answers);
        games
    }

    /// A lost game counts as seven guesses.
    pub fn mean(&self) -> f64 {
        let guesses = self.wins.iter().sum::<usize>() + 7 * self.lost.len();
        guesses as f64 / (self.wins.len() + self.lost.len()) as f64
    }

    /// Games that have had the same marks get the same advice, so it is asked for once.
    fn play_on(&mut self, adviser: &Adviser, rules: Rules, rows: &[Row], answers: &[Word]) {
        let start = Instant::now();
        let advice = adviser.advise(rules, rows, 1);
        self.times.push(start.elapsed());
        self.unnamed.extend(answers.iter().filter(|it| !advice.remaining.words.contains(it)));
        let Some(guess) = advice.suggestions.first().map(|it| it.word) else {
            return self.lost.extend(answers);
        };
        assert_eq!(rules.strictness.check(rows, guess), Ok(()), "{guess} after {rows:?}");
        self.opener.get_or_insert(guess);
        let mut groups: BTreeMap<Marks, Vec<Word>> = BTreeMap::new();
        for &answer in answers {
            groups.entry(Marks::of(guess, answer)).or_default().push(answer);
        }
        for (marks, group) in groups {
            if marks.is_win() {
                self.wins.push(rows.len() + 1);
            } else {
                self.play_on(adviser, rules, &[rows, &[Row { guess, marks }]].concat(), &group);
            }
        }
    }
}

/// The original game's answers, from the reference data.
pub fn public_answers() -> Vec<Word> {
    let file = super::reference_data("wordle/answers-2315.txt");
    let text = std::fs::read_to_string(file).expect("the list is readable");
    text.split_whitespace().map(|word| word.parse().expect("a word")).collect()
}
