//! Play when every dictionary word may be the answer, and some are likelier than others.
//!
//! Nothing here is proved. The guesses with the best estimates are each played out against every
//! word that fits, with the best estimate for each later guess. It needs no vector instructions,
//! and no arithmetic that differs between machines.

use std::{array, ops::Add};

use super::{
    codes::Codes,
    estimate::GroupCosts,
    lanes::{self, REPLIES, WIN},
};
use crate::games::wordle::{Row, Rules, Strictness, Word};

/// A lost game is as bad as this many more guesses. With no bound, the rarest plural would outweigh
/// every everyday word.
const LOSS: u64 = 30;

/// Another game may refuse a word that weighs less, so it is suggested only for its chance to win.
const FAMILIAR: u32 = 3;

/// When more words fit, as before the first guess, this many of the likeliest stand for them all.
const MOST_ANSWERS: usize = 3400;

/// How many pairs of a guess and an answer are marked to rank the guesses of a position.
const MARKED_NOW: usize = 400_000;

/// The fewest guesses that are estimated for it, however many words fit.
const ESTIMATED_NOW: usize = 400;

/// In a game that is played out, so many fitting words and so many others are estimated.
const ESTIMATED_LATER: usize = 24;

/// Those others come from this many of the commonest words.
const KNOWN_LATER: usize = 3000;

/// How the games go, each counted as often as its answer's weight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Forecast {
    /// The guesses made, in thousandths. A lost game counts as one guess more than its rounds.
    pub thousandths: u64,
    /// The weight of the answers that are not found in time.
    pub lost: u64,
}

impl Forecast {
    fn of(guesses: u64, lost: u64) -> Self {
        Self { thousandths: 1000 * guesses, lost }
    }

    /// Lower is better.
    pub fn cost(self) -> u64 {
        self.thousandths + 1000 * LOSS * self.lost
    }
}

impl Add for Forecast {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { thousandths: self.thousandths + other.thousandths, lost: self.lost + other.lost }
    }
}

/// A word, laid out so that marking it takes five look-ups.
struct Entry {
    word: Word,
    weight: u32,
    /// For each letter of the alphabet, a bit for each place that has it.
    places: [u8; 32],
    /// The letter of each place with its `places`, which are zero for a later copy.
    pieces: [(u8, u8); 5],
}

impl Entry {
    fn new(word: Word, weight: u32, codes: &Codes) -> Option<Self> {
        let (letters, mut places) = (codes.guess(word)?, [0_u8; 32]);
        for (place, letter) in letters.into_iter().enumerate() {
            places[usize::from(letter)] |= 1 << place;
        }
        let piece = |place: usize| {
            let own = places[usize::from(letters[place])];
            (letters[place], if own.trailing_zeros() as usize == place { own } else { 0 })
        };
        Some(Self { word, weight, places, pieces: array::from_fn(piece) })
    }
}

/// Words, the likeliest first.
type Words<'a> = [&'a Entry];

/// A dictionary with its weights, ready for any position.
pub struct WeightedWords {
    codes: Codes,
    /// The likeliest first, and then in alphabetical order.
    entries: Vec<Entry>,
    /// What one letter adds to a reply's number, by its places in the guess and in the answer.
    marks: [[u8; 32]; 32],
    costs: GroupCosts,
}

impl WeightedWords {
    /// `words` are in alphabetical order. Those that do not have five letters are ignored. They
    /// have at most 30 different letters, as a built-in language does.
    pub fn new(words: &[(Word, u16)]) -> Self {
        let key = |(index, &(_, weight)): (usize, &(Word, u16))| keyed((!weight).into(), index);
        let order = lowest(words.iter().enumerate().map(key).collect(), words.len());
        let codes = Codes::of(words.iter().map(|it| it.0), 32);
        let entry = |index: usize| Entry::new(words[index].0, words[index].1.max(1).into(), &codes);
        let alone = |places: usize, blank| array::from_fn(|at| [blank, b'A'][places >> at & 1]);
        let mark = |guess, answer| lanes::reply(alone(guess, 0), alone(answer, 1));
        Self {
            entries: order.filter_map(entry).collect(),
            marks: array::from_fn(|guess| array::from_fn(|answer| mark(guess, answer))),
            costs: GroupCosts::up_to(words.len() + 1),
            codes,
        }
    }

    pub fn after(&self, rules: Rules, rows: &[Row]) -> WeightedPosition<'_> {
        let mut fitting: Vec<&Entry> = self.entries.iter().collect();
        for row in rows {
            let guess = Entry::new(row.guess, 0, &self.codes);
            let reply = |answer| guess.as_ref().map(|guess| self.reply(guess, answer) as u16);
            fitting.retain(|answer| reply(answer) == Some(row.marks.code()));
        }
        let is_allowed = |entry: &&Entry| rules.strictness.check(rows, entry.word).is_ok();
        let familiar = self.entries.iter().take_while(|entry| entry.weight >= FAMILIAR);
        WeightedPosition {
            words: self,
            fitting,
            allowed: familiar.filter(is_allowed).collect(),
            strictness: rules.strictness,
            rounds: rules.rounds.limit().map_or(usize::MAX, |it| it.saturating_sub(rows.len())),
        }
    }

    #[inline(always)]
    fn reply(&self, guess: &Entry, answer: &Entry) -> usize {
        let [a, b, c, d, e] = guess.pieces;
        let part = |(letter, places): (u8, u8)| {
            let held = answer.places[usize::from(letter % 32)];
            usize::from(self.marks[usize::from(places % 32)][usize::from(held % 32)])
        };
        part(a) + part(b) + part(c) + part(d) + part(e)
    }
}

/// What a player knows before a guess.
pub struct WeightedPosition<'a> {
    words: &'a WeightedWords,
    fitting: Vec<&'a Entry>,
    /// The familiar words that the rules allow.
    allowed: Vec<&'a Entry>,
    strictness: Strictness,
    /// How many guesses are left.
    rounds: usize,
}

impl WeightedPosition<'_> {
    /// The words that fit, with their weights: the likeliest first, and then alphabetically.
    pub fn candidates(&self) -> impl Iterator<Item = (Word, u32)> {
        self.fitting.iter().map(|entry| (entry.word, entry.weight))
    }

    /// The `count` words that fit with the best estimates, and then as many others. Among equals
    /// the commoner goes first. Empty when no word or no round is left.
    pub fn shortlist(&self, count: usize) -> Vec<Word> {
        let (fitting, rounds) = (self.likeliest(), self.rounds);
        if fitting.is_empty() || rounds == 0 {
            return Vec::new();
        }
        let width = (MARKED_NOW / fitting.len()).max(ESTIMATED_NOW);
        let familiar = fitting.partition_point(|entry| entry.weight >= FAMILIAR);
        let own = if familiar < count { fitting } else { &fitting[..familiar] };
        let mut list = self.best(&telling(own, fitting, width), fitting, rounds, count);
        // Any other guess takes at least two for every word, and an extra round.
        if rounds > 1 && fitting.len() > 2 {
            let mut others = telling(&self.allowed, fitting, width);
            others.retain(|other| self.fitting.iter().all(|entry| entry.word != other.word));
            list.extend(self.best(&others, fitting, rounds, count));
        }
        list.into_iter().map(|entry| entry.word).collect()
    }

    /// How the game goes after `guess`, which need not be in the dictionary.
    pub fn forecast(&self, guess: Word) -> Forecast {
        let Some(guess) = Entry::new(guess, 0, &self.words.codes) else {
            return Forecast::default();
        };
        let Forecast { thousandths, lost } =
            self.play_after(&guess, self.likeliest(), &self.allowed, self.rounds.max(1));
        let scaled = |part: u64| part * weight(&self.fitting) / weight(self.likeliest()).max(1);
        Forecast { thousandths: scaled(thousandths), lost: scaled(lost) }
    }

    fn likeliest(&self) -> &Words<'_> {
        &self.fitting[..self.fitting.len().min(MOST_ANSWERS)]
    }

    /// The `count` of `guesses` with the best estimates.
    fn best<'e>(
        &self,
        guesses: &Words<'e>,
        fitting: &Words,
        rounds: usize,
        count: usize,
    ) -> Vec<&'e Entry> {
        let mut estimator = Estimator::new(self.words);
        let key = |(index, guess): (usize, &&Entry)| {
            keyed(estimator.estimate(guess, fitting, rounds).cost(), index)
        };
        lowest(guesses.iter().enumerate().map(key).collect(), count).map(|at| guesses[at]).collect()
    }

    fn play_after(&self, guess: &Entry, fitting: &Words, pool: &Words, rounds: usize) -> Forecast {
        let key = |(index, answer): (usize, &&Entry)| {
            keyed(self.words.reply(guess, answer) as u64, index)
        };
        let order = lowest(fitting.iter().enumerate().map(key).collect(), fitting.len());
        let sorted: Vec<&Entry> = order.map(|index| fitting[index]).collect();
        let reply = |answer: &Entry| self.words.reply(guess, answer);
        let mut forecast = Forecast::of(weight(fitting), 0);
        for group in sorted.chunk_by(|one, other| reply(one) == reply(other)) {
            if reply(group[0]) != usize::from(WIN) {
                let row = Row::of(guess.word, group[0].word);
                forecast = forecast + self.play(group, row, pool, rounds - 1);
            }
        }
        forecast
    }

    /// Plays on from a `row` that has left `fitting`. `pool` was allowed before that row.
    fn play(&self, fitting: &Words, row: Row, pool: &Words, rounds: usize) -> Forecast {
        let (all, likeliest) = (weight(fitting), u64::from(fitting[0].weight));
        if rounds < 2 || fitting.len() <= 2 {
            return last_guesses(all, likeliest, rounds);
        }
        let mut estimator = Estimator::new(self.words);
        let mut cost = |guess: &&Entry| estimator.estimate(guess, fitting, rounds).cost();
        let own = telling(fitting, fitting, ESTIMATED_LATER);
        let mut guess = own.into_iter().min_by_key(&mut cost).unwrap_or(fitting[0]);

        let is_allowed = |entry: &&Entry| self.strictness.check(&[row], entry.word).is_ok();
        let kept: Option<Vec<&Entry>> = (self.strictness != Strictness::Normal)
            .then(|| pool.iter().copied().filter(is_allowed).collect());
        let pool = kept.as_deref().unwrap_or(pool);
        // A word that does not fit costs at least two guesses for every answer.
        if cost(&guess) > Forecast::of(2 * all, 0).cost() {
            let others = telling(&pool[..pool.len().min(KNOWN_LATER)], fitting, ESTIMATED_LATER);
            guess = [guess].into_iter().chain(others).min_by_key(&mut cost).unwrap_or(guess);
        }
        self.play_after(guess, fitting, pool, rounds)
    }
}

/// Guessing the likeliest word first. It is exact for up to two words, and for up to one round.
fn last_guesses(all: u64, likeliest: u64, rounds: usize) -> Forecast {
    match rounds {
        0 => Forecast::of(all, all),
        1 => Forecast::of(2 * all - likeliest, all - likeliest),
        _ => Forecast::of(2 * all - likeliest, 0),
    }
}

/// Estimates a guess from the weights of the groups that it leaves.
struct Estimator<'a> {
    words: &'a WeightedWords,
    /// The weight of each reply, which is zero between guesses.
    weights: [u32; REPLIES],
    /// The replies so far, each with the weight of its likeliest word.
    replies: Vec<(usize, u32)>,
}

impl<'a> Estimator<'a> {
    fn new(words: &'a WeightedWords) -> Self {
        Self { words, weights: [0; REPLIES], replies: Vec::new() }
    }

    fn estimate(&mut self, guess: &Entry, fitting: &Words, rounds: usize) -> Forecast {
        for answer in fitting {
            let reply = self.words.reply(guess, answer);
            if self.weights[reply] == 0 {
                self.replies.push((reply, answer.weight));
            }
            self.weights[reply] += answer.weight;
        }
        // A guess that tells nothing must never be chosen, or a game with no limit would not end.
        let is_idle = matches!(self.replies[..], [(reply, _)] if reply != usize::from(WIN));
        let mut forecast = Forecast::of(0, if is_idle { weight(fitting) } else { 0 });
        while let Some((reply, likeliest)) = self.replies.pop() {
            let all = std::mem::take(&mut self.weights[reply]);
            let later = if reply == usize::from(WIN) {
                Forecast::default()
            } else if rounds <= 2 || all <= 2 * likeliest {
                last_guesses(all.into(), likeliest.into(), rounds - 1)
            } else {
                Forecast { thousandths: self.words.costs.weighted(all, likeliest), lost: 0 }
            };
            forecast = forecast + Forecast::of(all.into(), 0) + later;
        }
        forecast
    }
}

/// The `count` of `guesses` whose letters, each taken alone, tell most about `fitting`, and the
/// first few whatever they tell. They keep their order.
fn telling<'e>(guesses: &Words<'e>, fitting: &Words, count: usize) -> Vec<&'e Entry> {
    if guesses.len() <= count {
        return guesses.to_vec();
    }
    let (mut held, mut placed) = ([0_u64; 32], [[0_u64; 32]; 5]);
    for answer in fitting {
        for (placed, (letter, places)) in placed.iter_mut().zip(answer.pieces) {
            placed[usize::from(letter)] += u64::from(answer.weight);
            held[usize::from(letter)] += u64::from(answer.weight) * u64::from(places != 0);
        }
    }
    // How often two answers give a letter different marks, out of 2²⁰. A later copy only places it.
    let all = weight(fitting);
    let differ = |hit: u64, held: u64| {
        let alike = hit.pow(2) + (held - hit).pow(2) + (all - held).pow(2);
        ((1.0 - alike as f64 / all.pow(2) as f64) * f64::from(1 << 20)) as u64
    };
    let gains: [[[u64; 2]; 32]; 5] = placed.map(|placed| {
        array::from_fn(|it| [differ(placed[it], placed[it]), differ(placed[it], held[it])])
    });
    let mut keys = Vec::with_capacity(guesses.len());
    for (index, guess) in guesses.iter().enumerate() {
        let gain = |place: usize| {
            let (letter, places) = guess.pieces[place];
            gains[place][usize::from(letter % 32)][usize::from(places != 0)]
        };
        let silence = (5 << 20) - gain(0) - gain(1) - gain(2) - gain(3) - gain(4);
        keys.push(keyed(if index < count / 8 { 0 } else { silence }, index));
    }
    let kept = lowest(keys, count).map(|index| keyed(0, index)).collect();
    lowest(kept, count).map(|index| guesses[index]).collect()
}

fn weight(words: &Words) -> u64 {
    words.iter().map(|entry| u64::from(entry.weight)).sum()
}

const INDEX_BITS: u32 = 20;

/// An index that sorts by `value`, and then by itself.
fn keyed(value: u64, index: usize) -> u64 {
    value << INDEX_BITS | index as u64
}

/// The indices of the `count` lowest keys, in the keys' order.
fn lowest(mut keys: Vec<u64>, count: usize) -> impl Iterator<Item = usize> {
    if count < keys.len() {
        keys.select_nth_unstable(count);
        keys.truncate(count);
    }
    keys.sort_unstable();
    keys.into_iter().map(|key| (key % (1 << INDEX_BITS)) as usize)
}
