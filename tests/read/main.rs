//! The reader, on files as people bring them. Each puzzle's own tests have its older cases.

#[path = "../common/mod.rs"]
mod common;

mod corrections;
mod grids;
mod letters;
mod lists;
mod workbooks;

use veranda::games::{
    read::{Cause, Choices, Content, Fix, Outcome},
    wordle::word_list::{self, Length},
    words::*,
};

fn case(name: &str) -> Content {
    let path = common::project_file("tests/cases/read").join(name);
    Content::File(std::fs::read(path).expect("the case exists"))
}

fn text(text: &str) -> Content {
    Content::Text(text.to_owned())
}

/// `Title | word=clue, word`
fn list(content: &Content, choices: Choices) -> Outcome<String> {
    Ok(read_words(content, choices)?.map(|list| described(&list)))
}

fn described(list: &WordList) -> String {
    let entry = |ListEntry { word, clue }: &ListEntry| match clue.is_empty() {
        true => word.clone(),
        false => format!("{word}={clue}"),
    };
    let entries = list.entries.iter().map(entry).collect::<Vec<_>>().join(", ");
    if list.title.is_empty() { entries } else { format!("{} | {entries}", list.title) }
}

/// `ROW ROW / Title | word, word`
fn matrix(content: &Content, choices: Choices) -> Outcome<String> {
    Ok(read_matrix(content, choices)?.map(|file| {
        let row = |row: &[Letter]| row.iter().map(Letter::to_string).collect::<String>();
        let rows = file.grid.rows().map(row).collect::<Vec<_>>().join(" ");
        format!("{rows} / {}", described(&file.list)).trim_end().to_owned()
    }))
}

/// `WORD WORD`
fn five_letters(content: &Content, choices: Choices) -> Outcome<String> {
    let reading = word_list::read(content, Length::Preferred(5), choices)?;
    Ok(reading.map(|words| words.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" ")))
}

type Reader = fn(&Content, Choices) -> Outcome<String>;

/// Each file must give what stands beside it, with no correction: `?` for a question, and `!` and
/// a part of the message for a refusal.
#[track_caller]
fn check(read: Reader, cases: &[(Content, &str)]) {
    let is_wrong = |(content, expected): &(Content, &str)| {
        let outcome = read(content, Choices::default());
        let is_right = match (&outcome, expected.strip_prefix('!')) {
            (Ok(reading), _) => reading.found == *expected,
            (Err(stop), None) => *expected == "?" && stop.cause == Cause::Ambiguous,
            (Err(stop), Some(part)) => stop.message.contains(part),
        };
        let outcome = outcome.map(|reading| reading.found).map_err(|stop| stop.message);
        (!is_right)
            .then(|| format!("{:?}\n  gave {outcome:?}\n  not {expected}", content.as_utf8()))
    };
    let wrong: Vec<String> = cases.iter().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Presses the correction whose label starts with `label`.
#[track_caller]
fn corrected(read: Reader, content: &Content, label: &str) -> String {
    let fixes: Vec<Fix> = match read(content, Choices::default()) {
        Ok(reading) => reading.notes.into_iter().flat_map(|note| note.fixes).collect(),
        Err(stop) => stop.fixes,
    };
    let fix = fixes.iter().find(|fix| fix.label.starts_with(label));
    let fix = fix.unwrap_or_else(|| panic!("no “{label}” among {fixes:?}"));
    read(content, fix.choices).expect("the correction reads").found
}
