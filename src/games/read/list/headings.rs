//! The lines above the first word: a title, a subtitle and a table's header.

use super::{
    Style,
    definers::definition,
    entry::SAMPLE,
    pieces::{has_letters, is_marked, words},
};
use crate::games::read::{
    Case, Cause, Choices, Fix, Form, Line, Note, Stop, is_delimiter, names::Name,
};

const MOST: usize = 4;

/// How many of `lines` are headings.
pub(super) fn count(
    lines: &[Line],
    has_header: bool,
    style: Style,
    choices: Choices,
) -> Result<usize, Stop> {
    let lines = &lines[..lines.len().min(SAMPLE)];
    if let Some(count) = choices.headings {
        return Ok(count.min(lines.len()));
    } else if has_header || lines.iter().any(|it| it.form.is_json()) {
        return Ok(usize::from(has_header).min(lines.len()));
    }
    let is_named = |&at: &usize| {
        let names = || lines[at].filled().take(SAMPLE).filter_map(Name::of);
        let is_narrower = |above: &Line| above.filled().count() < lines[at].filled().count();
        (names().count() > 1 && lines[..at].iter().all(is_narrower))
            && names().any(|name| matches!(name, Name::Words | Name::Answers))
            && !lines[at].prose().contains(", ")
    };
    if let Some(at) = (0..lines.len().min(MOST)).find(is_named) {
        return Ok(at + 1);
    }
    let mut count = 0;
    while let [line, rest @ ..] = &lines[count..]
        && count < MOST
        && !rest.is_empty()
        && is_heading(*line, rest, count == 0, style)
    {
        count += 1;
        if is_header(*line, rest) {
            return Ok(count);
        }
    }
    if let [line, next, ..] = lines[count..]
        && style != Style::BesideGrid
        && [line, next].iter().all(|line| line.filled().count() == 2)
        && line.filled().any(|cell| ["word", "term"].iter().any(|it| it.eq_ignore_ascii_case(cell)))
    {
        let question = format!("{} may be a header or two words. Which is it?", line.quoted());
        let fix = |(label, count)| choices.fix(label, |it| it.headings = Some(count));
        let fixes = [("A header", count + 1), ("Two words", count)].map(fix);
        return Err(Cause::Ambiguous.says(question).or(fixes));
    }
    Ok(count)
}

/// `Week 1:`, anywhere in a list, but not a row whose last cell ends in a colon.
pub(super) fn is_label(line: Line) -> bool {
    line.trimmed().ends_with(':') && (!has_columns(&line) || line.prose().contains(", "))
}

/// Whether a heading names the columns of `body`, or its one column.
pub(super) fn is_header(line: Line, body: &[Line]) -> bool {
    let names_columns = has_columns(&line) && !is_label(line);
    Name::is_of_words(line.trimmed())
        || (names_columns && (body.is_empty() || body.iter().take(3).any(has_columns)))
}

/// Whether `line` is unlike the `rest` in one of the ways that a heading is.
fn is_heading(line: Line, rest: &[Line], is_first: bool, style: Style) -> bool {
    let (text, next) = (line.trimmed(), rest[0].trimmed());
    if is_label(line) {
        true
    } else if has_columns(&line) {
        definition(line).and(definition(rest[0])).is_none()
            && rest.iter().all(has_columns)
            && heads_columns(line, rest)
    } else if Name::is_of_words(text) {
        // WORDS over CORDS is a word, as is WORD over WORK.
        let is_alike = text.get(..3) == next.get(..3) || all(rest, |it| it.len() == text.len());
        let is_usual = text.len() > 8 || text.to_lowercase().starts_with("word");
        let is_apart = Case::of(text) != Case::of(next) || rest[0].gap > line.gap;
        is_apart || (!is_alike && (is_usual || style == Style::SingleWords))
    } else {
        style != Style::BesideGrid && is_title(line, rest, is_first, style)
    }
}

/// A header has no numbers, clues or small letters where all of its rows have them.
fn heads_columns(line: Line, rest: &[Line]) -> bool {
    let text = line.trimmed();
    let has_clue = |text: &str| text.split(is_delimiter).skip(1).any(|it| words(it).count() > 1);
    let is_named = line.filled().any(Name::is_of_words);
    (!has_digit(text) && all(rest, has_digit))
        || (is_cased_apart(text, rest) && (is_named || !line.prose().contains(", ")))
        || (is_named && !has_clue(text) && all(rest, has_clue))
}

/// A title is set apart, cannot be a word, or lacks the form of every line under it.
fn is_title(line: Line, rest: &[Line], is_first: bool, style: Style) -> bool {
    let (text, next) = (line.trimmed(), rest[0].trimmed());
    let is_phrase = text.contains(' ') && definition(line).is_none() && !is_marked(text);
    let is_one_block = rest[1..].iter().all(|line| line.gap == 0);
    let is_set_apart = rest[0].gap > 0
        && (rest.len() > 1 || has_columns(&rest[0]))
        && (is_one_block || (is_phrase && rest[1].gap == 0));
    let is_about_words =
        |word: &str| ["words", "list", "vocabulary"].iter().any(|it| it.eq_ignore_ascii_case(word));
    let is_no_word = match style {
        Style::SingleWords => words(text).any(|word| word.len() != next.len()),
        _ => has_digit(text) || words(text).any(is_about_words),
    };
    let alone_lacks =
        |has: fn(&Line) -> bool| rest.len() > 1 && !has(&line) && rest.iter().all(has);
    let tops_a_table = alone_lacks(has_columns) && (is_phrase || Case::of(text) != Case::of(next));
    let is_name = style == Style::SingleWords && is_cased_apart(text, rest);
    !text.contains(is_delimiter)
        && (is_set_apart
            || (is_phrase && is_no_word && !next.contains(' '))
            || alone_lacks(|line| is_marked(line.trimmed()))
            || (is_first
                && (is_name || tops_a_table || alone_lacks(|it| definition(*it).is_some()))))
}

/// Whether `text` is capitalised, over lines that are all in one case.
fn is_cased_apart(text: &str, rest: &[Line]) -> bool {
    let mut cells = text.split(is_delimiter).filter(|cell| has_letters(cell)).peekable();
    (cells.peek().is_some() && cells.all(|cell| Case::of(cell) == Case::Mixed))
        && rest.len() > 1
        && [Case::Lower, Case::Upper].iter().any(|&case| all(rest, |text| Case::of(text) == case))
}

fn all(lines: &[Line], has: impl Fn(&str) -> bool) -> bool {
    lines.iter().all(|line| has(line.trimmed()))
}

fn has_columns(line: &Line) -> bool {
    line.filled().nth(1).is_some()
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Says what each heading was taken for. The first that is no header becomes the `title`.
pub(super) fn notes(
    headings: &[Line],
    ends_in_header: bool,
    title: &mut String,
    style: Style,
    choices: Choices,
) -> Vec<Note> {
    let note = |(at, line): (usize, &Line)| {
        let is_last = at + 1 == headings.len();
        let what = match is_last && ends_in_header {
            true => "a header",
            false if title.is_empty() && style != Style::BesideGrid => {
                line.prose().trim_end_matches(':').clone_into(title);
                "the title"
            }
            false => "a heading",
        };
        let may_be_words = is_last && !is_label(*line);
        let fix = choices.fix(format!("It is not {what}"), |it| it.headings = Some(at));
        let note = Note::notice(format!("{} was read as {what}.", line.quoted()));
        note.or(may_be_words.then_some(fix))
    };
    let is_written = |(_, line): &(_, &Line)| !line.form.is_json();
    headings.iter().enumerate().filter(is_written).map(note).collect()
}

/// Offers to take the first line that was read as words for a heading.
pub(super) fn one_more(lines: &[Line], count: usize, form: Form, choices: Choices) -> Option<Fix> {
    let [first, next, ..] = &lines[count..] else { return None };
    let label = format!("“{}” is a heading", first.excerpt());
    let is_item = [first, next].iter().all(|line| is_marked(line.trimmed()));
    let is_offered = count < MOST && !form.is_json() && !is_item;
    is_offered.then(|| choices.fix(label, |it| it.headings = Some(count + 1)))
}
