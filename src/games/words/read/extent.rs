//! Which lines of a file are its matrix.

use std::{cmp::Reverse, ops::Range, rc::Rc};

use super::{
    fields,
    line::{Form, TextLine},
    lookup::Lookup,
    rows::{grid, tally},
};
use crate::games::common::text::table::Case;

/// A single word that is longer than this is a row, not a title.
const LONGEST_TITLE: usize = 30;

/// The lines of the matrix, counting any that may be damaged rows of it.
pub(super) fn find(lines: &[TextLine]) -> Option<Range<usize>> {
    model_row(lines).map(|model| around(lines, model))
}

/// A row of the first rectangle in the file. Size does not decide, as a word list may have more
/// letters than its matrix.
fn model_row<'a>(lines: &'a [TextLine<'a>]) -> Option<&'a TextLine<'a>> {
    let groups = groups(lines);
    let spaced =
        groups.iter().filter_map(|group| rectangle(group)).find(|r| r.form == Form::Spaced);
    let is_body = |group: &&[TextLine]| {
        rectangle(group).is_some()
            || group.iter().filter(|line| line.form != Form::Prose).count() > 2
    };
    let Some(at) = groups.iter().position(is_body).filter(|_| spaced.is_none()) else {
        return spaced.or_else(|| model_of_few(lines));
    };
    let (body, model) = (groups[at], commonest(groups[at])?.0);
    // A matrix of one or two rows may come before its list, and a list before its matrix.
    let above = at.checked_sub(1).and_then(|at| Some((groups[at], commonest(groups[at])?.0)));
    let below = groups.get(at + 1).and_then(|group| Some((*group, rectangle(group)?)));
    let neighbours = above.into_iter().chain(below);
    let mut owners = neighbours.filter(|(group, row)| {
        (row.form, row.width) != (model.form, model.width)
            && is_list(body, lookup(group, row).as_ref())
    });
    Some(owners.next().map_or(model, |(_, row)| row))
}

/// With no rectangle to go by, a word that stands alone over one other line is its title.
fn model_of_few<'a>(lines: &'a [TextLine<'a>]) -> Option<&'a TextLine<'a>> {
    if let [first, second] = lines
        && (first.form, second.form != Form::Prose) == (Form::Packed, true)
        && (second.gap > 0 || first.case() == Case::Mixed)
        && (2..=LONGEST_TITLE).contains(&first.width)
        && first.width != second.width
        && !is_list(&lines[1..], lookup(lines, first).as_ref())
    {
        return Some(second);
    }
    commonest(lines).map(|(line, _)| line)
}

/// Runs of lines that touch, and runs of lines that each stand alone.
fn groups<'a>(lines: &'a [TextLine<'a>]) -> Vec<&'a [TextLine<'a>]> {
    let blocks: Vec<usize> =
        lines.chunk_by(|_, next| next.gap == 0).map(<[TextLine]>::len).collect();
    let mut start = 0;
    let group = |lengths: &[usize]| {
        let from = start;
        start += lengths.iter().sum::<usize>();
        &lines[from..start]
    };
    blocks.chunk_by(|&one, &next| one == 1 && next == 1).map(group).collect()
}

fn commonest<'a>(lines: &'a [TextLine<'a>]) -> Option<(&'a TextLine<'a>, usize)> {
    tally(lines).into_iter().max_by_key(|&(line, lines)| {
        let repeats = lines > 1;
        let is_plain = repeats || line.case() != Case::Mixed;
        (repeats, line.form == Form::Spaced, is_plain, lines * line.width, Reverse(line.number))
    })
}

/// A row of `group`, if it has two alike; or three, of words that stand alone as headings do.
fn rectangle<'a>(group: &'a [TextLine<'a>]) -> Option<&'a TextLine<'a>> {
    let (row, rows) = commonest(group)?;
    let stand_alone = row.form == Form::Packed && group.get(1).is_some_and(|line| line.gap > 0);
    (rows > 1 + usize::from(stand_alone)).then_some(row)
}

/// The rows of `lines` that are like `model`. `None` if they hold so much that the rows of another
/// block would be found there by chance.
fn lookup(lines: &[TextLine], model: &TextLine) -> Option<Lookup> {
    const MOST_ROWS: usize = 100;
    let rows: Vec<TextLine> =
        lines.iter().filter(|line| line.is_like(model)).take(MOST_ROWS + 1).copied().collect();
    let is_small = rows.len() <= MOST_ROWS && model.width <= MOST_ROWS;
    is_small.then(|| grid(&rows).ok())?.map(|grid| Lookup::new(Rc::new(grid)))
}

fn is_list(block: &[TextLine], matrix: Option<&Lookup>) -> bool {
    let words = block.iter().map(|line| line.text.trim_matches(fields::is_padding));
    block.iter().all(|line| line.form != Form::Spaced)
        && matrix.is_some_and(|matrix| matrix.holds_most(words))
}

/// The model's block, and any others that carry on its rows.
fn around(lines: &[TextLine], model: &TextLine) -> Range<usize> {
    let fits = |line: &TextLine| line.is_like(model);
    let pairs = lines.windows(2).filter(|pair| pair.iter().all(fits));
    let spacing = pairs.map(|pair| pair[1].gap).min().unwrap_or(0);

    // Blocks are set apart by more blank lines than the rows are.
    let all_blocks = || lines.chunk_by(|_, next| next.gap <= spacing);
    let is_home = |block: &[TextLine]| block.iter().any(|line| line.number == model.number);
    let home = all_blocks().find(|block| is_home(block)).unwrap_or(lines);
    let case = home.iter().filter(|line| fits(line)).nth(1).unwrap_or(model).case();
    let known = lookup(home, model);
    let (mut blocks, mut at) = (Vec::new(), 0);
    for block in all_blocks() {
        let has_rows = match model.form {
            _ if is_home(block) => true,
            Form::Packed => {
                let alike = block.iter().filter(|line| fits(line) && line.case() == case);
                alike.count() * 2 >= block.len() && !is_list(block, known.as_ref())
            }
            _ => block.iter().any(|l| fits(l) || l.form == Form::Spaced && block.len() > 1),
        };
        blocks.extend(has_rows.then_some(at..at + block.len()));
        at += block.len();
    }
    // One word that stands alone over an unbroken matrix is its title, whatever its length.
    if let [title, body] = &blocks[..]
        && model.form == Form::Packed
        && *title == (0..1)
        && body.len() > 2
    {
        blocks.remove(0);
    }
    let whole = blocks.first().zip(blocks.last()).map_or(0..lines.len(), |(a, z)| a.start..z.end);

    let numbered = lines[whole.clone()].iter().filter(|l| l.numbered).count() * 2 > whole.len();
    let edge = Edge { model, case, numbered };
    let start = whole.clone().find(|&at| edge.may_be_row(&lines[at], true));
    let last = whole.clone().rfind(|&at| edge.may_be_row(&lines[at], false));
    start.unwrap_or(whole.start)..last.map_or(whole.end, |last| last + 1)
}

/// What the rows are like, for judging the lines that touch them.
struct Edge<'a> {
    model: &'a TextLine<'a>,
    case: Case,
    numbered: bool,
}

impl Edge<'_> {
    /// Whether `line` is too like the rows to be skipped.
    fn may_be_row(&self, line: &TextLine, is_above: bool) -> bool {
        let is_near = |slack| line.width.abs_diff(self.model.width) <= slack;
        match (line.form, self.model.form) {
            // Column letters over numbered rows.
            (Form::Spaced, _) => !(self.numbered && !line.numbered && line.indent > 0),
            // Only a word like `Animals`, by rows that are all in one case, is plainly not a row.
            (Form::Packed, Form::Packed) => {
                is_near(0) || line.case() != Case::Mixed || self.case == Case::Mixed
            }
            (Form::Packed, _) => line.width == 1 || !is_above && line.case() == self.case,
            (Form::Prose, Form::Packed) if line.case() == Case::Neither => is_near(0),
            (Form::Prose, _) => is_near(1) && line.case() == self.case,
        }
    }
}
