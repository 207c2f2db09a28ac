//! All that a board's rows say about its answer, gathered so that testing a word against 500 rows
//! costs no more than against one.

use std::ops::RangeInclusive;

use super::{Letter, Mark, Row, Word, word::letters_of};

pub(super) struct Clues {
    /// The letter of each place that has had a Hit.
    hits: [Option<Letter>; Word::MAX_LENGTH],
    /// For each letter, by its index, a bit for each place where it cannot stand.
    barred: Vec<u8>,
    /// The letters that the answer has, and how many copies of each.
    copies: Vec<(Letter, RangeInclusive<usize>)>,
}

impl Clues {
    /// The `rows` must all have been marked against one word.
    pub fn of(rows: &[Row]) -> Self {
        let tried = letters_of(rows.iter().map(|row| row.guess));
        let mut barred = vec![0; tried.last().map_or(0, |last| last.index() + 1)];
        let mut hits = [None; Word::MAX_LENGTH];
        for (place, (letter, mark)) in rows.iter().flat_map(|row| row.cells().enumerate()) {
            match mark {
                Mark::Hit => hits[place] = Some(letter),
                Mark::Present | Mark::Miss => barred[letter.index()] |= 1 << place,
            }
        }
        let mut copies = Vec::new();
        for letter in tried {
            let holders = || rows.iter().filter(|row| row.guess.count(letter) > 0);
            match holders().map(|row| row.found(letter)).max().unwrap_or(0) {
                0 => barred[letter.index()] = u8::MAX,
                all if holders().any(|row| row.caps(letter)) => copies.push((letter, all..=all)),
                least => copies.push((letter, least..=Word::MAX_LENGTH)),
            }
        }
        Self { hits, barred, copies }
    }

    /// Whether every row [allows](Row::allows) a word of the rows' length.
    pub fn allow(&self, word: Word) -> bool {
        let may_stand = |(place, &letter): (usize, &Letter)| match self.hits[place] {
            Some(hit) => letter == hit,
            None => self.barred.get(letter.index()).is_none_or(|places| places >> place & 1 == 0),
        };
        word.letters().iter().enumerate().all(may_stand)
            && self.copies.iter().all(|(letter, copies)| copies.contains(&word.count(*letter)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clues_allow_exactly_what_their_rows_allow() {
        let spell = |number: usize| [27, 9, 3, 1].map(|place| ["A", "Ж", "Ω"][number / place % 3]);
        let words: Vec<Word> = (0..81).map(|n| spell(n).concat().parse().unwrap()).collect();
        for (index, &answer) in words.iter().enumerate() {
            for (step, &guess) in words.iter().enumerate() {
                let both =
                    [guess, words[(7 * index + 5 * step) % 81]].map(|it| Row::of(it, answer));
                for rows in [&both[..1], &both[..]] {
                    let clues = Clues::of(rows);
                    let agrees = |&word: &Word| rows.iter().all(|row| row.allows(word));
                    assert!(
                        words.iter().all(|word| clues.allow(*word) == agrees(word)),
                        "{rows:?}"
                    );
                }
            }
        }
    }
}
