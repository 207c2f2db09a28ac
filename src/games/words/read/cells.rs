//! From the rows of a file to a grid, without the labels and the list that stand beside it.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use super::{
    row::{Look, Row, cells, fields, is_in_cells, is_number, is_plain},
    shape,
};
use crate::games::{
    common::text::{count, excerpt},
    read::{Cause, Line, Stop},
    words::{Casing, Grid, Letter, MAX_CELLS},
};

pub(super) struct Found<'a> {
    pub(super) grid: Grid,
    /// The text to the left or the right of the rows.
    pub(super) beside: Vec<Line<'a>>,
    /// The first column to the right of the grid, or 0 if its rows are packed.
    pub(super) right: usize,
    /// Numbers or letters label the rows.
    pub(super) has_labels: bool,
}

/// The first of the rows that most others are like.
pub(super) fn commonest<'r, 'a>(rows: impl Iterator<Item = &'r Row<'a>>) -> Option<&'r Row<'a>> {
    let mut kinds = BTreeMap::new();
    for row in rows.filter(|row| row.look != Look::Prose) {
        kinds.entry((row.look == Look::Spaced, row.width)).or_insert((row, 0)).1 += 1;
    }
    let commonest = kinds.into_values().max_by_key(|&(row, n)| (n, Reverse(row.line.number())));
    commonest.map(|(row, _)| row)
}

/// `top` is the line above the rows, which may label the columns.
pub(super) fn grid_under<'a>(top: Option<&Row>, rows: &[Row<'a>]) -> Result<Found<'a>, Stop> {
    let is_spaced = rows.iter().filter(|row| row.is_spaced_or_tip()).count() * 2 > rows.len()
        && rows.iter().any(|row| row.look == Look::Spaced);
    if rows.iter().map(|row| if is_spaced { row.width / 2 } else { row.width }).sum::<usize>()
        > MAX_CELLS
    {
        return Err(too_large());
    }
    let plain = || rows.iter().map(|row| row.line.text).collect::<String>();
    let is_plain = rows.iter().all(|row| is_plain(row.line) && row.width == rows[0].width);
    if let Some(grid) = is_plain.then(|| Grid::new(rows.first()?.width, &plain())).flatten() {
        return Ok(Found { grid, beside: Vec::new(), right: 0, has_labels: false });
    }
    let is_numbered = rows.iter().all(|row| first_filled(row.line).is_some_and(is_number));
    let columns = if is_spaced { letter_columns(top, rows) } else { 0..0 };
    let texts = |row: &Row<'a>| -> Vec<&'a str> {
        let fields = fields(row.parts().0);
        match is_spaced && row.is_spaced_or_tip() {
            true => fields.take(columns.end).skip(columns.start).take(MAX_CELLS + 1).collect(),
            false => {
                let filled = fields.filter(|it| !it.is_empty()).skip(usize::from(is_numbered));
                filled.flat_map(|field| cells(row.line, field)).take(MAX_CELLS + 1).collect()
            }
        }
    };
    let grid = match shape::outlined(rows, is_spaced, &texts) {
        Some(shaped) => rectangle(rows, |at| shaped[at].clone(), is_spaced)?,
        None => rectangle(rows, |at| texts(&rows[at]), is_spaced)?,
    };
    let beside: Vec<_> = rows.iter().filter_map(|it| beside(it, &columns)).collect();
    let has_labels = is_numbered
        || (beside.is_empty()
            && rows.iter().all(|it| fields(it.line).take(columns.start).any(|it| !it.is_empty())));
    Ok(Found { grid, beside, right: columns.end, has_labels })
}

fn first_filled(line: Line<'_>) -> Option<&str> {
    fields(line).find(|field| !field.is_empty())
}

/// From the first column that has more single letters than other texts to the last such.
fn letter_columns(top: Option<&Row>, rows: &[Row]) -> Range<usize> {
    let mut votes: Vec<(u32, u32)> = Vec::new();
    for row in rows.iter().filter(|row| row.is_spaced_or_tip()) {
        for (at, field) in fields(row.line).enumerate().take(MAX_CELLS + 1) {
            votes.resize(votes.len().max(at + 1), (0, 0));
            match cells(row.line, field).nth(1).is_none() && !is_number(field) {
                _ if field.is_empty() => {}
                true => votes[at].0 += 1,
                false => votes[at].1 += 1,
            }
        }
    }
    // One stray word or digit in a row is a slip, not a column.
    let is_letters = |&(single, other): &(u32, u32)| single > 0 && single >= other;
    let mut start = votes.iter().position(is_letters).unwrap_or(0);
    let end = votes.iter().rposition(is_letters).map_or(0, |last| last + 1);
    let labels = top.map_or(0, |top| {
        let filled = || fields(top.line).filter(|field| !field.is_empty());
        filled().filter(|it| is_number(it) || is_alphabet(filled())).take(100).count()
    });
    let is_lettered =
        || is_alphabet(rows.iter().map(|row| fields(row.line).nth(start).unwrap_or("")));
    start += usize::from(labels > 1 && start + labels + 1 == end && is_lettered());
    start..end
}

/// Whether `labels` are A, B, C and so on.
pub(super) fn is_alphabet<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    labels.zip(b'A'..=b'Z').all(|(label, letter)| label.as_bytes().eq_ignore_ascii_case(&[letter]))
}

/// The words of `row` that stand outside the grid's `columns`.
fn beside<'a>(row: &Row<'a>, columns: &Range<usize>) -> Option<Line<'a>> {
    let line = row.line;
    let has_word =
        |part: &Line| part.filled().any(|it| it.matches(char::is_alphabetic).count() > 1);
    if columns.is_empty() {
        return Some(row.parts().1).filter(has_word);
    } else if is_in_cells(line) {
        let (left, right) = (line.split_at(columns.start).0, line.split_at(columns.end).1);
        return [right, left].into_iter().find(has_word);
    }
    let words: Vec<&str> = fields(line).skip(columns.end).collect();
    let start = words.first()?.as_ptr() as usize - line.text.as_ptr() as usize;
    Some(line.part(&line.text[start..])).filter(has_word)
}

/// The grid of the texts of each row, unless a row is damaged.
fn rectangle<'a>(
    rows: &[Row],
    texts: impl Fn(usize) -> Vec<&'a str>,
    is_spaced: bool,
) -> Result<Grid, Stop> {
    let trimmed = |at| {
        let mut texts = texts(at);
        while texts.pop_if(|text| text.is_empty()).is_some() {}
        texts
    };
    let mut widths = BTreeMap::new();
    for at in 0..rows.len() {
        widths.entry(trimmed(at).len()).or_insert((0, Reverse(at))).0 += 1;
    }
    let commonest = widths.into_iter().max_by_key(|&(_, rank)| rank);
    let (width, (_, Reverse(model))) = commonest.ok_or_else(too_large)?;
    let casing = Casing::of_rows(&rows.iter().map(|row| row.line.text).collect::<String>());
    let mut letters = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let texts = trimmed(at);
        if letters.len() + texts.len() > MAX_CELLS {
            return Err(too_large());
        } else if row.look == Look::Prose && texts.iter().any(|it| it.contains(char::is_alphabetic))
        {
            return Err(not_a_row(row));
        }
        for (text, column) in texts.iter().zip(1..) {
            push_cell(text, column, casing, &mut letters).map_err(|why| {
                Cause::Unreadable.says(format!("On {}, {why}.", row.line.place()))
            })?;
        }
        if texts.len() != width {
            let (place, found) = (row.line.place(), count(texts.len(), "letter"));
            let model = rows[model].line.place();
            return Err(Cause::UnequalRows.says(format!(
                "The matrix does not have row equality: {place} has {found}, but {model} has {width}."
            )));
        } else if if is_spaced { !row.is_spaced_or_tip() } else { row.look == Look::Spaced } {
            return Err(not_a_row(row));
        }
    }
    Grid::from_cells(width, letters).ok_or_else(too_large)
}

/// Appends the one letter of `text`, or says what is wrong with it.
fn push_cell(
    text: &str,
    column: usize,
    casing: Casing,
    letters: &mut Vec<Letter>,
) -> Result<(), String> {
    let before = letters.len();
    casing.push_cells(text, letters).map_err(|why| format!("in column {column}, {why}"))?;
    match letters.len() - before {
        1 => Ok(()),
        0 => Err(format!("the cell in column {column} is empty")),
        _ => Err(format!("the cell in column {column} holds “{}”, not one letter", excerpt(text))),
    }
}

fn not_a_row(row: &Row) -> Stop {
    Cause::Unreadable.says(format!(
        "{} is not a row of letters like the others. Put a blank line between the matrix and any \
         other text.",
        row.line.quoted()
    ))
}

fn too_large() -> Stop {
    Cause::OverLimit.says("The matrix has more than the limit of 1,000,000 cells.")
}
