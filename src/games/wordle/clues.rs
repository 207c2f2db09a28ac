//! All that a board's rows say about its answer, gathered so that testing a word against 500 rows
//! costs no more than against one.

use std::ops::RangeInclusive;

use super::{Mark, Row, Word};

pub(super) struct Clues {
    /// For each place, a bit for each letter that may stand there.
    places: [u32; Word::MAX_LENGTH],
    /// The letters that the answer has, and how many copies of each.
    copies: Vec<(u8, RangeInclusive<usize>)>,
}

impl Clues {
    /// The `rows` must all have been marked against one word.
    pub fn of(rows: &[Row]) -> Self {
        let mut places = [u32::MAX; Word::MAX_LENGTH];
        let mut counts = [(0, Word::MAX_LENGTH); 26];
        for row in rows {
            for (allowed, (letter, mark)) in places.iter_mut().zip(row.cells()) {
                *allowed &= if mark == Mark::Hit { bit(letter) } else { !bit(letter) };
                let ((least, most), found) =
                    (&mut counts[usize::from(letter - b'A')], row.found(letter));
                *least = found.max(*least);
                if mark == Mark::Miss {
                    *most = found;
                }
            }
        }
        let mut copies = Vec::new();
        for (letter, (least, most)) in (b'A'..=b'Z').zip(counts) {
            if most == 0 {
                places = places.map(|allowed| allowed & !bit(letter));
            } else if least > 0 {
                copies.push((letter, least..=most));
            }
        }
        Self { places, copies }
    }

    /// Whether every row [allows](Row::allows) a word of the rows' length.
    pub fn allow(&self, word: Word) -> bool {
        word.letters().iter().zip(self.places).all(|(&letter, allowed)| allowed & bit(letter) != 0)
            && self.copies.iter().all(|(letter, copies)| copies.contains(&word.count(*letter)))
    }
}

fn bit(letter: u8) -> u32 {
    1 << (letter - b'A')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clues_allow_exactly_what_their_rows_allow() {
        let spell = |number: usize| [27, 9, 3, 1].map(|place| ["A", "B", "C"][number / place % 3]);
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
