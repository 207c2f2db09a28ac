//! The search for the best first guesses, cut into shares that any thread can take.

use std::cmp::Reverse;

use super::{Cost, Position, attempt::Move, search::Search};
use crate::games::wordle::Word;

/// Enough openers for a survey to pay, and few enough that all threads end together.
const SHARE: usize = 256;

/// A favourite takes as long as dozens of other openers.
const SHARE_OF_FAVOURITES: usize = 8;

/// One thread's search. Later shares reuse what earlier ones taught it.
pub struct Openers {
    position: Position,
    search: Search,
}

impl Openers {
    /// Every guess that is worth a round, in shares. The first `heats` of them hold the favourites:
    /// the guesses with the best estimates, whose costs set the limit for the rest.
    pub fn shares(position: &Position, heats: usize) -> Vec<Vec<Word>> {
        let ranking = position.ranking(usize::MAX).into_iter();
        let mut openers: Vec<Word> = ranking.map(|(opener, _)| opener).collect();
        let mut rest = openers.split_off(openers.len().min(heats * SHARE_OF_FAVOURITES));
        // Openers with the same common letters leave many of the same groups.
        let mut counts = [0_u32; 256];
        position.candidates.iter().flatten().for_each(|&letter| counts[usize::from(letter)] += 1);
        rest.sort_by_cached_key(|opener| {
            let commonness = |&letter: &u8| Reverse(counts[usize::from(letter)]);
            let mut key: Vec<_> =
                position.codes.guess(*opener).iter().flatten().map(commonness).collect();
            key.sort_unstable();
            key
        });
        let shares = openers.chunks(SHARE_OF_FAVOURITES).chain(rest.chunks(SHARE));
        shares.map(<[Word]>::to_vec).collect()
    }

    /// `None` when the position is over, or too large.
    pub fn new(position: Position) -> Option<Self> {
        let Position { candidates, guesses, strictness, .. } = &position;
        let search = (position.is_open() && position.can_be_searched())
            .then(|| Search::new(candidates, &guesses.words, *strictness))?;
        Some(Self { position, search })
    }

    /// Tells `found` of each opener of a share that costs less than the limit, with whether it may
    /// win at once, and gets a new limit.
    pub fn prove(
        &mut self,
        share: &[Word],
        limit: Cost,
        found: &mut dyn FnMut(Word, Cost, bool) -> Cost,
    ) {
        let Position { codes, candidates, rounds, .. } = &self.position;
        let floor = Cost::floor(candidates.len(), *rounds);
        let may_win = |word| candidates.binary_search(&word).is_ok();
        let as_move = |word| Move { word, may_win: may_win(word), floor, column: None };
        let moves: Vec<Move> =
            share.iter().filter_map(|&word| codes.known(word)).map(as_move).collect();
        self.search.solve_after_each(&moves, *rounds, limit, &mut |next, cost| {
            found(codes.word(next.word), cost, next.may_win)
        });
    }
}
