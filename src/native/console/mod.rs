//! The console dialogues: thin front ends on the rules in [`crate::games`].

mod patio;
pub mod tricks;
mod wordle;
mod words;

use std::io::{self, BufRead, Read, Write};

use super::Failure;
use crate::games::common::text;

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

/// The three streams of a dialogue.
struct Console<'a> {
    input: &'a mut dyn BufRead,
    out: &'a mut dyn Write,
    err: &'a mut dyn Write,
}

impl Console<'_> {
    /// Longer lines are cut, so that input with no line ends cannot fill the memory.
    const MAX_LINE_BYTES: u64 = 8_000_000;

    /// Shows any pending prompt, then reads a line without its ending. `None` at end of input.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.out.flush()?;
        self.err.flush()?;
        let mut line = Vec::new();
        if self.input.take(Self::MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() as u64 == Self::MAX_LINE_BYTES && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        let line = text::normalise(&String::from_utf8_lossy(&line));
        Ok(Some(line.trim_end_matches('\n').to_owned()))
    }
}
