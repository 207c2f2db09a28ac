//! `veranda solve`: the exact total of perfect play after an opener.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    failure::Failure,
    files::{Reader, read_list},
};
use crate::games::wordle::{
    Rules, Strictness, Word,
    coach::{
        LENGTH,
        engine::{Cost, Position},
    },
    word_list::{self, builtin},
};

#[derive(clap::Args)]
pub struct Args {
    /// The possible answers [default: the built-in list]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// The guesses that are allowed besides the answers [default: the built-in dictionary]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// The first guess
    #[arg(long, value_name = "WORD", value_parser = five_letters)]
    opener: Word,
    /// Every guess must keep the Hits and use the Present letters
    #[arg(long)]
    hard: bool,
}

fn five_letters(text: &str) -> Result<Word, &'static str> {
    let word = text.parse().ok().filter(|word: &Word| word.length() == LENGTH);
    word.ok_or("an opener is five letters from A to Z")
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let Args { words, guesses, opener, hard } = args;
    let answers = list(words.as_deref(), word_list::read, builtin::answers(LENGTH))?;
    let dictionary = list(guesses.as_deref(), word_list::read_guesses, builtin::guesses(LENGTH))?;
    if !answers.contains(&opener) && !dictionary.contains(&opener) {
        return Err(format!("the opener {opener} is in neither list").into());
    }
    let strictness = if hard { Strictness::Hard } else { Strictness::Normal };
    let position =
        Position::new(&answers, &dictionary, Rules { strictness, ..Rules::default() }, &[]);
    if !position.can_be_searched_after(opener) {
        return Err(format!("{opener} leaves too many words to search; use shorter lists").into());
    }
    let cost = position
        .cost_after(opener, Cost::ONE_LOSS, &mut |_, _| {})
        .ok_or_else(|| format!("no play after {opener} finds every answer within 6 rounds"))?;

    let mean = f64::from(cost.guesses()) / answers.len() as f64;
    let mut out = io::stdout().lock();
    writeln!(out, "Total guesses: {}", cost.guesses())?;
    writeln!(io::stderr(), "Proved: a mean of {mean:.4} guesses for each answer.")?;
    Ok(())
}

/// The user's file, whose notices go to standard error, or else a built-in list.
fn list(path: Option<&Path>, read: Reader, built_in: &str) -> Result<Vec<Word>, Failure> {
    match path {
        Some(path) => read_list(path, read, LENGTH, &mut io::stderr()),
        None => Ok(built_in.lines().filter_map(|line| line.parse().ok()).collect()),
    }
}
