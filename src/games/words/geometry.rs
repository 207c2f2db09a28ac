//! Cells, directions and straight runs of cells.

use serde::{Deserialize, Serialize};

/// The most cells that a grid may have, in any shape.
pub const MAX_CELLS: usize = 1_000_000;

/// A place in a grid, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// `row 1, column 3`, counted from 1.
    pub fn in_words(self) -> String {
        format!("row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// A line that words lie along, either way. The order is the search order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    Row,
    Column,
    /// North-west to south-east.
    MainDiagonal,
    OtherDiagonal,
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::MainDiagonal, Self::OtherDiagonal];

    /// The way along this axis that goes on in reading order.
    pub fn forwards(self) -> Direction {
        Direction::ALL[self as usize]
    }
}

/// The way that a word reads, by the compass.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    E,
    S,
    SE,
    SW,
    W,
    N,
    NW,
    NE,
}

impl Direction {
    /// Forwards along each axis, then backwards along each.
    pub const ALL: [Self; 8] =
        [Self::E, Self::S, Self::SE, Self::SW, Self::W, Self::N, Self::NW, Self::NE];

    pub fn axis(self) -> Axis {
        Axis::ALL[self as usize % 4]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// As in a mirror that stands beside the grid.
    pub fn mirrored(self) -> Self {
        [Self::W, Self::S, Self::SW, Self::SE, Self::E, Self::N, Self::NE, Self::NW][self as usize]
    }

    /// Rows down and columns to the right, for each letter.
    pub fn step(self) -> (isize, isize) {
        [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["right", "down", "down-right", "down-left", "left", "up", "up-left", "up-right"]
            [self as usize]
    }
}

/// A straight run of cells. It is never empty, and never leaves the top or the left of a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredSpan", into = "StoredSpan")]
pub struct Span {
    start: Cell,
    direction: Direction,
    length: usize,
}

impl Span {
    pub fn new(start: Cell, direction: Direction, length: usize) -> Option<Self> {
        let (down, right) = direction.step();
        let has_room = |at: usize, step| at < MAX_CELLS && (step >= 0 || at + 1 >= length);
        ((1..=MAX_CELLS).contains(&length)
            && has_room(start.row, down)
            && has_room(start.column, right))
        .then_some(Self { start, direction, length })
    }

    /// `None` unless the two cells share a row, a column or a diagonal.
    pub fn between(start: Cell, end: Cell) -> Option<Self> {
        let length = start.row.abs_diff(end.row).max(start.column.abs_diff(end.column)) + 1;
        let mut spans = Direction::ALL.into_iter().filter_map(|way| Self::new(start, way, length));
        spans.find(|span| span.end() == end)
    }

    pub fn start(self) -> Cell {
        self.start
    }

    pub fn end(self) -> Cell {
        self.cell(self.length - 1)
    }

    pub fn direction(self) -> Direction {
        self.direction
    }

    pub fn length(self) -> usize {
        self.length
    }

    /// The cell of letter `index`, which is below the length.
    pub fn cell(self, index: usize) -> Cell {
        let (down, right) = self.direction.step();
        Cell {
            row: self.start.row.wrapping_add_signed(down * index as isize),
            column: self.start.column.wrapping_add_signed(right * index as isize),
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |index| self.cell(index))
    }

    pub fn reversed(self) -> Self {
        Self { start: self.end(), direction: self.direction.opposite(), ..self }
    }

    /// The same run, once each row of a grid of `width` that holds it is reversed.
    pub(super) fn mirrored(self, width: usize) -> Self {
        let start = Cell { column: width - 1 - self.start.column, ..self.start };
        Self { start, direction: self.direction.mirrored(), ..self }
    }

    /// The same cells in reading order.
    pub fn forwards(self) -> Self {
        if self.direction == self.direction.axis().forwards() { self } else { self.reversed() }
    }

    pub fn covers(self, cell: Cell) -> bool {
        let index = self.start.row.abs_diff(cell.row).max(self.start.column.abs_diff(cell.column));
        index < self.length && self.cell(index) == cell
    }

    /// Whether every cell of `inner` is one of these.
    pub fn contains(self, inner: Self) -> bool {
        self.covers(inner.start) && self.covers(inner.end())
    }

    /// `row 2, column 5, going down-right`.
    pub fn in_words(self) -> String {
        format!("{}, going {}", self.start.in_words(), self.direction.name())
    }
}

/// Row, column, direction and length.
type StoredSpan = (usize, usize, Direction, usize);

impl TryFrom<StoredSpan> for Span {
    type Error = &'static str;

    fn try_from((row, column, direction, length): StoredSpan) -> Result<Self, Self::Error> {
        Self::new(Cell { row, column }, direction, length).ok_or("a word lies outside the grid")
    }
}

impl From<Span> for StoredSpan {
    fn from(span: Span) -> Self {
        (span.start.row, span.start.column, span.direction, span.length)
    }
}
