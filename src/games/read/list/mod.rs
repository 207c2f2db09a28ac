//! The grammar of a list: headings, then words, each with an optional clue.

mod columns;
mod definers;
mod entry;
mod headings;
mod layout;
mod pieces;
mod spaces;

pub use self::entry::{Entry, Style};
pub(crate) use self::pieces::unwrapped;
use self::{entry::SAMPLE, layout::Layout, pieces::Splitter};
use super::{Cause, Choices, Fix, Line, Note, Outcome, Reading, Sections, Spaces, Table, skipped};
use crate::games::common::text::grouped;

#[derive(Debug, Default)]
pub struct List<'a> {
    /// Empty if there is none, as is `message`.
    pub title: String,
    pub message: String,
    pub entries: Vec<Entry<'a>>,
    /// Other ways to find the words, for the puzzle's note about those that it took.
    pub fixes: Vec<Fix>,
}

impl<'a> List<'a> {
    /// Reads a whole table as a list. Under a label such as `Words:`, only that is the list.
    pub fn read(table: &'a Table, style: Style, choices: Choices) -> Outcome<Self> {
        let sections = Sections::of(table);
        let mut notes: Vec<Note> =
            table.notes.iter().cloned().chain(sections.title_note()).collect();
        let Sections { mut title, message, lines, list_start, skipped: mut others } = sections;
        let (mut above, lines) = lines.split_at(list_start.unwrap_or(0));
        if let ([first, rest @ ..], "") = (above, title.as_str())
            && first.trimmed().contains(char::is_lowercase)
        {
            (title, above) = (first.prose(), rest);
            notes.push(Note::notice(format!("{} was read as the title.", first.quoted())));
        }
        others.extend(above);
        others.sort_by_key(|line| line.number());
        notes.extend(skipped(&others));
        let list = Self::of_lines(table, lines, title, style, choices)?;
        notes.extend(list.notes);
        Ok(Reading { found: Self { message, ..list.found }, notes })
    }

    /// Reads `lines` of `table`. Without a `title`, a heading gives one.
    pub fn of_lines(
        table: &Table,
        lines: &[Line<'a>],
        mut title: String,
        style: Style,
        choices: Choices,
    ) -> Outcome<Self> {
        let count = headings::count(lines, table.has_header, style, choices)?;
        let (above, body) = lines.split_at(count);
        let header = above.last().copied().filter(|&line| headings::is_header(line, body));
        let mut notes = headings::notes(above, header.is_some(), &mut title, style, choices);

        let (mut body, mut subheadings): (Vec<_>, Vec<_>) =
            body.iter().partition(|line| !headings::is_label(**line));
        let layout = Layout::of(header, &body[..body.len().min(SAMPLE)], style, choices)?;
        let ends_in_total = layout.ends_in_total(&body);
        subheadings.extend(body.pop_if(|_| ends_in_total));
        notes.extend(skipped(&subheadings));
        notes.extend(layout.note.clone());

        let sample = &body[..body.len().min(SAMPLE)];
        let splitter = Splitter::new(sample, style);
        let lines_each = if choices.spaces == Some(Spaces::FillClueLines) { 2 } else { 1 };
        let pieces = |lines: &[Line<'a>]| {
            let (words, clue) = layout.split(lines[0]);
            let clue = lines.get(1).copied().unwrap_or(clue);
            splitter.pieces(words).map(move |word| Entry::new(word, clue))
        };
        let sampled: Vec<_> = sample.chunks(lines_each).flat_map(pieces).take(SAMPLE).collect();
        let is_bare = sampled.len() <= sample.len() && layout.note.is_none();
        let (meaning, mut fixes) = spaces::meaning(&sampled, is_bare, style, choices)?;
        let mut entries = Vec::new();
        for entry in body.chunks(lines_each).flat_map(pieces) {
            if entry.word.contains(' ') && spaces::part_words(meaning, entry.word) {
                let words = pieces::words(entry.word).take(style.most_entries() + 1);
                entries.extend(words.map(|word| Entry { word, ..entry }));
            } else {
                entries.push(entry);
            }
            if entries.len() > style.most_entries() {
                let most = grouped(style.most_entries() as u64);
                let why = format!("The list has more than the limit of {most} entries.");
                return Err(Cause::OverLimit.says(why));
            }
        }
        fixes.extend(layout.fixes.iter().cloned());
        fixes.extend(
            headings::one_more(lines, count, table.form, choices).filter(|_| header.is_none()),
        );
        Ok(Reading { found: Self { title, message: String::new(), entries, fixes }, notes })
    }
}
