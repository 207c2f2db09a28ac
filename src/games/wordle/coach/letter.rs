//! The hint that gives a letter, not a word.

use serde::{Deserialize, Serialize};

use super::{LENGTH, clues::hits};
use crate::games::wordle::{Row, Word};

/// A letter worth trying.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct UsefulLetter {
    pub letter: char,
    /// Where to try it, from 1, when the words have no untried letter.
    pub place: Option<u8>,
    /// How many of the remaining words have it.
    pub words: u32,
}

impl UsefulLetter {
    /// The untried letter that comes nearest to halving `candidates`, or else such a letter in an
    /// open place.
    pub(super) fn among(candidates: &[Word], rows: &[Row]) -> Option<Self> {
        let count = |letter: u8, place: Option<usize>| {
            let has = |word: &&Word| match place {
                Some(place) => word.letters()[place] == letter,
                None => word.count(letter) > 0,
            };
            let words = candidates.iter().filter(has).count() as u32;
            let place = place.map(|place| place as u8 + 1);
            (words > 0).then_some(Self { letter: letter.into(), place, words })
        };
        let evenness = |it: &Self| (it.words.min(candidates.len() as u32 - it.words), it.words);
        let untried = (b'A'..=b'Z').filter(|&l| rows.iter().all(|row| row.guess.count(l) == 0));
        untried.filter_map(|letter| count(letter, None)).max_by_key(evenness).or_else(|| {
            let hits = hits(rows);
            let open = (0..LENGTH).filter(|&place| hits[place].is_none());
            let placed = open.flat_map(|place| (b'A'..=b'Z').map(move |letter| (letter, place)));
            placed.filter_map(|(letter, place)| count(letter, Some(place))).max_by_key(evenness)
        })
    }
}
