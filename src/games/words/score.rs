//! What counts as found, and what it scores.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Axis, Cell, Grid, Letter, Span, Word};

/// What a word that is not in the matrix costs.
const NOT_FOUND: i64 = -5;
/// A found word that is longer than this earns the bonus.
const LONG_WORD: i64 = 5;
const LONG_WORD_BONUS: i64 = 2;
const JOKER_COST: i64 = 2;

/// The options of a hunt. The default is the base game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The other diagonal counts too. The joker stays on the main one.
    pub all_directions: bool,
    pub joker: bool,
    pub dictionary_only: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { all_directions: false, joker: true, dictionary_only: false }
    }
}

impl Rules {
    /// How these differ from the base game, each after ` · `.
    pub fn options(self) -> String {
        let options = [
            (self.all_directions, " · 8 directions"),
            (!self.joker, " · no joker"),
            (self.dictionary_only, " · dictionary only"),
        ];
        options.iter().filter(|option| option.0).map(|option| option.1).collect()
    }

    /// The lines that count, in search order.
    pub fn axes(self) -> &'static [Axis] {
        if self.all_directions { &Axis::ALL } else { &Axis::ALL[..3] }
    }
}

/// Where a word lies, from its first letter to its last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    span: Span,
    /// Which letter of the word the joker stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    joker: Option<usize>,
}

impl Find {
    pub(super) fn exact(span: Span) -> Self {
        Self { span, joker: None }
    }

    /// `word` along `span`, if at most one letter differs.
    pub(super) fn at(grid: &Grid, word: &Word, span: Span) -> Option<Self> {
        // The ends first, so that a long word which does not fit costs nothing.
        grid.get(span.start()).and(grid.get(span.end())).filter(|_| span.length() == word.len())?;
        let mut joker = None;
        for (index, (cell, &letter)) in span.cells().zip(word.iter()).enumerate() {
            if grid.get(cell)? != letter && joker.replace(index).is_some() {
                return None;
            }
        }
        Some(Self { span, joker })
    }

    pub fn span(self) -> Span {
        self.span
    }

    /// The cell whose letter the joker replaces.
    pub fn joker(self) -> Option<Cell> {
        self.span.cells().nth(self.joker?)
    }

    /// `row`, `column` or `diagonal`.
    pub fn level(self) -> &'static str {
        match self.span.direction().axis() {
            Axis::Row => "row",
            Axis::Column => "column",
            Axis::MainDiagonal | Axis::OtherDiagonal => "diagonal",
        }
    }

    pub fn points(self) -> i64 {
        let length = self.span.length() as i64;
        let base = match self.span.direction().axis() {
            Axis::Row | Axis::Column => length,
            Axis::MainDiagonal | Axis::OtherDiagonal => 2 * length,
        };
        let bonus = if length > LONG_WORD { LONG_WORD_BONUS } else { 0 };
        base + bonus - if self.joker.is_some() { JOKER_COST } else { 0 }
    }
}

/// A word and where it was found. It displays as the game's sentence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub word: Word,
    pub find: Option<Find>,
}

impl Verdict {
    pub fn points(&self) -> i64 {
        self.find.map_or(NOT_FOUND, Find::points)
    }

    /// The cell that the joker covers, and the letter that it stands for.
    pub fn joker(&self) -> Option<(Cell, Letter)> {
        let find = self.find?;
        Some((find.joker()?, *self.word.get(find.joker?)?))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (word, points) = (&self.word, self.points());
        let Some(find) = self.find else {
            return write!(
                f,
                "{word} is not found in the matrix. {} points are deducted.",
                -points
            );
        };
        write!(f, "{word} is found in the {} level. ", find.level())?;
        if find.joker.is_some() {
            f.write_str("One letter was replaced by joker. ")?;
        }
        write!(f, "It contributes {points} points.")
    }
}
