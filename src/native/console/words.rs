//! Lost for Words as a dialogue.

use std::{io, path::Path};

use super::streams::Console;
use crate::{
    games::read::{Cause, Choices, Reading},
    games::words::{
        Index, MAX_FILE_BYTES, MatrixFile, Refusal, Rules, SHORTEST_WORD, Verdict, Word,
        read_matrix,
    },
    native::{failure::Failure, files},
};

pub(super) fn run(console: &mut Console) -> Result<(), Failure> {
    let Some(file) = open_matrix(console)? else {
        return Ok(());
    };
    for notice in file.notices() {
        writeln!(console.err, "{notice}")?;
    }
    let index = Index::new(file.found.grid);
    let mut total = 0;
    while let Some(text) = ask(console, "Enter a word: ")? {
        match Word::spell(&text, index.grid().casing()) {
            _ if text.chars().count() < SHORTEST_WORD => break,
            Ok(word) if word.len() < SHORTEST_WORD => break,
            Ok(word) => {
                let verdict = Verdict { find: index.find(&word, Rules::default()), word };
                total += verdict.points();
                writeln!(console.out, "{verdict}")?;
            }
            Err(cause) => writeln!(console.out, "{}", Refusal::from(cause))?,
        }
    }
    writeln!(console.out, "---\nGame has ended.\nTotal score of the words: {total}")?;
    Ok(())
}

/// Asks until a file holds a matrix. `None` at the end of input, or after unequal rows.
fn open_matrix(console: &mut Console) -> io::Result<Option<Reading<MatrixFile>>> {
    while let Some(name) = ask(console, "Enter the matrix file name: ")? {
        // A terminal puts quotes around a file that is dropped on it.
        let read = |name| files::read_capped(Path::new(name), MAX_FILE_BYTES);
        let Ok(content) = read(name.as_str()).or_else(|_| read(name.trim_matches(['"', '\''])))
        else {
            writeln!(console.out, "Invalid file name!")?;
            continue;
        };
        match read_matrix(&content, Choices::default()) {
            Ok(file) => return Ok(Some(file)),
            Err(error) if error.cause == Cause::UnequalRows => {
                writeln!(console.out, "The matrix does not have row equality, terminating...")?;
                writeln!(console.err, "{error}")?;
                break;
            }
            Err(error) => writeln!(console.err, "{error}")?,
        }
    }
    Ok(None)
}

fn ask(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    write!(console.out, "---\n{prompt}")?;
    let line = console.read_line()?;
    if line.is_none() {
        writeln!(console.out)?;
    }
    Ok(line.map(|line| line.trim().to_owned()))
}
