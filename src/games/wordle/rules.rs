//! What a player may choose about a game: its rounds, and which clues must be used.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Mark, Row, Word};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub rounds: Rounds,
    pub strictness: Strictness,
}

/// How many guesses a game allows: 1 to 20, or no limit, which JSON writes as `null`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Option<u8>", into = "Option<u8>")]
pub struct Rounds(Option<u8>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("A game has 1 to 20 rounds, or is unlimited.")]
pub struct RoundsError;

impl Rounds {
    pub const MOST: u8 = 20;
    pub const ONE: Self = Self(Some(1));
    pub const UNLIMITED: Self = Self(None);

    /// Every choice that has a limit, the fewest first.
    pub fn limited() -> impl Iterator<Item = Self> {
        (1..=Self::MOST).map(|limit| Self(Some(limit)))
    }

    pub fn limit(self) -> Option<usize> {
        self.0.map(usize::from)
    }
}

impl Default for Rounds {
    fn default() -> Self {
        Self(Some(6))
    }
}

impl TryFrom<Option<u8>> for Rounds {
    type Error = RoundsError;

    fn try_from(limit: Option<u8>) -> Result<Self, RoundsError> {
        match limit {
            None | Some(1..=Self::MOST) => Ok(Self(limit)),
            Some(_) => Err(RoundsError),
        }
    }
}

impl From<Rounds> for Option<u8> {
    fn from(rounds: Rounds) -> Self {
        rounds.0
    }
}

impl FromStr for Rounds {
    type Err = RoundsError;

    fn from_str(text: &str) -> Result<Self, RoundsError> {
        match text {
            "unlimited" => Ok(Self::UNLIMITED),
            _ => Some(text.parse::<u8>().map_err(|_| RoundsError)?).try_into(),
        }
    }
}

impl fmt::Display for Rounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(limit) => limit.fmt(f),
            None => f.write_str("unlimited"),
        }
    }
}

/// Which clues a guess must use. Each level includes the one before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strictness {
    #[default]
    Normal,
    /// Hard mode: Hits stay in place, and each letter appears at least as often as the previous
    /// row marked it Hit or Present.
    Hard,
    /// The guess must be a word that could still be the answer.
    Strict,
}

/// The clue that a guess ignores. Places count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum IgnoredClue {
    #[error("Letter {place} must be {letter}.")]
    MustStay { place: usize, letter: char },
    #[error("Letter {place} cannot be {letter}.")]
    MustMove { place: usize, letter: char },
    #[error("The guess needs {}.", copies(*count, *letter))]
    TooFew { letter: char, count: usize },
    #[error("The word has {}{}.", if *count > 0 { "only " } else { "" }, copies(*count, *letter))]
    TooMany { letter: char, count: usize },
}

fn copies(count: usize, letter: char) -> String {
    let number = ["no", "one", "two", "three", "four"].get(count);
    let number = number.map_or_else(|| count.to_string(), |&name| name.to_owned());
    format!("{number} {letter}{}", if count > 1 { "s" } else { "" })
}

impl Strictness {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Hard, Self::Strict];

    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Strict => "Strict",
        }
    }

    /// Whether `guess` may follow `rows`, all of its length.
    pub fn check(self, rows: &[Row], guess: Word) -> Result<(), IgnoredClue> {
        match self {
            Self::Normal => Ok(()),
            // In play the last row repeats all earlier finds, but a row typed into the solver may not.
            Self::Hard => rows.iter().rev().try_for_each(|row| keeps_finds(row, guess)),
            Self::Strict => rows.iter().rev().try_for_each(|row| {
                keeps_finds(row, guess).and_then(|()| avoids_misses(row, guess))
            }),
        }
    }
}

fn keeps_finds(row: &Row, guess: Word) -> Result<(), IgnoredClue> {
    for (place, ((letter, mark), &now)) in (1..).zip(row.cells().zip(guess.letters())) {
        if mark == Mark::Hit && now != letter {
            return Err(IgnoredClue::MustStay { place, letter: letter.into() });
        }
    }
    for &letter in row.guess.letters() {
        let count = row.found(letter);
        if guess.count(letter) < count {
            return Err(IgnoredClue::TooFew { letter: letter.into(), count });
        }
    }
    Ok(())
}

fn avoids_misses(row: &Row, guess: Word) -> Result<(), IgnoredClue> {
    for (place, ((letter, mark), &now)) in (1..).zip(row.cells().zip(guess.letters())) {
        let count = row.found(letter);
        if mark == Mark::Miss && guess.count(letter) > count {
            return Err(IgnoredClue::TooMany { letter: letter.into(), count });
        }
        if mark != Mark::Hit && now == letter {
            return Err(IgnoredClue::MustMove { place, letter: letter.into() });
        }
    }
    Ok(())
}
