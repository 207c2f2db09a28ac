//! Grids that are no rectangle. Their empty cells make an outline, which a slip does not.

use super::row::{Row, is_in_cells};
use crate::games::words::{MAX_CELLS, spelling::clusters};

const HOLE: &str = "·";

type Texts<'a> = Vec<Vec<&'a str>>;

/// The cells of `rows` with a hole for each empty one, if those make an outline.
pub(super) fn outlined<'a>(
    rows: &[Row<'a>],
    is_spaced: bool,
    texts: &dyn Fn(&Row<'a>) -> Vec<&'a str>,
) -> Option<Texts<'a>> {
    let width = texts(rows.first()?).len();
    let is_full = |row: &Row<'a>| {
        let texts = texts(row);
        texts.len() == width && !texts.iter().any(|text| is_empty(text))
    };
    if rows.len() < 3 || rows.iter().all(is_full) {
        return None;
    }
    let all: Texts = rows.iter().map(texts).collect();
    let is_even = all.iter().all(|row| row.len() == width);
    let mut all = if is_even { all } else { aligned(rows, 1 + usize::from(is_spaced))? };
    is_outline(&all).then(|| {
        all.iter_mut().flatten().filter(|text| is_empty(text)).for_each(|text| *text = HOLE);
        all
    })
}

fn is_empty(text: &str) -> bool {
    matches!(text, "" | " " | "." | "-" | "_" | "*" | "#" | "•")
}

/// The cells of plain text in which spaces keep the letters in columns, `pitch` characters apart.
/// Rows that are merely short, and all start in one column, are no shape.
fn aligned<'a>(rows: &[Row<'a>], pitch: usize) -> Option<Texts<'a>> {
    let indent = |row: &Row| row.line.text.len() - row.line.text.trim_start_matches(' ').len();
    let margin = rows.iter().map(indent).min()?;
    let indented = rows.iter().filter(|row| indent(row) > margin).count();
    let text = |row: &Row<'a>| row.line.text[margin..].trim_end();
    let width = rows.iter().map(|row| clusters(text(row)).count().div_ceil(pitch)).max()?;
    let is_plain = !rows.iter().any(|row| is_in_cells(row.line));
    (indented > 1 && is_plain && width.checked_mul(rows.len())? <= MAX_CELLS).then_some(())?;
    let cells = |row: &Row<'a>| {
        let mut between = clusters(text(row)).enumerate().filter(|(at, _)| at % pitch != 0);
        let cells = clusters(text(row)).step_by(pitch).chain(std::iter::repeat(""));
        between.all(|(_, text)| text == " ").then(|| cells.take(width).collect())
    };
    rows.iter().map(cells).collect()
}

/// Three or more empty cells, over several rows and columns. One may lie alone only at the edge of a
/// grid that has two empty corners, as the notch of a heart does.
fn is_outline(all: &Texts) -> bool {
    let (height, width) = (all.len(), all[0].len());
    let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let empty: Vec<_> = cells.filter(|&(row, column)| is_empty(all[row][column])).collect();
    let is_alone = |&(row, column): &(usize, usize)| {
        let around = all[row.saturating_sub(1)..height.min(row + 2)].iter();
        let around = around.flat_map(|it| &it[column.saturating_sub(1)..width.min(column + 2)]);
        around.filter(|text| is_empty(text)).count() == 1
    };
    let is_end = |at: usize, length: usize| at == 0 || at + 1 == length;
    let corners = empty.iter().filter(|it| is_end(it.0, height) && is_end(it.1, width)).count();
    let is_spread =
        empty.iter().any(|it| it.0 != empty[0].0) && empty.iter().any(|it| it.1 != empty[0].1);
    let is_inside = |it: &&(usize, usize)| !is_end(it.0, height) && !is_end(it.1, width);
    let is_slip = |it: &(usize, usize)| is_alone(it) && (corners < 2 || is_inside(&it));
    is_spread && empty.len() > 2 && !empty.iter().any(is_slip)
}
