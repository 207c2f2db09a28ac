//! The hint that gives a letter, not a word.

use super::{LENGTH, Remaining, UsefulLetter, clues::hits, fitting::Fitting};
use crate::games::{
    common::text::grouped,
    wordle::{Letter, Word, word::letters_of},
};

impl UsefulLetter {
    /// The untried letter that comes nearest to halving the words' weight, or else such a letter in
    /// an open place.
    pub(super) fn among(fitting: &Fitting) -> Option<Self> {
        let (rows, all) = (fitting.rows, fitting.weight());
        let count = |letter: Letter, place: Option<usize>| {
            let has = |(word, _): &&(Word, u32)| match place {
                Some(place) => word.letters()[place] == letter,
                None => word.letters().contains(&letter),
            };
            let holders = fitting.words.iter().filter(has);
            let (words, weight) = holders.fold((0, 0), |(n, sum), it| (n + 1, sum + it.1));
            let place = place.map(|place| place as u8 + 1);
            (words > 0).then_some((weight, Self { letter: letter.into(), place, words }))
        };
        let evenness = |&(weight, _): &(u32, Self)| (weight.min(all - weight), weight);
        let letters = letters_of(fitting.words.iter().map(|it| it.0));
        let untried =
            letters.iter().copied().filter(|&l| rows.iter().all(|row| row.guess.count(l) == 0));
        let best =
            untried.filter_map(|letter| count(letter, None)).max_by_key(evenness).or_else(|| {
                let hits = hits(rows);
                let open = (0..LENGTH).filter(|&place| hits[place].is_none());
                let placed =
                    open.flat_map(|place| letters.iter().map(move |&letter| (letter, place)));
                placed.filter_map(|(letter, place)| count(letter, Some(place))).max_by_key(evenness)
            });
        best.map(|(_, letter)| letter)
    }

    /// Which of the words have it. It speaks of the answer only where that must be among them.
    pub fn holders(self, remaining: &Remaining) -> String {
        match self.words {
            _ if remaining.count == 1 && remaining.is_certain() => "The word has it.".to_owned(),
            _ if remaining.count == 1 => "That dictionary word has it.".to_owned(),
            words if words == remaining.count => "All of them have it.".to_owned(),
            1 => "One of them has it.".to_owned(),
            words => format!("{} of them have it.", grouped(words.into())),
        }
    }
}
