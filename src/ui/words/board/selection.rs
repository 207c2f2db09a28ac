//! Picking a run of cells: by a drag, or by its two ends.

use veranda::games::words::{Cell, Direction, Grid, Span};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    /// Where the keyboard is, or where the pointer last was.
    pub cursor: Cell,
    /// The first of two ends.
    pub anchor: Option<Cell>,
    /// From where the pointer went down to where it is now.
    drag: Option<Span>,
}

impl Selection {
    /// `place` is a column and a row, with their fractions.
    pub fn press(&mut self, grid: &Grid, place: (f64, f64)) {
        self.cursor = cell_at(grid, place);
        self.drag = Span::between(self.cursor, self.cursor);
    }

    pub fn point(&mut self, grid: &Grid, place: (f64, f64)) {
        if let Some(drag) = &mut self.drag {
            *drag = snap(grid, drag.start(), place).unwrap_or(*drag);
        } else if self.anchor.is_some() {
            self.cursor = cell_at(grid, place);
        }
    }

    /// Ends a drag. One of fewer cells than the `shortest` word was a tap by an unsteady finger.
    pub fn release(&mut self, grid: &Grid, shortest: usize) -> Option<Span> {
        let drag = self.drag.take()?;
        if drag.length() < shortest {
            return self.pick(grid, shortest);
        }
        self.anchor = None;
        Some(drag)
    }

    pub fn abandon_drag(&mut self) {
        self.drag = None;
    }

    /// Takes the cursor's cell as an end. One that makes no word with the first end replaces it.
    pub fn pick(&mut self, grid: &Grid, shortest: usize) -> Option<Span> {
        grid.get(self.cursor)?;
        let first = self.anchor.take();
        let span = first.and_then(|first| Span::between(first, self.cursor));
        let word = span.filter(|span| span.length() >= shortest);
        if word.is_none() && first != Some(self.cursor) {
            self.anchor = Some(self.cursor);
        }
        word
    }

    pub fn step(&mut self, grid: &Grid, (down, right): (isize, isize)) {
        self.cursor = Cell {
            row: self.cursor.row.saturating_add_signed(down).min(grid.height() - 1),
            column: self.cursor.column.saturating_add_signed(right).min(grid.width() - 1),
        };
    }

    /// What would be selected if the gesture ended now.
    pub fn span(self) -> Option<Span> {
        let from_anchor = |at| Span::between(at, self.cursor).or_else(|| Span::between(at, at));
        self.drag.or_else(|| from_anchor(self.anchor?))
    }
}

fn cell_at(grid: &Grid, (column, row): (f64, f64)) -> Cell {
    Cell {
        row: (row as usize).min(grid.height() - 1),
        column: (column as usize).min(grid.width() - 1),
    }
}

/// The straight run from `start` that ends nearest to `place`, so that a finger may wander.
fn snap(grid: &Grid, start: Cell, (column, row): (f64, f64)) -> Option<Span> {
    let (x, y) = (column - start.column as f64 - 0.5, row - start.row as f64 - 0.5);
    let along = |direction: Direction| {
        let (down, right) = (direction.step().0 as f64, direction.step().1 as f64);
        let steps = ((x * right + y * down) / (right * right + down * down)).max(0.0);
        let miss = (x - steps * right).powi(2) + (y - steps * down).powi(2);
        (direction, steps.round() as usize, miss)
    };
    let (direction, steps, _) =
        Direction::ALL.map(along).into_iter().min_by(|a, b| a.2.total_cmp(&b.2))?;
    let mut spans = (1..=steps + 1).rev().filter_map(|length| Span::new(start, direction, length));
    spans.find(|span| grid.get(span.end()).is_some())
}
