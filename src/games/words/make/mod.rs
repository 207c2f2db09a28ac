//! The generator.
//!
//! A puzzle leaves here only after a search of the finished grid has shown that each word occurs
//! once, and that nothing but a listed word spells an obscenity.

mod attempt;
mod filler;
mod guard;
mod layout;
mod maker;
mod recipe;
mod shape;

use std::rc::Rc;

pub use maker::Maker;
use serde::{Deserialize, Serialize};

use self::{attempt::Attempt, guard::Guard};
pub use self::{
    guard::obscenities,
    recipe::{MakeError, Recipe, SIDES},
    shape::Shape,
};
use super::{
    Casing, Direction, FileError, Listed, MAX_LISTED, Puzzle, Word, WordList, read::naming,
};
use crate::games::common::{SeededRng, seeded_rng};

/// The most sheets in a class set.
pub const MAX_SET: usize = 100;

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
    /// Names those, and the entries that were not words.
    pub notices: Vec<String>,
}

impl Maker {
    pub fn new(recipe: &Recipe) -> Result<Self, MakeError> {
        let list = WordList::read(&recipe.words).map_err(|error| match error {
            FileError::TooManyBytes => MakeError::ListTooLarge,
            _ => MakeError::TooManyWords,
        })?;
        if list.words.is_empty() {
            return Err(MakeError::NoWords(list.notices.join(" ")));
        } else if list.words.len() > MAX_LISTED {
            return Err(MakeError::TooManyWords);
        } else if recipe.directions.is_empty() {
            return Err(MakeError::NoDirections);
        } else if recipe.size.is_some_and(|(x, y)| !SIDES.contains(&x) || !SIDES.contains(&y)) {
            return Err(MakeError::BadSize);
        }
        let casing = Casing::of_list(&(list.words.concat() + &recipe.message));
        let spell = |text: &String| Word::spell(text, casing);
        let words: Vec<Word> = list.words.iter().map(|w| spell(w).unwrap_or_default()).collect();
        let message = spell(&recipe.message).map_err(MakeError::MessageNotLetters)?;
        let chosen = spell(&recipe.filler).map_err(MakeError::FillerNotLetters)?;
        let pool = if chosen.is_empty() { filler::pool(&words) } else { chosen.to_vec() };
        // Each direction costs a pass over the grid, so a damaged save must not repeat them.
        let mut recipe = recipe.clone();
        recipe.directions.truncate(Direction::ALL.len());
        Ok(Self { recipe, guard: Guard::new(&words), list, words, message, pool })
    }

    /// The same seed gives the same puzzle.
    pub fn make(&self, seed: u64) -> Result<Made, MakeError> {
        let rng = &mut seeded_rng(seed);
        let largest = *SIDES.end();
        if self.recipe.size.is_none() {
            let mut side = self.first_side();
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

    /// `sheets` different grids, starting with the one that `seed` makes and all of its size.
    /// `progress` is told how many are done.
    pub fn class_set(
        &self,
        seed: u64,
        sheets: usize,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Vec<Made>, MakeError> {
        if !(1..=MAX_SET).contains(&sheets) {
            return Err(MakeError::BadSetSize);
        }
        let first = self.make(seed)?;
        let size = (first.puzzle.grid().width(), first.puzzle.grid().height());
        let (mut set, rng) = (vec![first], &mut seeded_rng(!seed));
        while set.len() < sheets {
            progress(set.len(), sheets);
            let mut best: Option<Made> = None;
            for _ in 0..TRIES {
                let Ok(made) = self.attempt_with_message(size, rng) else { continue };
                let is_new = set.iter().all(|other| other.puzzle.grid() != made.puzzle.grid());
                if is_new && best.as_ref().is_none_or(|b| made.left_out.len() < b.left_out.len()) {
                    best = Some(made);
                }
                if best.as_ref().is_some_and(|best| best.left_out.len() <= set[0].left_out.len()) {
                    break;
                }
            }
            set.push(best.ok_or(MakeError::TooFewGrids(set.len()))?);
        }
        Ok(set)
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
        let attempt = Attempt::new(self, (&mask, width), effort, rng);
        let longest_line = attempt.longest_line();
        let (grid, spans) = attempt.run()?;

        let (mut listed, mut too_long, mut no_room) = (Vec::new(), Vec::new(), Vec::new());
        for ((text, word), span) in self.list.words.iter().cloned().zip(&self.words).zip(spans) {
            match span {
                Some(span) => listed.push(Listed { text, span }),
                None if word.len() > longest_line => too_long.push(text),
                None => no_room.push(text),
            }
        }
        let mut notices = self.list.notices.clone();
        let reason = format!("Left out, as no line here has more than {longest_line} cells");
        notices.extend(naming(&reason, &too_long));
        notices.extend(naming("Left out for lack of room", &no_room));
        let title =
            if self.recipe.title.is_empty() { &self.list.title } else { &self.recipe.title };
        let puzzle = Puzzle::bare(title, Rc::new(grid)).with_words(listed, &self.recipe.message);
        Ok(Made { puzzle: Rc::new(puzzle), left_out: [too_long, no_room].concat(), notices })
    }
}
