//! Five Letters, one guess a line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use icu_normalizer::ComposingNormalizer;

use super::streams::Console;
use crate::{
    games::wordle::{
        Board, Host, Language, Lexicon, Library, ListFile, Rounds, Rules, Strictness, Word,
        WordChoice, WordSet, word_list,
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
    /// The language of the built-in lists, by its code, such as es or fr
    #[arg(long, value_name = "CODE", default_value_t)]
    language: Language,
    /// A letter of --words with an accent counts as the plain letter
    #[arg(long, requires = "words")]
    ignore_accents: bool,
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
    let end = loop {
        if let Some(outcome) = board.outcome() {
            break outcome;
        }
        let of = args.rounds.limit().map(|limit| format!(" of {limit}")).unwrap_or_default();
        write!(console.err, "Guess {}{of}: ", board.rows().len() + 1)?;
        let Some(line) = console.read_line()? else {
            return Ok(writeln!(console.err)?);
        };
        match board.guess(&ComposingNormalizer::new_nfc().normalize(line.trim())) {
            Ok(row) => writeln!(console.out, "{}", row.marks)?,
            Err(refusal) => writeln!(console.out, "Refused: {refusal}")?,
        }
    };
    if end.won {
        writeln!(console.out, "You win in {}.", board.rows().len())?;
    } else {
        writeln!(console.out, "You lose. The word was {}.", end.spelt())?;
    }
    Ok(())
}

fn lexicon(console: &mut Console, args: &Args) -> Result<Lexicon, Failure> {
    let (language, length, library) = (args.language, args.length, Library::embedded());
    let mut own = |path: &Option<PathBuf>, read: Reader| {
        path.as_ref()
            .map(|path| files::read_list(path, read, length.into(), console.err))
            .transpose()
    };
    let (answers, guesses) =
        (own(&args.words, word_list::read)?, own(&args.guesses, word_list::read_guesses)?);
    let words = match answers {
        Some(answers) => WordChoice::own(language, answers, args.ignore_accents),
        None => WordChoice::built_in(language, length),
    };
    let alphabet = words.alphabet();
    let answers = match &words.answers {
        Some(own) => own.clone().into(),
        None if words.has_dictionary() => library.list(ListFile::Answers(language, length))?,
        None => {
            return Err(format!("--language {language} has no words of {length} letters").into());
        }
    };
    let dictionary = match guesses {
        Some(own) => Some(WordSet::from(own).typed_in(&alphabet)),
        None => words
            .has_dictionary()
            .then(|| library.list(ListFile::Guesses(language, length)))
            .transpose()?,
    };
    Ok(Lexicon::in_alphabet(alphabet, answers, dictionary)?)
}

fn set_up(console: &mut Console, args: &Args) -> Result<Board, Failure> {
    let lexicon = lexicon(console, args)?;
    let strictness = match (args.strict, args.hard) {
        (true, _) => Strictness::Strict,
        (_, true) => Strictness::Hard,
        _ => Strictness::Normal,
    };
    let rules = Rules { rounds: args.rounds, strictness };
    match (args.answer, args.host) {
        (None, host) => Ok(Board::new(lexicon, host, rules, u64::from_le_bytes(random_bytes()?))),
        (Some(answer), _) if !lexicon.alphabet().spells(&[answer]) => {
            Err("--answer has a letter that the word list's alphabet lacks".into())
        }
        (Some(answer), Host::Honest) => Board::with_answer(lexicon, answer, rules).map_err(|_| {
            format!("--answer must have {} letters, or --length must match it", args.length).into()
        }),
        (Some(_), _) => Err("--answer needs the honest host: the others pick no word".into()),
    }
}
