//! The daily puzzles that a circle compares, and how each is scored.

use serde::{Deserialize, Serialize};

use crate::games::{common::text::minutes, wordle::Language};

/// A link holds a variant by its place, so new ones go at the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    Word(Language),
    Search,
    Deal,
}

impl Contest {
    pub fn all() -> impl Iterator<Item = Self> {
        Language::all().map(Self::Word).chain([Self::Search, Self::Deal])
    }

    /// `None` unless it is a daily word.
    pub fn language(self) -> Option<Language> {
        if let Self::Word(language) = self { Some(language) } else { None }
    }

    /// It follows "today's".
    pub fn name(self) -> String {
        match self {
            Self::Word(language) => format!("word{}", language.suffix(" in ")),
            Self::Search => "word search".to_owned(),
            Self::Deal => "deal".to_owned(),
        }
    }

    /// Where today's is played.
    pub fn route(self) -> String {
        match self {
            Self::Word(language) => format!("#/wordle/daily?language={language}"),
            Self::Search => "#/words/today".to_owned(),
            Self::Deal => "#/whist/daily".to_owned(),
        }
    }

    /// Names it in the address of the circle's page.
    pub fn code(self) -> String {
        match self {
            Self::Word(language) => language.to_string(),
            Self::Search => "search".to_owned(),
            Self::Deal => "deal".to_owned(),
        }
    }

    /// What a result's figure counts.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Word(_) => "Guesses",
            Self::Search => "Time",
            Self::Deal => "To par",
        }
    }

    /// The mean of `count` figures that add up to `total`.
    pub fn mean(self, total: i64, count: usize) -> String {
        let count = count.max(1) as i64;
        let tenths = (total.abs() * 10 + count / 2) / count;
        let sign = match self {
            Self::Search => return minutes(((total + count / 2) / count) as u32),
            Self::Deal if tenths > 0 => {
                if total > 0 {
                    "+"
                } else {
                    "−"
                }
            }
            Self::Word(_) | Self::Deal => "",
        };
        format!("{sign}{}.{}", tenths / 10, tenths % 10)
    }

    pub fn scoring(self) -> &'static str {
        match self {
            Self::Word(_) => {
                "A word found in one guess earns 7 points, in two 6, and so on down to 2. A loss \
                 earns 1 and counts as seven guesses. Hints cost 2 points."
            }
            Self::Search => {
                "A solved puzzle earns 7 points, less 1 for each full two minutes and for each hint. \
                 A win is a puzzle without hints."
            }
            Self::Deal => {
                "Par earns 4 points. Each trick more adds 1, up to 7, and each trick fewer takes 1 away. \
                 A win is par or better."
            }
        }
    }
}
