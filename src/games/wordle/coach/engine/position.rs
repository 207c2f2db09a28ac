//! The engine's front door: a moment in a game, and what can be proved about it.

use std::{collections::HashSet, rc::Rc};

use rustc_hash::FxBuildHasher;

use super::{
    Cost, Estimate, Prover,
    attempt::Move,
    codes::Codes,
    estimate::{self, GroupCosts},
    forced::Forcer,
    lanes::{self, CODES, Instructions, Letters},
    pool::Pool,
    search::Search,
};
use crate::games::wordle::{Host, Marks, Row, Rules, Strictness, Word};

/// The most replies, one byte each, that a search may tabulate.
const LARGEST_TABLE: usize = 48 << 20;

/// The most replies that a ranking works out. Beyond it, a sample of the candidates stands in.
const LARGEST_RANKING: usize = 64 << 20;

/// Stands for no limit: a sensible line rules out a candidate in every round.
const ENDLESS: usize = u16::MAX as usize;

/// What a player knows before a guess.
#[derive(Clone)]
pub struct Position {
    pub(super) codes: Rc<Codes>,
    /// Sorted.
    pub(super) candidates: Vec<Letters>,
    /// The allowed guesses, the answer list first so that familiar words win ties.
    pub(super) guesses: Rc<Pool>,
    pub(super) strictness: Strictness,
    /// How many guesses are left.
    pub(super) rounds: usize,
}

impl Position {
    /// The position after `rows`. Words that do not have five letters are ignored, and so are
    /// answers beyond the first 65,535.
    pub fn new(answers: &[Word], dictionary: &[Word], rules: Rules, rows: &[Row]) -> Self {
        let answers = &answers[..answers.len().min(u16::MAX.into())];
        let codes = Codes::of(answers.iter().chain(dictionary).copied(), CODES as u8);
        let letters = |word: &Word| codes.known(*word);
        let agrees = |word: &&Word| rows.iter().all(|row| row.allows(**word));
        let mut candidates: Vec<Letters> =
            answers.iter().filter(agrees).filter_map(letters).collect();
        candidates.sort_unstable();
        candidates.dedup();

        let mut seen = HashSet::with_capacity_and_hasher(dictionary.len(), FxBuildHasher);
        let allowed = |word: &&Word| rules.strictness.check(rows, **word).is_ok();
        let guesses = answers.iter().chain(dictionary).filter(allowed).filter_map(letters);
        Self {
            candidates,
            guesses: Rc::new(Pool::new(guesses.filter(|&word| seen.insert(word)).collect())),
            strictness: rules.strictness,
            rounds: rules.rounds.limit().map_or(ENDLESS, |limit| limit.saturating_sub(rows.len())),
            codes: codes.into(),
        }
    }

    /// The words that may still be the answer, in alphabetical order.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Word> {
        self.candidates.iter().map(|&letters| self.codes.word(letters))
    }

    pub fn allows(&self, guess: Word) -> bool {
        self.codes.known(guess).is_some_and(|guess| self.guesses.words.contains(&guess))
    }

    /// How many guesses are allowed.
    pub fn allowed(&self) -> usize {
        self.guesses.words.len()
    }

    /// Whether any guess is left to make, and any word to find.
    pub fn is_open(&self) -> bool {
        self.rounds > 0 && !self.candidates.is_empty()
    }

    /// The `count` guesses with the best estimates, among those that tell something or may win.
    pub fn ranking(&self, count: usize) -> Vec<(Word, Estimate)> {
        self.ranking_with(count, Instructions::Vector)
    }

    pub fn ranking_with(&self, count: usize, instructions: Instructions) -> Vec<(Word, Estimate)> {
        let rank = |pool: &Pool, words: &[Letters]| estimate::rank(pool, words, instructions);
        let last_chance = (self.rounds <= 1).then(|| Pool::new(self.candidates.clone()));
        let pool = last_chance.as_ref().unwrap_or(&self.guesses);
        let stride =
            self.candidates.len().div_ceil((LARGEST_RANKING / pool.words.len().max(1)).max(1));
        let mut ranking = if stride > 1 {
            let sample: Vec<Letters> = self.candidates.iter().copied().step_by(stride).collect();
            let shortlist = rank(pool, &sample).into_iter().take(count.max(256));
            rank(&Pool::new(shortlist.map(|pair| pair.0).collect()), &self.candidates)
        } else {
            rank(pool, &self.candidates)
        };
        ranking.truncate(count);
        ranking.retain(|&(guess, _)| self.is_useful(guess));
        ranking.into_iter().map(|(guess, estimate)| (self.codes.word(guess), estimate)).collect()
    }

    /// What tests check [`Self::ranking`] against, marking one pair of words at a time.
    pub fn plain_ranking(&self, count: usize) -> Vec<(Word, Estimate)> {
        let estimate = self.plain_estimator();
        let guesses = self.guesses.words.iter().map(|&letters| self.codes.word(letters));
        let mut ranking: Vec<_> = guesses.map(|guess| (guess, estimate(guess))).collect();
        ranking.sort_by_key(|&(_, estimate)| estimate);
        ranking.truncate(count);
        ranking
    }

    /// The estimate of one five-letter guess, which need not be an allowed word.
    pub fn estimate(&self, guess: Word) -> Estimate {
        self.plain_estimator()(guess)
    }

    fn plain_estimator(&self) -> impl Fn(Word) -> Estimate {
        let costs = GroupCosts::up_to(self.candidates.len());
        let candidates: Vec<Word> = self.candidates().collect();
        move |guess| {
            let mut histogram = [0; 256];
            for &answer in &candidates {
                histogram[usize::from(Marks::of(guess, answer).code() as u8)] += 1;
            }
            costs.estimate(&histogram)
        }
    }

    /// Whether the search for the best guess fits in memory.
    pub fn can_be_searched(&self) -> bool {
        self.fits(&self.candidates)
    }

    /// The most candidates with which it does.
    pub fn most_searchable(&self) -> usize {
        if self.codes.overflows { 0 } else { LARGEST_TABLE / self.guesses.words.len().max(1) }
    }

    /// Whether the searches after `guess` fit in memory.
    pub fn can_be_searched_after(&self, guess: Word) -> bool {
        let groups = self.codes.guess(guess).map(|guess| self.groups(guess));
        groups.is_some_and(|groups| groups.iter().all(|group| self.fits(group)))
    }

    /// The exact cost of perfect play after `guess`, which need not be an allowed word.
    ///
    /// `None` when it is not below `limit`, or when a group is too large to search. `progress` is
    /// told how much of how much is done.
    pub fn cost_after(
        &self,
        guess: Word,
        limit: Cost,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Cost> {
        let (guess, rounds) = (self.codes.guess(guess)?, self.rounds.checked_sub(1)?);
        let groups = self.groups(guess);
        if groups.last().is_some_and(|largest| !self.fits(largest)) {
            return None;
        }
        let effort = |group: &Vec<Letters>| group.len().pow(2) / 16;
        let (mut done, work) = (0, groups.iter().map(effort).sum());
        let floors = groups.iter().map(|group| Cost::floor(group.len(), rounds));
        let mut total = Cost::new(0, self.candidates.len()) + floors.sum();
        for group in groups.iter().filter(|group| group.len() > 2 && rounds > 1) {
            progress(done, work);
            let others = total - Cost::floor(group.len(), rounds);
            let guesses = self.guesses.after(self.strictness, guess, lanes::reply(guess, group[0]));
            total = others + self.search(group, &guesses).solve(rounds, limit - others);
            if total >= limit {
                break;
            }
            done += effort(group);
        }
        (total < limit).then_some(total)
    }

    /// Prepares the search for the best guesses. `None` when the position is over, or too large.
    pub fn prover(&self) -> Option<Prover> {
        if !self.is_open() || !self.can_be_searched() {
            return None;
        }
        let mut search = self.search(&self.candidates, &self.guesses);
        let mut moves = search.first_moves(self.rounds, Cost::UNBOUNDED);
        let is_candidate = |next: &Move| self.candidates.binary_search(&next.word).is_ok();
        moves.retain(|next| next.may_win || (self.rounds > 1 && !is_candidate(next)));
        Some(Prover { codes: self.codes.clone(), search, moves, rounds: self.rounds })
    }

    /// A short win against a deterministic `host`, found at once. Rounds are not counted.
    pub fn quick_win(&self, host: Host) -> Vec<Word> {
        let line = Forcer::new(host, self.strictness).greedy(&self.candidates, &self.guesses);
        self.words(line)
    }

    /// The shortest win against a deterministic `host`, if any has fewer than `known` guesses.
    pub fn shorter_win(
        &self,
        host: Host,
        known: usize,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Vec<Word>> {
        let mut forcer = Forcer::new(host, self.strictness);
        let line = forcer.shorter(&self.candidates, &self.guesses, known, progress)?;
        Some(self.words(line))
    }

    fn fits(&self, candidates: &[Letters]) -> bool {
        (1..=self.most_searchable()).contains(&candidates.len())
    }

    fn words(&self, line: Vec<Letters>) -> Vec<Word> {
        line.into_iter().map(|letters| self.codes.word(letters)).collect()
    }

    fn search(&self, candidates: &[Letters], guesses: &Pool) -> Search {
        Search::new(candidates, &guesses.words, self.strictness)
    }

    /// The candidates that are left by each reply to `guess` but the win, the fewest first.
    pub(super) fn groups(&self, guess: Letters) -> Vec<Vec<Letters>> {
        let mut groups = vec![Vec::new(); lanes::WIN.into()];
        for &candidate in &self.candidates {
            if let Some(group) = groups.get_mut(usize::from(lanes::reply(guess, candidate))) {
                group.push(candidate);
            }
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(Vec::len);
        groups
    }

    fn is_useful(&self, guess: Letters) -> bool {
        let mut codes = self.candidates.iter().map(|&answer| lanes::reply(guess, answer));
        codes.next().is_some_and(|first| first == lanes::WIN || codes.any(|code| code != first))
    }
}
