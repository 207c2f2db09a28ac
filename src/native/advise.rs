//! `veranda advise`: the solver's advice on a game that is being played elsewhere.

use std::io::{self, Write};

use super::failure::Failure;
use crate::games::{
    common::text::count,
    wordle::{
        Language, Library, Rounds, Row, Rules, Strictness, Word,
        coach::{Adviser, LENGTH, contradiction},
    },
};

/// How many of the words that fit are given with their chances.
const WITH_CHANCES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Each guess so far with its marks, like 'CRANE=_O_?_': O is green, ? is yellow and _ is grey
    #[arg(value_name = "GUESS=MARKS", value_parser = row)]
    rows: Vec<Row>,
    /// Every guess must keep the Hits and use the Present letters
    #[arg(long)]
    hard: bool,
    /// The game's language, by its code, such as es or fr
    #[arg(long, value_name = "CODE", default_value_t)]
    language: Language,
}

fn row(text: &str) -> Result<Row, &'static str> {
    let (guess, marks) =
        text.split_once('=').ok_or("write a guess and its marks like 'CRANE=_O_?_'")?;
    let guess = guess.parse().ok().filter(|word: &Word| word.length() == LENGTH);
    let guess = guess.ok_or("a guess is five letters")?;
    let row = marks.to_ascii_uppercase().parse().ok().map(|marks| Row { guess, marks });
    row.filter(|row| row.has_length(LENGTH))
        .ok_or("the marks are five of O (green), ? (yellow) and _ (grey)")
}

pub(super) fn run(Args { mut rows, hard, language }: Args) -> Result<(), Failure> {
    for Row { guess, .. } in &mut rows {
        let typed = language.alphabet().word(&guess.to_string());
        *guess = typed
            .map_err(|why| format!("{guess}: {why} For another language, give --language."))?;
    }
    if let Some(fault) = contradiction(&rows) {
        return Err(format!("these marks cannot all be right. {}", fault.reason).into());
    }
    let strictness = if hard { Strictness::Hard } else { Strictness::Normal };
    let mut rules = Rules { strictness, ..Rules::default() };
    if let Some(row) = rows.iter().find(|row| row.marks.is_win()) {
        writeln!(io::stdout(), "Best guess: {0}\nFits: {0}", row.guess)?;
        return Ok(writeln!(io::stderr(), "That game is already won.")?);
    }
    // A game that goes on after its sixth guess has some other limit.
    if rules.rounds.limit().is_some_and(|limit| rows.len() >= limit) {
        rules.rounds = Rounds::UNLIMITED;
    }
    let weights = Library::embedded().weights(language).map_err(|fault| fault.message)?;
    let advice = Adviser::new(&weights).advise(rules, &rows, 1);
    let best = advice.suggestions.first().ok_or("no dictionary word fits these marks")?;
    let remaining = &advice.remaining;
    let names: Vec<String> = remaining.words.iter().map(Word::to_string).collect();
    writeln!(io::stdout(), "Best guess: {}\nFits: {}", best.word, names.join(" "))?;

    let mut notes = io::stderr().lock();
    let likeliest = names.iter().zip(&remaining.weights).take(WITH_CHANCES);
    let chances: Vec<_> =
        likeliest.map(|(name, &it)| format!("{name} {}", remaining.chance(it))).collect();
    writeln!(notes, "Likeliest of {}: {}.", count(names.len(), "word"), chances.join(", "))?;
    if let Some(reason) = &best.reason {
        writeln!(notes, "{} cannot win, but it {reason}.", best.word)?;
    }
    Ok(writeln!(notes, "Estimated: {} guesses in all.", best.figure.mean())?)
}
