//! A finished word search: what is saved, linked, printed and played.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, SHORTEST_LISTED, SHORTEST_WORD, Span, Word};
use crate::games::common::{Id, stored::Stored, text::one_line};

/// The most words that one puzzle may list.
pub const MAX_LISTED: usize = 1000;

/// In characters. What is longer is cut.
const LONGEST_TITLE: usize = 200;
/// One for each cell of the largest grid that is printed.
const LONGEST_MESSAGE: usize = 10_000;

/// A word of the list, as it was typed, and where it lies.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub text: String,
    pub span: Span,
}

/// A grid with a title, and perhaps a word list and a hidden message. Every word is in the grid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    title: String,
    grid: Rc<Grid>,
    words: Vec<Listed>,
    message: String,
}

impl Stored for Puzzle {
    const FORMAT: &'static str = "words.puzzle";
}

impl Puzzle {
    /// A matrix with no word list.
    pub fn bare(title: &str, grid: Rc<Grid>) -> Self {
        let title = short_line(title, LONGEST_TITLE);
        Self { title, grid, words: Vec::new(), message: String::new() }
    }

    /// The matrix that a first visit opens on.
    pub fn starter() -> Self {
        const ROWS: &str = "ELKNSSSMBBB\
                            BPAAOURTYRT\
                            YATSEOLTAOA\
                            RCINIGDNIHL\
                            AMLNLEBLHLE\
                            POOODEOBEAA\
                            ATBIUPEEHSE\
                            RAREHDMAMRI\
                            TPETABLEMRL";
        Self::bare("Sunday", Rc::new(Grid::new(11, ROWS).expect("nine rows of eleven letters")))
    }

    /// `words` lie in this puzzle's grid.
    pub(super) fn with_words(self, words: Vec<Listed>, message: &str) -> Self {
        Self { words, message: short_line(message, LONGEST_MESSAGE), ..self }
    }

    pub fn title(&self) -> &str {
        if self.title.is_empty() { "Word search" } else { &self.title }
    }

    /// The same for the same puzzle, however it came.
    pub fn id(&self) -> Id {
        Id::of(&(&self.title, self.grid.fingerprint(), &self.words, &self.message))
    }

    pub fn grid(&self) -> &Rc<Grid> {
        &self.grid
    }

    pub fn words(&self) -> &[Listed] {
        &self.words
    }

    /// What the first leftover letters spell, as it was typed. Empty if there is no message.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The cells that no listed word uses, in reading order.
    pub fn leftover(&self) -> impl Iterator<Item = Cell> {
        let mut free: Vec<bool> = self.grid.cells().iter().map(|cell| !cell.is_hole()).collect();
        for cell in self.words.iter().flat_map(|word| word.span.cells()) {
            free[cell.row * self.grid.width() + cell.column] = false;
        }
        (0..free.len()).filter(move |&at| free[at]).map(|at| self.grid.cell_at(at))
    }

    /// How few cells a player may select: two only if a listed word is that short.
    pub fn shortest_word(&self) -> usize {
        self.words.iter().map(|word| word.span.length()).fold(SHORTEST_WORD, usize::min)
    }

    /// The cells of the hidden message, which runs leftwards where the script does.
    pub fn message_cells(&self) -> Vec<Cell> {
        let letters = Word::spell(&self.message, self.grid.casing()).unwrap_or_default();
        if letters.is_empty() {
            return Vec::new();
        }
        let mut cells: Vec<Cell> = self.leftover().collect();
        if !letters.iter().zip(&cells).all(|(&letter, &cell)| self.grid.get(cell) == Some(letter)) {
            let leftwards = cells.chunk_by(|a, b| a.row == b.row).flat_map(|row| row.iter().rev());
            let leftwards: Vec<Cell> = leftwards.copied().collect();
            if letters.iter().zip(&leftwards).all(|(&it, &cell)| self.grid.get(cell) == Some(it)) {
                cells = leftwards;
            }
        }
        cells.truncate(letters.len());
        cells
    }
}

fn short_line(text: &str, longest: usize) -> String {
    one_line(&one_line(text).chars().take(longest).collect::<String>())
}

#[derive(Deserialize)]
struct Unchecked {
    title: String,
    grid: Rc<Grid>,
    words: Vec<Listed>,
    message: String,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = &'static str;

    fn try_from(unchecked: Unchecked) -> Result<Self, Self::Error> {
        let Unchecked { title, grid, mut words, message } = unchecked;
        words.iter_mut().for_each(|word| word.text = one_line(&word.text));
        // No word has more letters than its text has bytes, which also bounds the work done here.
        let is_in_grid = |Listed { text, span }: &Listed| {
            (SHORTEST_LISTED..=text.len()).contains(&span.length()) && grid.read(*span).is_some()
        };
        if words.len() > MAX_LISTED || !words.iter().all(is_in_grid) {
            return Err("its words do not fit its grid");
        }
        // What was saved opens whole, however long its message.
        Ok(Self { words, message: one_line(&message), ..Self::bare(&title, grid) })
    }
}
