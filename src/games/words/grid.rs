//! The matrix: a rectangle of letters.

use serde::{Deserialize, Serialize, Serializer};

use super::{Axis, Casing, Cell, Letter, MAX_CELLS, Span, Word, stored_letters};

/// A rectangle of 1 to [`MAX_CELLS`] cells.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "StoredGrid")]
pub struct Grid {
    // First, so that unequal grids compare quickly.
    fingerprint: u64,
    width: usize,
    casing: Casing,
    letter_size: usize,
    cells: Vec<Letter>,
}

impl Grid {
    /// `letters` holds the rows end to end. `None` unless they fill a rectangle within the limit.
    pub fn new(width: usize, letters: &str) -> Option<Self> {
        let mut cells = Vec::with_capacity(letters.len().min(MAX_CELLS));
        Casing::of_rows(letters).push_cells(letters, &mut cells).ok()?;
        Self::from_cells(width, cells)
    }

    pub(super) fn from_cells(width: usize, cells: Vec<Letter>) -> Option<Self> {
        if !(1..=MAX_CELLS).contains(&cells.len()) || !cells.len().is_multiple_of(width) {
            return None;
        }
        // Saves hold this number, so it is part of their format: FNV-1a, taken a cell at a time
        // where libraries take a byte.
        let mix = |hash: u64, value: u64| (hash ^ value).wrapping_mul(0x100_0000_01B3);
        let start = mix(0xCBF2_9CE4_8422_2325, width as u64);
        let fingerprint = cells.iter().map(|letter| letter.code()).fold(start, mix);
        let mut others = cells.iter().copied().filter(|it| it.latin_index().is_none()).peekable();
        let casing = others.peek().map_or(Casing::OF_A_TO_Z, |_| Casing::of_cells(&cells));
        let broadest = others.map(Letter::breadth).max().unwrap_or(1);
        let letter_size = [100, 100, 80, 64].get(broadest).copied().unwrap_or(50);
        Some(Self { fingerprint, width, letter_size, casing, cells })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Letter] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Letter]> {
        self.cells.chunks(self.width)
    }

    /// Ties saved moves to the grid that they were played on.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// How words are put into capitals to be looked for here.
    pub fn casing(&self) -> Casing {
        self.casing
    }

    /// The percentage of the usual type size at which its broadest letter fits a cell.
    pub fn letter_size(&self) -> usize {
        self.letter_size
    }

    /// `None` outside the grid, and for a hole.
    pub fn get(&self, cell: Cell) -> Option<Letter> {
        let inside = cell.column < self.width && cell.row < self.height();
        inside.then(|| self.cells[cell.row * self.width + cell.column]).filter(|l| !l.is_hole())
    }

    /// What `span` spells. `None` if it leaves the grid or crosses a hole.
    pub fn read(&self, span: Span) -> Option<Word> {
        Word::from_letters(span.cells().map(|cell| self.get(cell)).collect::<Option<_>>()?)
    }

    pub(super) fn cell_at(&self, index: usize) -> Cell {
        Cell { row: index / self.width, column: index % self.width }
    }

    pub(super) fn longest_line(&self, axis: Axis) -> usize {
        match axis {
            Axis::Row => self.width,
            Axis::Column => self.height(),
            Axis::MainDiagonal | Axis::OtherDiagonal => self.width.min(self.height()),
        }
    }
}

/// How far apart neighbours along `axis` are, when rows of `width` lie end to end.
pub(super) fn stride(axis: Axis, width: usize) -> usize {
    match axis {
        Axis::Row => 1,
        Axis::Column => width,
        Axis::MainDiagonal => width + 1,
        Axis::OtherDiagonal => width - 1,
    }
}

/// One string, not a list of rows: a grid one cell wide would take four times the storage.
#[derive(Serialize, Deserialize)]
struct StoredGrid {
    width: usize,
    letters: String,
}

impl TryFrom<StoredGrid> for Grid {
    type Error = &'static str;

    fn try_from(stored: StoredGrid) -> Result<Self, Self::Error> {
        let cells = stored_letters::read(&stored.letters).ok();
        let grid = cells.and_then(|cells| Self::from_cells(stored.width, cells));
        grid.ok_or("the grid is not a rectangle of letters")
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let letters = stored_letters::write(&self.cells);
        StoredGrid { width: self.width, letters }.serialize(serializer)
    }
}
