//! The lines that are a matrix, as a grid.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    FileError,
    line::{Form, TextLine},
};
use crate::games::words::{Casing, Grid, MAX_CELLS};

pub(super) fn grid(rows: &[TextLine]) -> Result<Grid, FileError> {
    let kinds = tally(rows);
    let commonest = kinds.into_iter().max_by_key(|&(row, rows)| (rows, Reverse(row.number)));
    let (model, _) = commonest.ok_or(FileError::Empty)?;
    let indent = rows.iter().map(|row| row.indent).min().unwrap_or(0);
    let margin = (indent, rows.iter().all(|row| row.numbered));
    let casing = Casing::of_rows(&rows.iter().map(|row| row.text).collect::<String>());
    let mut cells = Vec::new();
    for row in rows {
        if cells.len() + row.width > MAX_CELLS {
            return Err(FileError::TooManyCells);
        }
        let before = cells.len();
        row.push_cells(margin, casing, &mut cells)?;
        let (found, expected) = (cells.len() - before, model.width);
        if found != expected {
            let (place, model) = (row.place(), model.place());
            return Err(FileError::UnequalRows { place, found, model, expected });
        }
        if row.form != model.form {
            return Err(FileError::NotARow { line: row.number, text: row.excerpt() });
        }
    }
    Grid::from_cells(model.width, cells).ok_or(FileError::TooManyCells)
}

/// The first line of each kind, and how many lines are of that kind. Prose is left out.
pub(super) fn tally<'a>(lines: &'a [TextLine<'a>]) -> Vec<(&'a TextLine<'a>, usize)> {
    let mut kinds = BTreeMap::new();
    for line in lines.iter().filter(|line| line.form != Form::Prose) {
        kinds.entry((line.form, line.width)).or_insert((line, 0)).1 += 1;
    }
    kinds.into_values().collect()
}
