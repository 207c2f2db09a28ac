//! What the reader says about a reading, and how the user corrects it.

use serde::{Deserialize, Serialize};

/// What the user has decided. The reader decides whatever is `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Which sheet of a workbook, or which list of a JSON file, from 0.
    pub part: Option<usize>,
    /// How many lines stand above the first word.
    pub headings: Option<usize>,
    pub column: Option<Column>,
    pub spaces: Option<Spaces>,
    pub length: Option<u8>,
    /// The numbers of the first and the last line that may be a row of the grid.
    pub first_row: Option<usize>,
    pub last_row: Option<usize>,
}

impl Choices {
    pub fn are_none(&self) -> bool {
        *self == Self::default()
    }

    /// Corrections to a typed list hold while its first line or all the others stay, and not for the
    /// next list.
    pub fn after_edit(self, before: &str, after: &str) -> Self {
        let [(old, old_rest), (new, rest)] =
            [before, after].map(|text| text.split_once('\n').unwrap_or((text, "")));
        let has_same_top = new.starts_with(old) || old.starts_with(new);
        let has_same_rest = !rest.is_empty() && rest == old_rest;
        if !new.is_empty() && (has_same_top || has_same_rest) { self } else { Self::default() }
    }

    /// These choices, with one more.
    pub fn fix(mut self, label: impl Into<String>, change: impl FnOnce(&mut Self)) -> Fix {
        change(&mut self);
        Fix { label: label.into(), choices: self }
    }
}

/// Where the words are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    Every,
    /// From 0.
    Only(usize),
}

/// What a space in an entry means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spaces {
    PartWords,
    JoinPhrases,
    StartClues,
    /// Every second line is the clue to the word above it.
    FillClueLines,
}

/// Another way to read the same thing, for one press.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fix {
    pub label: String,
    pub choices: Choices,
}

/// A sentence about a reading.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    /// It tells of something left out or guessed, so the console prints it too.
    pub is_notice: bool,
    pub fixes: Vec<Fix>,
}

impl Note {
    pub fn plain(text: String) -> Self {
        Self { text, is_notice: false, fixes: Vec::new() }
    }

    pub fn notice(text: String) -> Self {
        Self { is_notice: true, ..Self::plain(text) }
    }

    pub fn or(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.fixes.extend(fixes);
        self
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading<Found> {
    pub found: Found,
    pub notes: Vec<Note>,
}

impl<Found> Reading<Found> {
    pub fn notices(&self) -> Vec<&str> {
        self.notes.iter().filter(|note| note.is_notice).map(|note| note.text.as_str()).collect()
    }

    pub fn map<Other>(self, change: impl FnOnce(Found) -> Other) -> Reading<Other> {
        Reading { found: change(self.found), notes: self.notes }
    }
}

/// Why nothing was read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Stop {
    pub cause: Cause,
    pub message: String,
    pub fixes: Vec<Fix>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// It can be read in several ways, and the fixes are those ways.
    Ambiguous,
    Empty,
    OverLimit,
    UnequalRows,
    Unreadable,
}

impl Cause {
    pub fn says(self, message: impl Into<String>) -> Stop {
        Stop { cause: self, message: message.into(), fixes: Vec::new() }
    }
}

impl Stop {
    pub fn or(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.fixes.extend(fixes);
        self
    }
}

pub type Outcome<Found> = Result<Reading<Found>, Stop>;
