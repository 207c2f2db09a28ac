//! `veranda solve`: the best opener, or the exact total of perfect play after a given one.

use std::{
    fs::{self, File},
    io::{self, Write},
    num::NonZero,
    path::{Path, PathBuf},
    rc::Rc,
    thread,
};

use super::{
    failure::Failure,
    files::{Reader, naming, read_list},
    progress, threads,
};
use crate::games::{
    common::job::percent,
    wordle::{
        Language, ListFile, Word, WordChoice,
        coach::{
            LENGTH,
            engine::{Cost, Position},
        },
        openers::{Opener, Question, Strategy, mean},
        word_list::{self, builtin},
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// The possible answers [default: the built-in list]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// The guesses that are allowed besides the answers [default: the built-in dictionary]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// The first guess [default: search for the best]
    #[arg(long, value_name = "WORD", value_parser = five_letters)]
    opener: Option<Word>,
    /// Every guess must keep the Hits and use the Present letters
    #[arg(long)]
    hard: bool,
    /// The language of the built-in lists, by its code, such as es or fr
    #[arg(long, value_name = "CODE", default_value_t)]
    language: Language,
    /// How many threads search for the best opener [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write the whole strategy: a line for each answer, with the guesses that find it
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
}

fn five_letters(text: &str) -> Result<Word, &'static str> {
    let word = text.parse().ok().filter(|word: &Word| word.length() == LENGTH);
    word.ok_or("an opener is five letters")
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let Args { words, guesses, opener, hard, language, threads, tree } = args;
    let answers =
        list(words.as_deref(), word_list::read, builtin::text(ListFile::Answers(language, 5)))?;
    let choice = WordChoice::own(language, answers, language.alphabet().ignores_accents());
    let built_in =
        if choice.has_dictionary() { builtin::text(ListFile::Guesses(language, 5)) } else { "" };
    let dictionary = list(guesses.as_deref(), word_list::read_guesses, built_in)?;
    let alphabet = choice.alphabet();
    let typed = |words: Vec<Word>| words.into_iter().map(|word| alphabet.typed(word)).collect();
    if let Some(tree) = &tree {
        check_writable(tree, [words, guesses].iter().flatten())?;
    }
    let question = Question {
        language,
        answers: choice.answers.map(typed),
        guesses: Some(typed(dictionary)),
        hard,
    };
    let start = question.start([&[], &[]]);
    let answers = start.candidates().len();

    let (opener, total, leaders) = if let Some(opener) = opener.map(|it| alphabet.typed(it)) {
        (opener, total_after(&start, opener)?, Vec::new())
    } else {
        let leaders = best_openers(question, threads)?;
        let best = leaders.first().ok_or("no opener finds every answer within 6 rounds")?;
        (best.word, best.total, leaders)
    };
    // A closed pipe must not cost the file, nor a full disk the result.
    let written = tree.map(|path| write_tree(&start, opener, &path)).transpose();
    let mut out = io::stdout().lock();
    if !leaders.is_empty() {
        writeln!(out, "Best opener: {opener}")?;
    }
    writeln!(out, "Total guesses: {total}")?;
    for (place, Opener { word, total, .. }) in (1..).zip(leaders) {
        writeln!(out, "{place:>2}. {word} {total} {}", mean(total as usize, answers))?;
    }
    let mean = mean(total as usize, answers);
    writeln!(io::stderr(), "Proved: a mean of {mean} guesses for each answer.")?;
    written.map(drop)
}

fn total_after(start: &Position, opener: Word) -> Result<u32, Failure> {
    if !start.allows(opener) {
        return Err(format!("the opener {opener} is in neither list").into());
    }
    if !start.can_be_searched_after(opener) {
        return Err(format!("{opener} leaves too many words to search; use shorter lists").into());
    }
    let bar = progress::bar("Proving");
    let cost = start
        .cost_after(opener, Cost::ONE_LOSS, &mut |done, work| {
            bar.set_position(percent(done, work).into());
        })
        .ok_or_else(|| format!("no play after {opener} finds every answer within 6 rounds"))?;
    Ok(cost.guesses())
}

fn best_openers(question: Question, threads: Option<u16>) -> Result<Vec<Opener>, Failure> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let bar = progress::bar("Proving");
    let standings =
        threads::contest(Rc::new(question), threads.map_or_else(cores, usize::from), |now| {
            bar.set_position(now.percent().into());
            if let Some(Opener { word, total, .. }) = now.leaders.all().first() {
                bar.set_message(format!("Best so far: {word}, {total}"));
            }
        })?;
    Ok(standings.leaders.all().to_vec())
}

/// Finds a bad path before the search and not after it, and leaves the file as it was.
fn check_writable<'a>(
    path: &Path,
    mut lists: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let existing = path.canonicalize().ok();
    if existing.is_some() && lists.any(|list| list.canonicalize().ok() == existing) {
        return Err(format!("{}: the tree would overwrite this word list", path.display()).into());
    }
    let is_new = !path.exists();
    File::options().append(true).create(true).open(path).map_err(naming(path))?;
    if is_new {
        fs::remove_file(path)?;
    }
    Ok(())
}

fn write_tree(start: &Position, opener: Word, path: &Path) -> Result<(), Failure> {
    let bar = progress::bar("Writing the tree");
    let strategy = Strategy::of(start, opener, &mut |percent| bar.set_position(percent.into()))?;
    Ok(fs::write(path, strategy.text()).map_err(naming(path))?)
}

/// The user's file, whose notices go to standard error, or else a built-in list.
fn list(path: Option<&Path>, read: Reader, built_in: &str) -> Result<Vec<Word>, Failure> {
    match path {
        Some(path) => read_list(path, read, LENGTH, &mut io::stderr()),
        None => Ok(built_in.lines().filter_map(|line| line.parse().ok()).collect()),
    }
}
