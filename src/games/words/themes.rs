//! Ready-made puzzles: themes, difficulties and the daily one.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Direction, MakeError, Maker, Puzzle, Recipe};
use crate::games::common::{Date, seeded_rng};

/// The daily puzzle goes round this many of the themes. New themes go after them, and these are
/// never edited, so that a past day's puzzle stays as it was. It shares no factor with 7, so each
/// theme meets each weekday's difficulty.
const DAILY_THEMES: i32 = 16;

/// Each theme's words, one theme a line, in the order of [`Theme::NAMES`].
const WORDS: &str = include_str!("themes.txt");

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The daily puzzle gets harder from Monday to Saturday.
    pub fn of_day(date: Date) -> Self {
        use Difficulty::*;
        [Easy, Medium, Medium, Medium, Hard, Expert, Hard][usize::from(date.weekday())]
    }

    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert"][self as usize]
    }

    pub fn side(self) -> usize {
        [9, 11, 13, 14][self as usize]
    }

    pub fn words(self) -> usize {
        [8, 12, 16, 22][self as usize]
    }

    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Easy => &Direction::ALL[..2],
            Self::Medium => &[Direction::E, Direction::S, Direction::SE, Direction::NE],
            Self::Hard | Self::Expert => &Direction::ALL,
        }
    }
}

/// A subject with its words.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Theme(usize);

impl Theme {
    const NAMES: [&str; 16] = [
        "In the garden",
        "Night sky",
        "At the bakery",
        "Under the sea",
        "The orchestra",
        "Weather",
        "Birdwatching",
        "The workshop",
        "Fruit stall",
        "By train",
        "Wild animals",
        "The art room",
        "Sports day",
        "Mountain walk",
        "Spice rack",
        "The library",
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::NAMES.len()).map(Self)
    }

    pub fn of_day(date: Date) -> Self {
        Self(date.days_since(Date::EPOCH).rem_euclid(DAILY_THEMES) as usize)
    }

    /// Any theme, by chance.
    pub fn of_seed(seed: u64) -> Self {
        Self((seed % Self::NAMES.len() as u64) as usize)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self.0 % Self::NAMES.len()]
    }

    pub fn words(self) -> Vec<&'static str> {
        WORDS.lines().nth(self.0 % Self::NAMES.len()).unwrap_or_default().split(", ").collect()
    }

    /// A fresh puzzle whose words go only in `directions`.
    pub fn puzzle(
        self,
        difficulty: Difficulty,
        directions: &[Direction],
        seed: u64,
    ) -> Result<Puzzle, MakeError> {
        let side = difficulty.side();
        let mut words = self.words();
        words.retain(|word| word.len() < side);
        words.shuffle(&mut seeded_rng(seed));
        words.truncate(difficulty.words());
        words.sort_unstable();
        let is_expert = difficulty == Difficulty::Expert;
        let recipe = Recipe {
            title: self.name().to_owned(),
            size: Some((side, side)),
            directions: directions.to_vec(),
            dense: difficulty != Difficulty::Easy,
            // Only the words' own letters, which gives many false starts.
            filler: if is_expert { words.concat() } else { String::new() },
            ..Recipe::default()
        };
        Ok(std::rc::Rc::unwrap_or_clone(Maker::of_words(&recipe, &words)?.make(seed)?.puzzle))
    }
}

impl Puzzle {
    /// The same for everyone on `date`.
    pub fn daily(date: Date) -> Result<Self, MakeError> {
        let (difficulty, day) = (Difficulty::of_day(date), date.days_since(Date::EPOCH));
        Theme::of_day(date).puzzle(difficulty, difficulty.directions(), day as u64)
    }
}
