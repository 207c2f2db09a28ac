//! The solver's copy of a game that is being played elsewhere.

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize};

use super::{LENGTH, clues};
use crate::games::{
    common::{
        Date, Game, Id, Refusal, Stage, Step, Summary, Undo, is_default,
        stored::{self, Stored},
    },
    wordle::{
        Alphabet, Host, Language, Mark, Marks, Rounds, Row, Rules, Strictness, Word, WordError,
    },
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Worksheet {
    #[serde(deserialize_with = "five_letter_rows")]
    rows: Vec<Row>,
    pub rules: Rules,
    pub host: Host,
    #[serde(skip_serializing_if = "is_default")]
    pub language: Language,
    /// The id of one of the player's own lists.
    pub list: Option<Id>,
    /// With no list of the player's own, the answer is on the built-in one, and not just any word.
    #[serde(skip_serializing_if = "Not::not")]
    built_in: bool,
    /// The marks are called green, yellow and grey.
    #[serde(skip_serializing_if = "Not::not")]
    pub colour_names: bool,
    /// The player has gone on to another game.
    closed: bool,
}

impl Stored for Worksheet {
    const FORMAT: &'static str = "wordle.worksheet";
}

#[derive(Debug, Clone, PartialEq)]
pub enum SheetAction {
    Add(String, Alphabet),
    Cycle {
        row: usize,
        place: usize,
    },
    Remove(usize),
    SetStrictness(Strictness),
    SetRounds(Rounds),
    SetHost(Host),
    SetLanguage(Language),
    /// `None` is the built-in list.
    SetList(Option<Id>),
    SetAnyWord,
    SetColourNames(bool),
    Close,
}

impl Game for Worksheet {
    type Action = SheetAction;

    const UNDO: Undo<Self> = Undo::Edits;

    fn apply(mut self, action: SheetAction) -> Result<Self, Refusal> {
        self.closed = action == SheetAction::Close;
        match action {
            SheetAction::Add(guess, alphabet) => self.add(&guess, &alphabet)?,
            SheetAction::Cycle { row, place } => self.cycle(row, place),
            SheetAction::Remove(row) => self.remove(row),
            SheetAction::SetStrictness(strictness) => self.rules.strictness = strictness,
            SheetAction::SetRounds(rounds) => self.rules.rounds = rounds,
            SheetAction::SetHost(host) => self.host = host,
            SheetAction::SetLanguage(language) => self.language = language,
            SheetAction::SetList(list) => (self.built_in, self.list) = (list.is_none(), list),
            SheetAction::SetAnyWord => (self.built_in, self.list) = (false, None),
            SheetAction::SetColourNames(on) => self.colour_names = on,
            SheetAction::Close => {}
        }
        Ok(self)
    }

    fn step(action: &SheetAction) -> Step {
        if *action == SheetAction::Close { Step::Passive } else { Step::Single }
    }

    fn summary(&self) -> Summary {
        let guesses: Vec<String> = self.rows.iter().map(|row| row.guess.to_string()).collect();
        let stage = Stage::of(!self.rows.is_empty(), self.closed || self.is_won());
        Summary { title: "In the solver".to_owned(), detail: guesses.join(", "), stage }
    }

    fn includes(&self, other: &Self) -> bool {
        self.rows.starts_with(&other.rows)
    }

    fn home_line(&self, _today: Date) -> Option<String> {
        None
    }

    fn is_resumed(&self) -> bool {
        !self.closed
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RowRefusal {
    #[error(transparent)]
    NotLetters(WordError),
    #[error("A guess has 5 letters.")]
    WrongLength,
    #[error("The solver holds {} rows. Remove one, or start again.", Worksheet::MAX_ROWS)]
    Full,
}

impl Worksheet {
    pub const MAX_ROWS: usize = 20;

    /// `rows` have been read by [`five_letter_rows`].
    pub(crate) fn with_rows(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The rows up to the first win.
    pub fn game(&self) -> &[Row] {
        let win = self.rows.iter().position(|row| row.marks.is_win());
        win.map_or(&self.rows, |last| &self.rows[..=last])
    }

    /// Whether the player chose the built-in list.
    pub fn is_built_in(&self) -> bool {
        self.built_in
    }

    pub fn is_won(&self) -> bool {
        self.rows.iter().any(|row| row.marks.is_win())
    }

    /// Adds a row with the marks that earlier rows make likely: the known Hits, and otherwise
    /// Present for a letter already found. Any five letters will do, as other games have other
    /// dictionaries.
    pub fn add(&mut self, text: &str, alphabet: &Alphabet) -> Result<(), RowRefusal> {
        let guess = five_letter_guess(text, alphabet)?;
        if self.rows.len() >= Self::MAX_ROWS {
            return Err(RowRefusal::Full);
        }
        let hits = clues::hits(&self.rows);
        let is_hit = |place: usize| hits[place] == Some(guess.letters()[place]);
        let mark = |place: usize| {
            let letter = guess.letters()[place];
            let takes_a_copy = |&other: &usize| {
                guess.letters()[other] == letter && (other < place || is_hit(other))
            };
            let taken = (0..LENGTH).filter(takes_a_copy).count();
            if is_hit(place) {
                Mark::Hit
            } else if self.rows.iter().any(|row| row.found(letter) > taken) {
                Mark::Present
            } else {
                Mark::Miss
            }
        };
        let marks = Marks::new(&[0, 1, 2, 3, 4].map(mark)).or(Err(RowRefusal::WrongLength))?;
        self.rows.push(Row { guess, marks });
        Ok(())
    }

    pub fn cycle(&mut self, row: usize, place: usize) {
        if let Some(row) = self.rows.get_mut(row) {
            row.marks = row.marks.cycled(place);
        }
    }

    pub fn remove(&mut self, row: usize) {
        if row < self.rows.len() {
            self.rows.remove(row);
        }
    }

    /// An empty sheet with the same options.
    pub fn blank(&self) -> Self {
        Self { rows: Vec::new(), closed: false, ..self.clone() }
    }
}

pub(super) fn five_letter_guess(text: &str, alphabet: &Alphabet) -> Result<Word, RowRefusal> {
    match alphabet.word(text.trim()) {
        Ok(word) if word.length() == LENGTH => Ok(word),
        Ok(_) | Err(WordError::Length(_)) => Err(RowRefusal::WrongLength),
        Err(other) => Err(RowRefusal::NotLetters(other)),
    }
}

pub fn five_letter_rows<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Row>, D::Error> {
    let is_sound = |rows: &Vec<Row>| {
        rows.len() <= Worksheet::MAX_ROWS && rows.iter().all(|row| row.has_length(LENGTH))
    };
    stored::only_if(from, is_sound, "these are not the solver's rows")
}
