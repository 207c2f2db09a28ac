//! The top of the search, which ranks guesses and reports its progress.

use std::rc::Rc;

use super::{Cost, attempt::Move, codes::Codes, search::Search};
use crate::games::wordle::Word;

/// Guesses with their exact costs, the cheapest first.
type Ranking = [(Word, Cost)];

/// The search for a position's best guesses. Later calls reuse what earlier ones learnt.
pub struct Prover {
    pub(super) codes: Rc<Codes>,
    pub(super) search: Search,
    /// The most promising first.
    pub(super) moves: Vec<Move>,
    pub(super) rounds: usize,
}

impl Prover {
    /// The `count` cheapest guesses with their exact costs; a candidate goes before its equals. A
    /// guess may be left out when another tells all that it does.
    ///
    /// `progress` is told the best so far, and how much of how much is done.
    pub fn best(
        &mut self,
        count: usize,
        progress: &mut dyn FnMut(&Ranking, usize, usize),
    ) -> Vec<(Word, Cost)> {
        let mut best: Vec<(Word, Cost)> = Vec::new();
        let mut ranks: Vec<(Cost, bool)> = Vec::new();
        for (done, &next) in self.moves.iter().enumerate() {
            let (worst, cannot_win) =
                ranks.get(count.max(1) - 1).copied().unwrap_or((Cost::UNBOUNDED, false));
            if next.floor > worst {
                break;
            }
            let limit = if next.may_win && cannot_win { worst + Cost::ONE_GUESS } else { worst };
            if next.floor >= limit {
                continue;
            }
            let open = self.moves.partition_point(|other| other.floor <= worst);
            progress(&best, done, open);
            let cost = self.search.solve_after(next, self.rounds, limit);
            if cost < limit {
                let place = ranks.partition_point(|&rank| rank <= (cost, !next.may_win));
                ranks.insert(place, (cost, !next.may_win));
                best.insert(place, (self.codes.word(next.word), cost));
                ranks.truncate(count);
                best.truncate(count);
            }
        }
        best
    }
}
