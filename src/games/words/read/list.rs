//! Word lists.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    FileError, MAX_FILE_BYTES, fields,
    labels::{self, Label},
    notices::{naming, skipping},
};
use crate::games::{
    common::{
        escape::csv_unguard,
        text::{count, excerpt, table::ends_in_total},
    },
    words::{Casing, LONGEST_WORD, SHORTEST_WORD, Word, puzzle::one_line},
};

pub(super) const MAX_WORDS: usize = 100_000;

/// The words of a list, as they were typed, each once.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    /// Empty if there is none, as is `message`.
    pub title: String,
    pub words: Vec<String>,
    pub message: String,
    /// Names every entry that was left out, with the reason.
    pub notices: Vec<String>,
}

impl WordList {
    /// Reads one word a line, or words between commas, under any title or header.
    pub fn read(text: &str) -> Result<Self, FileError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(FileError::TooManyBytes);
        }
        let (mut title, mut comments) = (String::new(), Vec::new());
        let is_blank = |line: &str| line.chars().all(fields::is_padding);
        let mut lines: Vec<&str> = Vec::new();
        let text = fields::without_breaks_in_cells(&fields::without_fences(text));
        for line in text.lines().skip_while(|line| is_blank(line)) {
            match Label::with_colon(line) {
                Some((Label::Title, rest)) => title = labels::value(rest),
                Some((Label::Words, rest)) => lines.extend((!is_blank(rest)).then_some(rest)),
                _ if line.starts_with("sep=") || line.starts_with("# ") => comments.push(line),
                _ => lines.push(line),
            }
        }
        let mut notices = skipping(&comments, |line| format!("“{}” was skipped.", excerpt(line)));
        let mut blocks = lines.split(|line| is_blank(line)).filter(|block| !block.is_empty());
        if let (Some([first]), Some(rest), None) = (blocks.next(), blocks.next(), blocks.next())
            && filled(first) == 1
            && rest.iter().map(|line| filled(line)).sum::<usize>() > 2
            && Label::named(first).is_none()
            && title.is_empty()
        {
            title = fields::prose(first);
            notices.push(format!("“{}” was read as the title.", excerpt(&title)));
            lines = rest.to_vec();
        }
        lines.retain(|line| !is_blank(line));
        let list = Self::from_entries(entries(&lines, &mut notices))?;
        notices.extend(list.notices);
        Ok(Self { title: one_line(&title), notices, ..list })
    }

    /// Text that [`WordList::read`] reads as exactly these words. A list that could be taken for a
    /// header and its words, or for three words in a line, gets a header.
    pub fn to_text(&self) -> String {
        let needs_header = match &self.words[..] {
            [only] => only.contains(' '),
            [first, ..] => Label::named(first).is_some(),
            [] => false,
        };
        format!("{}{}", if needs_header { "Words\n" } else { "" }, self.words.join("\n"))
    }

    /// Reads lines that are known to hold nothing but words.
    pub(super) fn from_lines(text: &str) -> Result<Self, FileError> {
        Self::from_entries(text.lines().flat_map(fields::texts))
    }

    pub(super) fn from_entries(
        entries: impl IntoIterator<Item = String>,
    ) -> Result<Self, FileError> {
        let entries = entries.into_iter().map(|entry| tidy(&entry)).filter(|text| !text.is_empty());
        let entries: Vec<String> = entries.take(MAX_WORDS + 1).collect();
        if entries.len() > MAX_WORDS {
            return Err(FileError::TooManyWords);
        }
        // An entry that is left out has no say in the language of the others.
        let is_word = |entry: &&str| {
            Word::spell(entry, Casing::default()).is_ok_and(|word| word.len() >= SHORTEST_WORD)
        };
        let fit: String = entries.iter().map(String::as_str).filter(is_word).collect();
        let casing = Casing::of_list(&fit);
        let (mut words, mut seen) = (Vec::new(), HashSet::new());
        let [mut repeated, mut short, mut long, mut unfit] = [const { Vec::new() }; 4];
        for entry in entries {
            match Word::spell(&entry, casing) {
                Err(_) => unfit.push(entry),
                Ok(word) if word.len() < SHORTEST_WORD => short.push(entry),
                Ok(word) if word.len() > LONGEST_WORD => long.push(entry),
                Ok(word) => if seen.insert(word) { &mut words } else { &mut repeated }.push(entry),
            }
        }
        let notices = [
            naming("Listed more than once, and kept once", &repeated),
            naming("Left out, as a word needs 3 letters", &short),
            naming("Left out, as a word has at most 1,000 letters", &long),
            naming("Left out, as a word has no digits or symbols", &unfit),
        ];
        Ok(Self { words, notices: notices.into_iter().flatten().collect(), ..Self::default() })
    }

    /// Says that a list was found beside a matrix.
    pub(super) fn summary(&self) -> Option<String> {
        let start = excerpt(&self.words[..self.words.len().min(10)].join(", "));
        let words = count(self.words.len(), "word");
        (!start.is_empty()).then(|| format!("The file also lists {words}: {start}"))
    }
}

/// The entries of `lines`: the column that a header names, or else every field.
fn entries<'a>(
    lines: &'a [&str],
    notices: &mut Vec<String>,
) -> Box<dyn Iterator<Item = String> + 'a> {
    if let Some((at, column)) = header(lines) {
        let (header, rows) = (lines[at], without_total(&lines[at + 1..], column, notices));
        let what =
            excerpt(&lines[..=at].iter().map(|l| fields::prose(l)).collect::<Vec<_>>().join(" "));
        if filled(header) == 1 {
            notices.push(format!("“{what}” was read as a header, not as a word."));
            return Box::new(rows.iter().flat_map(|row| fields::texts(row)));
        }
        notices.push(format!("“{what}” is a header, so only column {} is used.", column + 1));
        return Box::new(rows.iter().filter_map(move |row| fields::texts(row).nth(column)));
    }
    if let [only] = lines
        && filled(only) == 1
        && only.split_whitespace().count() > 2
    {
        notices
            .push("Split at the spaces. To keep a phrase whole, use commas or lines.".to_owned());
        return Box::new(only.split(fields::is_padding).map(str::to_owned));
    }
    Box::new(without_total(lines, 0, notices).iter().flat_map(|line| fields::texts(line)))
}

/// `rows` without a last one that gives a figure for all of them.
fn without_total<'a>(rows: &'a [&str], column: usize, notices: &mut Vec<String>) -> &'a [&'a str] {
    match rows {
        [above @ .., last]
            if last.contains(|c: char| c.is_ascii_digit())
                && ends_in_total(rows, column, fields::all) =>
        {
            notices.push(format!("“{}” was read as a total, not as a word.", excerpt(last)));
            above
        }
        _ => rows,
    }
}

/// The line and the column of a header such as `Word`. Only a table may have lines above it.
fn header(lines: &[&str]) -> Option<(usize, usize)> {
    let names_words = |text: String| Label::named(&text) == Some(Label::Words) && text != "find";
    let columns = |line: &&str| fields::all(line).count();
    (0..lines.len().saturating_sub(1).min(3)).find_map(|at| {
        let column = fields::texts(lines[at]).position(names_words)?;
        let width = columns(&lines[at]);
        let is_table = || filled(lines[at]) > 1 && lines[at..].iter().all(|l| columns(l) == width);
        (at == 0 || is_table()).then_some((at, column))
    })
}

fn filled(line: &str) -> usize {
    fields::all(line).filter(|field| !field.is_empty()).count()
}

/// An entry without its bullets or number, and with nothing that would read otherwise when it is
/// saved on a line of its own.
fn tidy(entry: &str) -> String {
    let entry = entry.replace(fields::DELIMITERS, " ").replace('"', "").replace("**", "");
    let entry = one_line(&entry);
    let is_bullet = |sign: &str| {
        let number = sign.strip_suffix(['.', ')']).map(str::parse::<usize>);
        matches!(sign, "-" | "*" | "•" | "–") || matches!(number, Some(Ok(_)))
    };
    let mut rest = entry.as_str();
    loop {
        if rest.starts_with("```") {
            rest = rest.trim_start_matches(['`', ' ']);
        } else if csv_unguard(rest).len() < rest.len() {
            rest = rest.trim_start_matches(['\'', ' ']);
        } else if let Some((_, after)) = rest.split_once(' ').filter(|(sign, _)| is_bullet(sign)) {
            rest = after;
        } else {
            break;
        }
    }
    if Label::with_colon(rest).is_some() {
        one_line(&rest.replace(':', " "))
    } else {
        rest.to_owned()
    }
}
