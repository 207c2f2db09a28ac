//! The generator.
//!
//! A puzzle leaves here only after a search of the finished grid has shown that each word occurs
//! once, and that nothing but a listed word spells an obscenity. Only a word of two letters may
//! occur again, when that cannot be helped, and a notice then says so.

mod attempt;
mod filler;
mod guard;
mod layout;
mod maker;
mod recipe;
mod set;
mod shape;

use std::rc::Rc;

pub use maker::Maker;
use serde::{Deserialize, Serialize};

use self::{
    attempt::Attempt,
    guard::{Guard, Repeats},
};
pub use self::{
    guard::obscenities,
    recipe::{MakeError, Order, Recipe, SIDES},
    set::{ClassSet, MAX_SET, SetOrder},
    shape::Shape,
};
use super::{
    Casing, Grid, ListEntry, Listed, MAX_LISTED, Puzzle, SHORTEST_WORD, Span, Word, WordList, solve,
};
use crate::games::{
    common::{
        SeededRng, seeded_rng,
        text::{naming, runs_leftwards},
    },
    read::{Note, Reading},
};

/// How many places are weighed before a grid that cannot grow leaves words out.
const FULL_EFFORT: usize = 12_000_000;
/// And before a grid that can grow does so.
const QUICK_EFFORT: usize = 400_000;
/// How many fresh starts a hidden message or a sheet of a class set gets.
const TRIES: usize = 5;

/// A puzzle, and what became of the words that are not in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Made {
    pub puzzle: Rc<Puzzle>,
    /// The words that found no room.
    pub left_out: Vec<String>,
    /// Names those, and words of two letters that occur twice.
    pub notices: Vec<String>,
    /// How the list was read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reading: Vec<Note>,
    /// Its script runs from right to left.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_leftwards: bool,
}

impl Maker {
    pub fn new(recipe: &Recipe) -> Result<Self, MakeError> {
        let list = WordList::read(&recipe.words, recipe.reading)?;
        let runs_left = |entry: &&ListEntry| runs_leftwards(&entry.word);
        let entries = &list.found.entries;
        let is_leftwards = entries.iter().filter(runs_left).count() * 2 > entries.len();
        Self::of_list(recipe, list, is_leftwards)
    }

    /// For words that need no reading, which keeps the reader out of the page that makes the
    /// daily puzzle. The recipe's own are not used.
    pub(super) fn of_words(recipe: &Recipe, words: &[&str]) -> Result<Self, MakeError> {
        let entry = |word: &&str| ListEntry { word: (*word).to_owned(), clue: String::new() };
        let found = WordList { entries: words.iter().map(entry).collect(), ..WordList::default() };
        Self::of_list(recipe, Reading { found, notes: Vec::new() }, false)
    }

    fn of_list(
        recipe: &Recipe,
        list: Reading<WordList>,
        is_leftwards: bool,
    ) -> Result<Self, MakeError> {
        let texts = list.found.words();
        if texts.is_empty() {
            return Err(MakeError::NoWords(list.notices().join(" ")));
        } else if texts.len() > MAX_LISTED {
            return Err(MakeError::TooManyWords);
        }
        recipe.check()?;
        let casing = Casing::of_list(&(texts.concat() + &recipe.message));
        let spell = |text: &String| Word::spell(text, casing);
        let words: Vec<Word> = texts.iter().map(|w| spell(w).unwrap_or_default()).collect();
        let message = spell(&recipe.message).map_err(MakeError::MessageNotLetters)?;
        let chosen = spell(&recipe.filler).map_err(MakeError::FillerNotLetters)?;
        let pool = if chosen.is_empty() { filler::pool(&words) } else { chosen.to_vec() };
        let ways = recipe.ways(is_leftwards).into_iter();
        let directions = ways.map(|way| if is_leftwards { way.mirrored() } else { way }).collect();
        let recipe = Recipe { directions, ..recipe.clone() };
        Ok(Self {
            recipe,
            is_leftwards,
            guard: Guard::new(&words).into(),
            list,
            words,
            message,
            pool,
        })
    }

    /// The same seed gives the same puzzle.
    pub fn make(&self, seed: u64) -> Result<Made, MakeError> {
        self.make_from(0, seed)
    }

    /// An automatic size is then at least `least_side`.
    fn make_from(&self, least_side: usize, seed: u64) -> Result<Made, MakeError> {
        let rng = &mut seeded_rng(seed);
        let largest = *SIDES.end();
        if self.recipe.size.is_none() {
            let mut side = self.first_side().max(least_side);
            while side < largest {
                match self.attempt((side, side), QUICK_EFFORT, rng) {
                    Ok(made) if !self.could_grow_to_fit(&made) => return Ok(made),
                    Err(error @ MakeError::FillerSpells(_)) => return Err(error),
                    _ => side += side.div_ceil(20),
                }
            }
        }
        self.attempt_with_message(self.recipe.size.unwrap_or((largest, largest)), rng)
    }

    /// The smallest side that leaves the share of filler that the recipe asks for.
    fn first_side(&self) -> usize {
        let lengths = self.words.iter().map(|word| word.len()).filter(|len| len <= SIDES.end());
        let letters: usize = lengths.clone().sum();
        let tenths = match (self.recipe.dense, self.message.is_empty()) {
            (true, _) => 10,
            (false, false) => 14,
            (false, true) => 17,
        };
        let wanted = letters * tenths / 10 + self.message.len();
        let cells = |side| self.recipe.shape.mask(side, side).into_iter().filter(|&c| c).count();
        let mut sides = lengths.max().unwrap_or(0).max(*SIDES.start())..=*SIDES.end();
        sides.find(|&side| cells(side) >= wanted).unwrap_or(*SIDES.end())
    }

    fn could_grow_to_fit(&self, made: &Made) -> bool {
        made.puzzle.words().len() < self.words.iter().filter(|w| w.len() <= *SIDES.end()).count()
    }

    /// Whether a message fits depends on how the words happen to lie, so it gets several tries.
    fn attempt_with_message(
        &self,
        size: (usize, usize),
        rng: &mut SeededRng,
    ) -> Result<Made, MakeError> {
        let mut outcome = self.attempt(size, FULL_EFFORT, rng);
        for _ in 1..TRIES {
            if let Err(MakeError::MessageSpells(_) | MakeError::MessageTooLong { .. }) = outcome {
                outcome = self.attempt(size, FULL_EFFORT / TRIES, rng);
            }
        }
        outcome
    }

    fn attempt(
        &self,
        (width, height): (usize, usize),
        effort: usize,
        rng: &mut SeededRng,
    ) -> Result<Made, MakeError> {
        let mask = self.recipe.shape.mask(width, height);
        let mut run = |repeats| {
            let attempt = Attempt::new(self, (&mask, width), (effort, repeats), rng);
            (attempt.longest_line(), attempt.run())
        };
        let (longest_line, mut laid) = run(Repeats::None);
        let is_stuck = match &laid {
            Ok((_, spans)) => effort != QUICK_EFFORT && spans.contains(&None),
            Err(error) => matches!(error, MakeError::FillerSpells(_) | MakeError::MessageSpells(_)),
        };
        if is_stuck && self.words.iter().any(|word| word.len() < SHORTEST_WORD) {
            laid = run(Repeats::OfTwoLetters).1;
        }
        let (mut grid, mut spans) = laid?;
        if self.is_leftwards {
            let cells = grid.rows().flat_map(|row| row.iter().rev().copied()).collect();
            grid = Grid::from_cells(width, cells).ok_or(MakeError::BadSize)?;
            spans.iter_mut().flatten().for_each(|span| *span = span.mirrored(width));
        }
        Ok(self.finish(grid, spans, longest_line))
    }

    /// Lists the words that have a place, and says what became of the others.
    fn finish(&self, grid: Grid, spans: Vec<Option<Span>>, longest_line: usize) -> Made {
        let (list, mut listed) = (&self.list.found, Vec::new());
        let [mut too_long, mut no_room, mut short] = [const { Vec::new() }; 3];
        for ((entry, word), span) in list.entries.iter().zip(&self.words).zip(spans) {
            let text = entry.word.clone();
            short.extend((span.is_some() && word.len() < SHORTEST_WORD).then(|| text.clone()));
            match span {
                Some(span) => listed.push(Listed::new(text, span, &entry.clue)),
                None if word.len() > longest_line => too_long.push(text),
                None => no_room.push(text),
            }
        }
        let twice = solve(&grid, &short).into_iter().filter(|word| word.count > 1);
        let twice: Vec<String> = twice.map(|word| word.text).collect();
        let notices = [
            naming(
                &format!("Left out, as no line here has more than {longest_line} cells"),
                &too_long,
            ),
            naming("Left out for lack of room", &no_room),
            naming("Could not be kept from occurring twice, so either place counts", &twice),
        ];
        let title = if self.recipe.title.is_empty() { &list.title } else { &self.recipe.title };
        let puzzle = Puzzle::bare(title, Rc::new(grid)).with_words(listed, &self.recipe.message);
        Made {
            puzzle: Rc::new(puzzle),
            left_out: [too_long, no_room].concat(),
            notices: notices.into_iter().flatten().collect(),
            reading: self.list.notes.clone(),
            is_leftwards: self.is_leftwards,
        }
    }
}
