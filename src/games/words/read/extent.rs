//! Which lines of a file are the rows of its grid: those of its first rectangle.

use std::ops::Range;

use super::{
    cells::{self, commonest, is_alphabet},
    row::{Look, Row, fields, is_number},
};
use crate::games::{
    read::{Case, Choices, Name, is_delimiter},
    words::{Grid, solve},
};

/// Lines that are compared with a grid, to tell its words from more rows.
const COMPARED: usize = 20;

/// The rows, with any line beside them that could be a damaged one. `list_start` is where a label
/// announces the words.
pub(super) fn find(
    rows: &[Row],
    list_start: Option<usize>,
    choices: Choices,
) -> Option<Range<usize>> {
    let before = |number| rows.partition_point(|row| row.line.number() < number);
    let found = match rows.first()?.line.form.is_json() {
        true => 0..list_start.unwrap_or(rows.len()),
        false => first_rectangle(rows, list_start)?,
    };
    let start = choices.first_row.map_or(found.start, before);
    let end = choices.last_row.map_or(found.end, |last| before(last.saturating_add(1)));
    (start < end).then(|| start + usize::from(labels_columns(&rows[start..end]))..end)
}

fn first_rectangle(rows: &[Row], list_start: Option<usize>) -> Option<Range<usize>> {
    let is_spaced = |row: &Row| row.look == Look::Spaced;
    // Under the label of its words, `O X` is one of them.
    let rows = list_start
        .map(|at| &rows[..at])
        .filter(|it| it.iter().filter(|row| is_spaced(row)).count() * 2 > it.len())
        .unwrap_or(rows);
    let is_pair =
        |pair: &[Row]| pair.iter().all(Row::is_spaced_or_tip) && pair.iter().any(is_spaced);
    let mut spaced = (0..rows.len()).filter(|&at| is_spaced(&rows[at]));
    let has_packed =
        || rows.windows(2).any(|it| it[0].look == Look::Packed && it[0].is_like(&it[1]));
    // `Unit 3 A B` over packed rows is no grid, but one row over its words is.
    let lone =
        || spaced.next().filter(|&at| !has_packed() || holds(&rows[at..=at], &rows[at + 1..]));
    let found = match rows.windows(2).position(is_pair).or_else(lone) {
        Some(first) => spaced_from(rows, first),
        None => packed(rows, list_start)?,
    };
    let stated = stated_height(&rows[..found.start], &rows[found.start]);
    let end = stated.map(|height| found.start + height).filter(|&end| end < found.end);
    // Only a line that is no row of separate letters can follow.
    Some(found.start..end.filter(|&end| !is_spaced(&rows[end])).unwrap_or(found.end))
}

/// Whether the grid of `rows` holds at least half of the first words of `list`.
fn holds(rows: &[Row], list: &[Row]) -> bool {
    !rows.is_empty()
        && cells::grid_under(None, rows).is_ok_and(|found| grid_holds(&found.grid, list))
}

pub(super) fn grid_holds(grid: &Grid, list: &[Row]) -> bool {
    let words = list.iter().flat_map(|row| row.line.text.split(|c| c == ' ' || is_delimiter(c)));
    let words = words.filter(|word| word.contains(char::is_alphabetic)).take(COMPARED);
    let found = solve(grid, &words.map(str::to_owned).collect::<Vec<_>>());
    2 * found.iter().filter(|word| word.count > 0).count() >= found.len().max(1)
}

fn spaced_from(rows: &[Row], first: usize) -> Range<usize> {
    let mut end = first;
    loop {
        end += rows[end..].iter().take_while(|row| row.is_spaced_or_tip()).count();
        let spacing = if end > first + 1 { rows[end - 1].line.gap } else { 0 };
        let Some(next) = rows.get(end).filter(|next| next.line.gap <= spacing) else { break };
        let is_between = rows.get(end + 1).is_some_and(|row| row.is_like(&rows[end - 1]));
        let is_bare = next.look == Look::Packed
            && next.case() == rows[first].case()
            && next.line.cells().next().is_some_and(|cell| !cell.is_empty());
        if is_between && spacing == 0 && !next.line.trimmed().ends_with(':') {
            end += 1;
        } else {
            return first..end + usize::from(is_bare && !holds(&rows[first..end], &rows[end..]));
        }
    }
    first..end
}

fn packed(rows: &[Row], list_start: Option<usize>) -> Option<Range<usize>> {
    let is_packed = |row: &Row| row.look == Look::Packed;
    let area = match list_start {
        Some(at) if rows[..at].iter().any(is_packed) && at > 1 => 0..at,
        // A list that comes first ends at a blank line.
        Some(at) => match rows.iter().skip(at + 1).position(|row| row.line.gap > 0) {
            Some(lines) => at + 1 + lines..rows.len(),
            None if at > 0 => 0..at,
            // The words may be on their label's line, with the rows straight under it.
            None => usize::from(rows.first().is_some_and(is_packed)) * rows.len()..rows.len(),
        },
        None => 0..rows.len(),
    };
    let (offset, mut start, rows) = (area.start, 0, &rows[area]);

    // Blocks are set apart by more blank lines than the rows are.
    let is_even = |three: &&[Row]| {
        three.iter().all(is_packed)
            && three[0].is_like(&three[1])
            && three[1].line.gap == three[2].line.gap
    };
    let spacing = rows.windows(3).find(is_even).map_or(0, |three| three[1].line.gap);
    let mut blocks = rows.chunk_by(|_, next| next.line.gap <= spacing).peekable();
    let home = loop {
        let block = blocks.next()?;
        let is_text = block.iter().filter(|row| is_packed(row)).count() * 2 < block.len();
        let is_above = blocks.peek().is_some_and(|next| {
            let are_twins = next.len() == 1 && block[0].is_like(&next[0]);
            let is_title = block.len() == 1 && !are_twins && next.iter().any(is_packed);
            !holds(block, next) && (is_title || (block.len() < COMPARED && holds(next, block)))
        });
        if block.iter().any(is_packed) && !is_above && (!is_text || blocks.peek().is_none()) {
            break block;
        }
        start += block.len();
    };
    let model = *commonest(home.iter().filter(|row| is_packed(row)))?;
    let case = home.iter().filter(|row| row.is_like(&model)).nth(1).unwrap_or(&model).case();
    let is_list = blocks.peek().is_some_and(|next| holds(home, next));
    let goes_on = |block: &&[Row]| {
        let alike = block.iter().filter(|row| row.is_like(&model) && row.case() == case);
        !is_list && !Name::is_of_words(block[0].line.trimmed()) && alike.count() * 2 > block.len()
    };
    let length = home.len() + blocks.take_while(goes_on).map(<[Row]>::len).sum::<usize>();

    let may_be_row = |row: &Row| match (row.look, row.case()) {
        // Only a word like `Animals`, by rows that are all in one case, is plainly not a row.
        (Look::Packed, own) => row.is_like(&model) || own != Case::Mixed || case == Case::Mixed,
        (_, Case::Neither) if case != Case::Neither => row.line.trimmed().len() == model.width,
        (_, own) => {
            own == case
                && (row.width..=row.width + 1).contains(&model.width)
                && !row.line.text.contains(is_delimiter)
        }
    };
    let whole = &rows[start..start + length];
    let first = whole.iter().position(|row| may_be_row(row) && size(row).is_none())?;
    let last = whole.iter().rposition(may_be_row)?;
    Some(offset + start + first..offset + start + last + 1)
}

/// Whether the first of `rows` is A, B, C… over rows that each start with a label.
fn labels_columns(rows: &[Row]) -> bool {
    fn filled<'a>(row: &Row<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
        fields(row.line).filter(|field| !field.is_empty())
    }
    let [first, rest @ ..] = rows else { return false };
    let labels = || rest.iter().filter_map(|row| filled(row).next());
    let are_wider = || rest.iter().all(|row| row.width == first.width + 1);
    rest.len() > 1
        && is_alphabet(filled(first))
        && (labels().all(is_number) || (is_alphabet(labels()) && are_wider()))
}

/// The number of rows, from a line above them such as `5x7`, which gives it before or after the
/// width of the `first`.
fn stated_height(above: &[Row], first: &Row) -> Option<usize> {
    let (one, other) = match (above.iter().nth_back(1).and_then(size), size(above.last()?)?) {
        // Each on a line of its own.
        (Some((one, _)), (other, _)) => (one, other),
        (None, size) => size,
    };
    let height = [(one, other), (other, one)].into_iter().find(|size| size.1 == first.width)?.0;
    Some(height).filter(|&height| height > 1)
}

/// `5x7`, `5 × 7`, `5 7`, `5,7`, or `5` for a square.
fn size(row: &Row) -> Option<(usize, usize)> {
    let parts = fields(row.line).flat_map(|field| field.split(['x', 'X', '×', '*', ' ']));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).take(3).collect();
    let is_size = parts.len() < 3 && parts.iter().all(|part| is_number(part));
    Some((parts.first()?.parse().ok()?, parts.last()?.parse().ok()?)).filter(|_| is_size)
}
