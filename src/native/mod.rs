//! The `veranda` command.

pub mod console;
mod files;
pub mod server;
mod solve;

use std::{io, process::ExitCode};

use clap::Parser;

/// Word games, cards and a patio planner.
#[derive(Parser)]
#[command(name = "veranda", version)]
enum Command {
    /// Play a puzzle as a dialogue in the terminal
    #[command(subcommand)]
    Console(console::Dialogue),
    /// Serve the site and referee Five Letters games
    Serve(server::Args),
    /// Prove the fewest guesses that Five Letters takes after an opener
    Solve(solve::Args),
}

/// Why a command stopped early. The message is for the user.
type Failure = Box<dyn std::error::Error>;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Console(dialogue) => dialogue.run(),
        Command::Serve(args) => server::run(args),
        Command::Solve(args) => solve::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) if reader_went_away(&failure) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("veranda: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// From the system's secure source.
fn random_bytes<const N: usize>() -> Result<[u8; N], String> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| format!("no randomness: {error}"))?;
    Ok(bytes)
}

/// As in `veranda console words | head`.
fn reader_went_away(failure: &Failure) -> bool {
    failure.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
