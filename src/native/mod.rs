//! The `veranda` command.

mod advise;
pub mod console;
mod entropy;
mod failure;
mod files;
mod progress;
pub mod server;
mod solve;
mod threads;

use std::process::ExitCode;

use clap::Parser;

use self::failure::reader_went_away;

/// Word games, cards and a patio planner.
#[derive(Parser)]
#[command(name = "veranda", version)]
enum Command {
    /// Suggest the next guess of a five-letter game that you play elsewhere
    Advise(advise::Args),
    /// Play a puzzle as a dialogue in the terminal
    #[command(subcommand)]
    Console(console::Dialogue),
    /// Serve the site and referee games of Five Letters and Whist
    Serve(server::Args),
    /// Prove the best opener for Five Letters, or the fewest guesses after a given one
    Solve(solve::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Advise(args) => advise::run(args),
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
