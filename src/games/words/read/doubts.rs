//! What to say about the lines that were taken for a grid, and how to take others.

use super::{
    cells::{Found, commonest},
    row::{Look, Row},
};
use crate::games::{
    common::text::{count, grouped},
    read::{Case, Cause, Choices, Fix, Note, Stop},
};

/// Offers to take first or last lines that are unlike the rows for other text.
pub(super) fn with_fixes(stop: Stop, rows: &[Row], choices: Choices) -> Stop {
    let may_help = rows.len() > 2 && stop.cause != Cause::OverLimit;
    let Some(model) = commonest(rows.iter()).filter(|_| may_help) else { return stop };
    let start = rows.iter().take_while(|row| !row.is_like(model)).count();
    let end = start + rows[start..].iter().take_while(|row| row.is_like(model)).count();
    let (first, tail) = (rows[start].line, &rows[end..]);
    let starts = choices.fix(format!("The grid starts at {}", first.place()), |it| {
        it.first_row = Some(first.number());
    });
    let is_list = tail.iter().all(|row| row.look != Look::Spaced)
        && tail.iter().filter(|row| row.is_like(model)).count() * 2 < tail.len();
    let ends = (is_list && end > start + 1).then(|| ends_at(&rows[end - 1], choices));
    stop.or((start > 0).then_some(starts)).or(ends)
}

fn ends_at(row: &Row, choices: Choices) -> Fix {
    let label = format!("The grid ends at {}", row.line.place());
    choices.fix(label, |it| it.last_row = Some(row.line.number()))
}

/// Says which lines are the grid, and which of them might have been meant otherwise.
pub(super) fn notes(rows: &[Row], found: &Found, choices: Choices) -> Vec<Note> {
    let grid = &found.grid;
    let [across, down] = [grid.width(), grid.height()].map(|side| grouped(side as u64));
    let [first, last] = [0, rows.len() - 1].map(|at| rows[at].line);
    let shape = match grid.cells().iter().filter(|cell| cell.is_hole()).count() {
        0 => String::new(),
        holes => format!(" Its shape leaves out {}.", count(holes, "cell")),
    };
    let place = format!("from {} to {}", first.place(), last.place());
    // Where the end had to be chosen, the list's first word may be as long as a row.
    let earlier = rows.iter().skip(1).nth_back(1).filter(|_| choices.last_row.is_some());
    let size = Note::plain(format!("Grid: {across} across and {down} down, {place}.{shape}"));
    let mut notes = vec![size.or(earlier.map(|row| ends_at(row, choices)))];
    if let [top, second, rest @ ..] = rows {
        let is_odd = top.case() != second.case() && top.case() != Case::Neither;
        if is_odd && rest.iter().all(|row| row.case() == second.case()) {
            let fix =
                choices.fix("It is the title", |it| it.first_row = Some(second.line.number()));
            notes.push(Note::notice(format!("{} was read as a row.", first.quoted())).or([fix]));
        }
        let spacing = rows[1..].iter().map(|row| row.line.gap).min().unwrap_or(0);
        if let Some([above, row]) = rows.windows(2).find(|pair| pair[1].line.gap > spacing) {
            let text = format!("The matrix goes on after a blank line, at {}.", row.line.place());
            notes.push(Note::notice(text).or([ends_at(above, choices)]));
        }
    }
    notes.extend(
        found.has_labels.then(|| Note::notice("The rows’ labels were skipped.".to_owned())),
    );
    notes
}
