//! Another puzzle's word list, played through once: each word is a challenge at its own length.

use super::{Played, Slot};
use crate::games::{
    common::{ListLink, fingerprint, shelf::Shelf, text::naming},
    wordle::{Word, referee::code_in_round},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListRound {
    pub title: String,
    /// One for each word that can be played, in the order of play.
    pub slots: Vec<Slot>,
    /// Names the other words.
    pub notice: Option<String>,
}

impl ListRound {
    /// As many as a word search can list.
    const MOST_WORDS: usize = 1000;

    /// The same `seed` gives the same boards, and another gives fresh ones in another order.
    pub fn new(list: &ListLink, seed: u64) -> Self {
        let (mut slots, mut left_out) = (Vec::new(), Vec::new());
        for text in list.words.iter().take(Self::MOST_WORDS) {
            let is_kept = |c: &char| !(c.is_ascii_punctuation() || " ‘’".contains(*c));
            let Ok(word) = text.chars().filter(is_kept).collect::<String>().parse::<Word>() else {
                left_out.push(text);
                continue;
            };
            let code = code_in_round(word, seed);
            // A shuffle, for which the page need not download a random generator.
            let place = (fingerprint(&code) >> 16) % (slots.len() as u64 + 1);
            let slot = Slot::Challenge(code);
            if !slots.contains(&slot) {
                slots.insert(place as usize, slot);
            }
        }
        let notice = naming("Left out, as a word needs 4 to 8 letters", &left_out);
        Self { title: list.title.clone(), slots, notice }
    }

    /// How many of its words have been guessed.
    pub fn wins(&self, shelf: &Shelf) -> usize {
        let end = |slot: &Slot| shelf.game::<Played>(&slot.id()?)?.game.board.outcome;
        self.slots.iter().filter_map(end).filter(|end| end.won).count()
    }
}
