//! Perfect play written out: the guesses that find each answer.

use super::{
    Cost, Position,
    lanes::{self, Letters},
    search::Search,
};
use crate::games::wordle::Word;

impl Position {
    /// For each candidate, the guesses of perfect play after `opener`, which end with it.
    ///
    /// `None` when a game must be lost, or when a group is too large to search. `progress` is told
    /// how much of how much is done.
    pub fn strategy(
        &self,
        opener: Word,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Vec<Vec<Word>>> {
        let mut lines = Vec::with_capacity(self.candidates.len());
        let mut report = |lines: &[_]| progress(lines.len(), self.candidates.len());
        self.play(self.codes.known(opener)?, &[], &mut lines, &mut report)?;
        lines.sort_unstable_by_key(|line| line.last().copied());
        Some(lines)
    }

    /// Adds the lines that go on from the guesses `before` with `guess`.
    fn play(
        &self,
        guess: Letters,
        before: &[Word],
        lines: &mut Vec<Vec<Word>>,
        report: &mut dyn FnMut(&[Vec<Word>]),
    ) -> Option<()> {
        let (line, rounds) =
            ([before, &[self.codes.word(guess)]].concat(), self.rounds.checked_sub(1)?);
        if self.candidates.contains(&guess) {
            lines.push(line.clone());
            report(lines);
        }
        for candidates in self.groups(guess) {
            let code = lanes::reply(guess, candidates[0]);
            let guesses = self.guesses.after(self.strictness, guess, code);
            let next = Self {
                codes: self.codes.clone(),
                candidates,
                guesses,
                strictness: self.strictness,
                rounds,
            };
            next.play(next.sure_guess()?, &line, lines, report)?;
        }
        Some(())
    }

    /// A cheapest guess among those that lose no game.
    fn sure_guess(&self) -> Option<Letters> {
        if self.candidates.len() <= 2 || self.rounds <= 1 {
            return self.candidates.first().copied();
        }
        if !self.can_be_searched() {
            return None;
        }
        let mut search = Search::new(&self.candidates, &self.guesses.words, self.strictness);
        let cost = search.solve(self.rounds, Cost::ONE_LOSS);
        let limit = (cost < Cost::ONE_LOSS).then_some(cost + Cost::ONE_GUESS)?;
        let mut moves = search.first_moves(self.rounds, limit).into_iter();
        moves.find(|&next| search.solve_after(next, self.rounds, limit) < limit).map(|it| it.word)
    }
}
