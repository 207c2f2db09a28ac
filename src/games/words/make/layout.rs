//! Fits words into a grid.
//!
//! Each word goes where it disturbs the others least. In a crowded grid it may push some out, and
//! those go back in the queue. A word that is pushed out often grows heavy and is left alone, so
//! the search does not go round in circles.

use rand::Rng;

use crate::games::{
    common::SeededRng,
    words::{Cell, Direction, Letter, Span, Word},
};

/// Stands for no word in a cell's list of owners.
const NOBODY: u16 = u16::MAX;

/// Placed words agree wherever they cross, and never share a cell along one line.
#[derive(Clone)]
pub(super) struct Layout<'a> {
    words: &'a [Word],
    mask: &'a [bool],
    width: usize,
    /// A hole where no word lies.
    cells: Vec<Letter>,
    /// For each cell, the word that runs through it along each axis.
    owners: Vec<[u16; 4]>,
    spans: Vec<Option<Span>>,
    /// Where each word last was, which it does not go straight back to.
    left: Vec<Option<Span>>,
    weights: Vec<u32>,
}

/// How to choose among the places that disturb the fewest words.
#[derive(Clone, Copy)]
pub(super) struct Taste<'a> {
    pub(super) directions: &'a [Direction],
    pub(super) dense: bool,
    /// A cell that the word must cover.
    pub(super) through: Option<Cell>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(words: &'a [Word], mask: &'a [bool], width: usize) -> Self {
        Self {
            words,
            mask,
            width,
            cells: vec![Letter::HOLE; mask.len()],
            owners: vec![[NOBODY; 4]; mask.len()],
            spans: vec![None; words.len()],
            left: vec![None; words.len()],
            weights: words.iter().map(|word| word.len() as u32).collect(),
        }
    }

    pub(super) fn cells(&self) -> &[Letter] {
        &self.cells
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn spans(&self) -> &[Option<Span>] {
        &self.spans
    }

    pub(super) fn index_of(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// The cells inside the shape that no word uses, in reading order.
    pub(super) fn leftover(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| self.mask[at] && self.cells[at].is_hole()).collect()
    }

    /// The words that run through `cell`.
    pub(super) fn owners(&self, cell: Cell) -> impl Iterator<Item = usize> + use<> {
        let owners = self.owners[self.index_of(cell)];
        owners.into_iter().filter(|&owner| owner != NOBODY).map(usize::from)
    }

    /// Places `word`, and gives the words that it pushed out. `None` if it has nowhere to go.
    pub(super) fn place(
        &mut self,
        word: usize,
        taste: Taste,
        rng: &mut SeededRng,
    ) -> Option<Vec<usize>> {
        let unless_elsewhere = self.left[word].filter(|_| taste.through.is_none());
        let span = self.best_span(word, taste, rng).or(unless_elsewhere)?;
        let mut pushed = Vec::new();
        self.survey(word, span, u32::MAX, &mut pushed);
        pushed.iter().for_each(|&other| self.remove(other));
        for (cell, &letter) in span.cells().zip(self.words[word].iter()) {
            let at = self.index_of(cell);
            self.cells[at] = letter;
            self.owners[at][span.direction().axis() as usize] = word as u16;
        }
        self.spans[word] = Some(span);
        Some(pushed)
    }

    pub(super) fn remove(&mut self, word: usize) {
        let Some(span) = self.spans[word].take() else { return };
        self.left[word] = Some(span);
        self.weights[word] += 1;
        for cell in span.cells() {
            let at = self.index_of(cell);
            self.owners[at][span.direction().axis() as usize] = NOBODY;
            if self.owners[at] == [NOBODY; 4] {
                self.cells[at] = Letter::HOLE;
            }
        }
    }

    fn best_span(&self, word: usize, taste: Taste, rng: &mut SeededRng) -> Option<Span> {
        let (mut best, mut least, mut most) = (None, u32::MAX, i64::MIN);
        let mut pushed = Vec::new();
        for &direction in taste.directions {
            // Rows and columns have more room than diagonals, and would take nearly every word.
            let uses = self.spans.iter().flatten().filter(|s| s.direction() == direction).count();
            let height = self.cells.len() / self.width;
            for span in spans(self.width, height, direction, self.words[word].len()) {
                if taste.through.is_some_and(|cell| !span.covers(cell)) {
                    continue;
                }
                let Some((cost, crossings)) = self.survey(word, span, least, &mut pushed) else {
                    continue;
                };
                let pull = if taste.dense { 4096 } else { 24 };
                let appeal = pull * crossings - 256 * uses as i64 + i64::from(rng.next_u32() % 512);
                if (cost < least || appeal > most) && self.left[word] != Some(span) {
                    (best, least, most) = (Some(span), cost, appeal);
                }
            }
        }
        best
    }

    /// Lists in `pushed` the words in the way of `word` along `span`. Gives their weight and the
    /// number of crossings, or `None` if the weight is over `limit` or the span leaves the shape.
    fn survey(
        &self,
        word: usize,
        span: Span,
        limit: u32,
        pushed: &mut Vec<usize>,
    ) -> Option<(u32, i64)> {
        pushed.clear();
        let axis = span.direction().axis() as usize;
        let (down, right) = span.direction().step();
        let (mut at, mut cost, mut crossings) = (self.index_of(span.start()), 0, 0);
        for &letter in self.words[word].iter() {
            let in_the_way = match self.cells[at] {
                _ if !self.mask[at] => return None,
                Letter::HOLE => &[][..],
                held if held == letter => {
                    crossings += 1;
                    &self.owners[at][axis..=axis]
                }
                _ => &self.owners[at][..],
            };
            for other in in_the_way.iter().filter(|&&o| o != NOBODY).map(|&o| usize::from(o)) {
                if !pushed.contains(&other) {
                    cost += self.weights[other];
                    if cost > limit {
                        return None;
                    }
                    pushed.push(other);
                }
            }
            at = at.wrapping_add_signed(down * self.width as isize + right);
        }
        Some((cost, crossings))
    }
}

/// Every span of `length` cells that goes in `direction` within a rectangle.
pub(super) fn spans(
    width: usize,
    height: usize,
    direction: Direction,
    length: usize,
) -> impl Iterator<Item = Span> {
    let starts = move |side: usize, step: isize| match step {
        ..0 => length - 1..side,
        0 => 0..side,
        1.. => 0..(side + 1).saturating_sub(length),
    };
    let (down, right) = direction.step();
    starts(height, down).flat_map(move |row| {
        starts(width, right)
            .filter_map(move |column| Span::new(Cell { row, column }, direction, length))
    })
}
