//! Labels such as `Title:` and `Words:`, which say what follows them, and lines that are no content.

use super::{Form, Line, Note, Table, is_delimiter, names::Name};
use crate::games::common::text::{count, excerpt};

/// A table without its labels.
#[derive(Default)]
pub struct Sections<'a> {
    /// Empty if there is none, as is `message`.
    pub title: String,
    pub message: String,
    pub lines: Vec<Line<'a>>,
    /// Which of `lines` is the first after a label that announces the words.
    pub list_start: Option<usize>,
    /// Comments, and an answer key.
    pub skipped: Vec<Line<'a>>,
}

impl<'a> Sections<'a> {
    pub fn of(table: &'a Table) -> Self {
        let has_labels = !matches!(table.form, Form::Text(_)) || !is_glossary(table);
        let (mut found, mut is_key, mut gap) = (Self::default(), false, 0);
        for mut line in table.lines() {
            gap += line.gap;
            match label(line).filter(|_| has_labels) {
                Some((Name::Title, rest)) => found.title = rest.prose(),
                Some((Name::Message, rest)) => found.message = rest.prose(),
                Some((Name::Answers, _)) if found.lines.len() > 1 => {
                    found.skipped.push(line);
                    is_key = true;
                }
                Some((name @ (Name::Words | Name::Answers | Name::Grid), rest)) => {
                    if name != Name::Grid {
                        found.list_start.get_or_insert(found.lines.len());
                    }
                    (is_key, gap) = (false, 1);
                    if !rest.trimmed().is_empty() {
                        line = rest;
                        line.gap = std::mem::take(&mut gap);
                        found.lines.push(line);
                    }
                }
                _ if is_rule(line.trimmed()) => {}
                _ if is_key || is_comment(line.trimmed()) => found.skipped.push(line),
                _ => {
                    line.gap = std::mem::take(&mut gap);
                    found.lines.push(line);
                }
            }
        }
        found.take_markdown_title();
        found
    }

    pub fn title_note(&self) -> Option<Note> {
        (!self.title.is_empty()).then(|| Note::plain(format!("Title: {}", excerpt(&self.title))))
    }

    fn take_markdown_title(&mut self) {
        let Some(&first) = self.skipped.first().filter(|_| self.title.is_empty()) else { return };
        let is_on_top = self.lines.first().is_some_and(|next| first.number() < next.number());
        if let Some(title) = first.trimmed().strip_prefix('#').filter(|_| is_on_top) {
            self.title = first.part(title.trim_start_matches('#')).prose();
            self.skipped.remove(0);
        }
    }
}

/// A notice for each of the first few `lines`, and one for all the others.
pub fn skipped(lines: &[Line]) -> Vec<Note> {
    const NAMED: usize = 3;
    let named = lines.iter().take(NAMED).map(|line| format!("{} was skipped.", line.quoted()));
    let others = lines.len().checked_sub(NAMED).filter(|&others| others > 0);
    let others = others.map(|n| format!("Also skipped: {} of text.", count(n, "more line")));
    named.chain(others).map(Note::notice).collect()
}

/// The name before a colon and the rest of the line, or an answer key's name on a line of its own.
fn label(line: Line<'_>) -> Option<(Name, Line<'_>)> {
    let text = line.trimmed();
    match text.split_once(':') {
        // The colon is in a clue.
        Some((name, _)) if name.contains(" - ") => None,
        Some((name, rest)) => Some((Name::of(name)?, line.part(rest))),
        None => text.eq_ignore_ascii_case("answer key").then_some((Name::Answers, line.part(""))),
    }
}

/// In a list of definitions, `key: it opens a lock` is one of them.
fn is_glossary(table: &Table) -> bool {
    let head = |line: Line| {
        let (head, rest) = line.trimmed().split_once(':')?;
        (!rest.is_empty()).then(|| Name::of(head))
    };
    let heads: Vec<_> = table.lines().take(20).map(head).collect();
    heads.iter().flatten().filter(|name| name.is_none()).count() * 2 > heads.len()
}

/// An underline, a ruled line of a table, or the fence of a Markdown code block.
fn is_rule(text: &str) -> bool {
    let is_stroke = |c| "-=_+: ".contains(c) || ('─'..='╿').contains(&c) || is_delimiter(c);
    text.starts_with("```") || (text.len() >= 3 && text.chars().all(is_stroke))
}

/// `# note`, `// note`, Excel's `sep=;` or a worksheet's `Name: ___`, but not a row of a grid that
/// starts with such a sign.
fn is_comment(text: &str) -> bool {
    let signs = ["# ", "## ", "### ", "// ", "* Words"];
    let note = signs.iter().find_map(|sign| text.strip_prefix(sign));
    let has_word = |note: &str| note.split(' ').any(|word| word.chars().nth(1).is_some());
    text.starts_with("sep=")
        || (text.starts_with("Name") && text.contains("___"))
        || note.is_some_and(has_word)
}
