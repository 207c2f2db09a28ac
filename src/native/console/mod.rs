//! The console dialogues: thin front ends on the rules in [`crate::games`].

mod patio;
mod streams;
pub mod tricks;
mod wordle;
mod words;

use std::io;

use self::streams::Console;
use super::failure::Failure;

#[derive(clap::Subcommand)]
pub(super) enum Dialogue {
    /// Lost for Words: score words against a matrix file
    Words,
    /// Five Letters: one guess a line
    Wordle(wordle::Args),
    /// Trick judge: who wins four cards
    Tricks,
    /// Patio: curbs, pavers and their cost
    Patio,
}

impl Dialogue {
    pub(super) fn run(self) -> Result<(), Failure> {
        let (input, out, err) = (&mut io::stdin().lock(), &mut io::stdout(), &mut io::stderr());
        let console = &mut Console { input, out, err };
        match self {
            Self::Words => words::run(console),
            Self::Wordle(args) => wordle::run(console, args),
            Self::Tricks => tricks::run(console),
            Self::Patio => patio::run(console),
        }
    }
}
