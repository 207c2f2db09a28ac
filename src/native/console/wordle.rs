//! Five Letters, one guess a line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::streams::Console;
use crate::{
    games::wordle::{
        Board, Host, Lexicon, Library, ListFile, Outcome, Rounds, Rules, Strictness, Word,
        word_list,
    },
    native::{
        entropy::random_bytes,
        failure::Failure,
        files::{self, Reader},
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// The answers, in place of the built-in list
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Further guesses, in place of the built-in dictionary
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// 1 to 20, or "unlimited"
    #[arg(long, value_name = "N", default_value_t)]
    rounds: Rounds,
    /// Who marks the guesses
    #[arg(long, default_value = "honest", value_parser = host())]
    host: Host,
    /// The honest host's word, in place of a random one
    #[arg(long, value_name = "WORD")]
    answer: Option<Word>,
    /// Hits stay in place, and every letter found must be used
    #[arg(long)]
    hard: bool,
    /// Each guess must agree with every clue
    #[arg(long, conflicts_with = "hard")]
    strict: bool,
    /// The number of letters in a word, 4 to 8
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u8).range(4..=8))]
    length: u8,
}

fn host() -> impl TypedValueParser<Value = Host> {
    PossibleValuesParser::new(["honest", "cheating", "absurdle"]).map(|name| match name.as_str() {
        "cheating" => Host::Cheating,
        "absurdle" => Host::Absurdle,
        _ => Host::Honest,
    })
}

pub(super) fn run(console: &mut Console, args: Args) -> Result<(), Failure> {
    let mut board = set_up(console, &args)?;
    let Outcome { won, answer } = loop {
        if let Some(outcome) = board.outcome() {
            break outcome;
        }
        let of = args.rounds.limit().map(|limit| format!(" of {limit}")).unwrap_or_default();
        write!(console.err, "Guess {}{of}: ", board.rows().len() + 1)?;
        let Some(line) = console.read_line()? else {
            return Ok(writeln!(console.err)?);
        };
        match board.guess(line.trim()) {
            Ok(row) => writeln!(console.out, "{}", row.marks)?,
            Err(refusal) => writeln!(console.out, "Refused: {refusal}")?,
        }
    };
    if won {
        writeln!(console.out, "You win in {}.", board.rows().len())?;
    } else {
        writeln!(console.out, "You lose. The word was {answer}.")?;
    }
    Ok(())
}

fn set_up(console: &mut Console, args: &Args) -> Result<Board, Failure> {
    let library = Library::embedded();
    let mut list = |own: &Option<PathBuf>, read: Reader, built_in| match own {
        Some(path) => files::read_list(path, read, args.length.into(), console.err).map(Into::into),
        None => Ok(library.list(built_in)?),
    };
    let answers = list(&args.words, word_list::read, ListFile::Answers(args.length))?;
    let dictionary = list(&args.guesses, word_list::read_guesses, ListFile::Guesses(args.length))?;
    let lexicon = Lexicon::new(answers, Some(dictionary))?;
    let strictness = match (args.strict, args.hard) {
        (true, _) => Strictness::Strict,
        (_, true) => Strictness::Hard,
        _ => Strictness::Normal,
    };
    let rules = Rules { rounds: args.rounds, strictness };
    match (args.answer, args.host) {
        (None, host) => Ok(Board::new(lexicon, host, rules, u64::from_le_bytes(random_bytes()?))),
        (Some(answer), Host::Honest) => Board::with_answer(lexicon, answer, rules).map_err(|_| {
            format!("--answer must have {} letters, or --length must match it", args.length).into()
        }),
        (Some(_), _) => Err("--answer needs the honest host: the others pick no word".into()),
    }
}
