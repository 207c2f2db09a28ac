//! The text round a grid: its title and its words. The grid itself shows which is which.

use super::{
    WordList,
    cells::Found,
    extent::grid_holds,
    row::{Look, Row, fields},
};
use crate::games::{
    read::{
        Choices, Entry, Line, List, Name, Note, Outcome, Reading, Sections, Style, Table, skipped,
    },
    words::{Grid, solve},
};

/// How many phrases and words of them are looked for in the grid. Further phrases stay whole.
const MOST_LOOKED_UP: usize = 10_000;
/// How many lines above the grid are looked for in it.
const MOST_ABOVE: usize = 50;

pub(super) struct Around<'a> {
    table: &'a Table,
    /// Its `lines` gather the list.
    sections: Sections<'a>,
    grid: &'a Grid,
    choices: Choices,
    pub(super) notes: Vec<Note>,
}

impl<'a> Around<'a> {
    pub(super) fn new(
        table: &'a Table,
        sections: Sections<'a>,
        grid: &'a Grid,
        choices: Choices,
    ) -> Self {
        let notes = table.notes.iter().cloned().chain(sections.title_note()).collect();
        Self { table, sections, grid, choices, notes }
    }

    /// Several words that the grid holds start the list. The first other text is the title.
    pub(super) fn take_above(&mut self, rows: &[Row<'a>]) {
        let Sections { title, lines: listed, list_start, skipped, .. } = &mut self.sections;
        for (at, Row { line, look, width, .. }) in rows.iter().enumerate() {
            let is_text =
                *look != Look::Spaced && line.text.matches(char::is_alphabetic).count() > 1;
            let starts_list = || {
                let is_several =
                    at + 1 < rows.len() || fields(*line).filter(|it| !it.is_empty()).count() > 1;
                (is_several && rows.len() - at < MOST_ABOVE)
                    && grid_holds(self.grid, &rows[at..=at])
                    && grid_holds(self.grid, &rows[at..])
            };
            let is_labelled = list_start.is_some_and(|first| first <= at);
            if is_text && (is_labelled || !listed.is_empty() || starts_list()) {
                listed.push(*line);
            } else if title.is_empty() && (is_text || self.choices.first_row.is_some()) {
                *title = line.prose();
                let may_be_row = *look != Look::Prose && *width == self.grid.width();
                let fix = self.choices.fix("It is a row", |it| it.first_row = Some(line.number()));
                let note = Note::notice(format!("{} was read as the title.", line.quoted()));
                self.notes.push(note.or(may_be_row.then_some(fix)));
            } else {
                skipped.push(*line);
            }
        }
    }

    /// What stands beside the grid or `below` it is the list, but a second grid is its key.
    pub(super) fn take_rest(&mut self, found: &Found<'a>, below: &[Row<'a>]) {
        let Sections { lines: listed, skipped, .. } = &mut self.sections;
        listed.extend(&found.beside);
        for row in below {
            let (left, right) = row.line.split_at(found.right);
            match row.look == Look::Spaced && row.width * 2 > self.grid.width().max(4) {
                true => {
                    skipped.extend(listed.pop_if(|line| Name::is_of_words(line.trimmed())));
                    skipped.push(row.line);
                }
                false => listed.push(if left.trimmed().is_empty() { right } else { row.line }),
            }
        }
    }

    pub(super) fn into_list(self) -> Outcome<WordList> {
        let Self { table, sections, grid, choices, mut notes } = self;
        let Sections { title, message, lines, skipped: mut others, .. } = sections;
        let mut list = List::of_lines(table, &lines, title, Style::BesideGrid, choices)?;
        list.found.fixes.clear();
        list.found.entries = as_in_grid(grid, list.found.entries, &mut others);
        others.sort_by_key(|line| line.number());
        notes.extend(skipped(&others));
        let Reading { found, notes: about_list } = WordList::of(list);
        // That a list was found is news. That there was none is not.
        let news =
            about_list.into_iter().filter(|note| note.is_notice || !found.entries.is_empty());
        notes.extend(news.map(|note| Note { is_notice: true, ..note }));
        Ok(Reading { found: WordList { message, ..found }, notes })
    }
}

/// Splits a phrase if the grid holds its words and not it, and skips a sentence that it lacks.
fn as_in_grid<'a>(
    grid: &Grid,
    entries: Vec<Entry<'a>>,
    others: &mut Vec<Line<'a>>,
) -> Vec<Entry<'a>> {
    let phrases = || entries.iter().map(|entry| entry.word).filter(|text| text.contains(' '));
    let texts = phrases().flat_map(|text| std::iter::once(text).chain(text.split_whitespace()));
    let texts: Vec<String> = texts.take(MOST_LOOKED_UP).map(str::to_owned).collect();
    let mut is_held = solve(grid, &texts).into_iter().map(|found| found.count > 0);
    let (mut kept, mut sentences) = (Vec::new(), Vec::new());
    for entry in &entries {
        let words = entry.word.split_whitespace();
        let is_whole = !entry.word.contains(' ') || is_held.next() != Some(false);
        let looked_up = if entry.word.contains(' ') { words.clone().count() } else { 0 };
        let held = is_held.by_ref().take(looked_up).filter(|&is_held| is_held).count();
        let goes_on = sentences.last().is_some_and(|it: &Line| it.number() == entry.clue.number());
        if !is_whole && held * 2 >= looked_up {
            kept.extend(words.map(|word| Entry { word, ..*entry }));
        } else if !is_whole && (looked_up > 3 || goes_on) {
            sentences.push(entry.clue.part(entry.word));
        } else {
            kept.push(*entry);
        }
    }
    others.extend(sentences);
    kept
}
