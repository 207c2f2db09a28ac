//! The trick judge as a dialogue.

use std::{
    io::{self, BufRead, Write},
    str::FromStr,
};

use super::streams::Console;
use crate::{
    games::{
        cards::{Suit, Trick},
        tricks::Entry,
    },
    native::failure::Failure,
};

/// Asks for the trump suit until the answer is `H`, `D`, `S` or `C`. `None` at end of input.
///
/// Fails only when reading or writing does.
///
/// ```
/// # use veranda::native::console::tricks::get_trump;
/// let trump = get_trump(&mut &b"h\nH\n"[..], &mut std::io::sink())?;
/// assert_eq!(trump.map(|suit| suit.letter()), Some('H'));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn get_trump(mut input: impl BufRead, mut output: impl Write) -> io::Result<Option<Suit>> {
    let console = &mut Console { input: &mut input, out: &mut output, err: &mut io::sink() };
    ask(console, "Enter trump suit (H, D, S, C)", "suit")
}

pub(super) fn run(console: &mut Console) -> Result<(), Failure> {
    let Some(trump) = get_trump(&mut *console.input, &mut *console.out)? else { return Ok(()) };
    let mut cards = Vec::new();
    loop {
        let player = cards.len() + 1;
        let prompt = format!("Player {player}: Enter card rank and suit (e.g., 2S, TC, KD)");
        let Some(Entry::Card(card)) = ask(console, &prompt, "card")? else { return Ok(()) };
        cards.push(card);
        let trick = Trick { trump, cards: &cards };
        if let Some(place) = trick.winner() {
            writeln!(console.out, "{trick}\nPlayer {} wins", place + 1)?;
            cards.clear();
        }
    }
}

fn ask<T: FromStr>(console: &mut Console, prompt: &str, thing: &str) -> io::Result<Option<T>> {
    loop {
        writeln!(console.out, "{prompt}")?;
        let Some(line) = console.read_line()? else { return Ok(None) };
        match line.parse() {
            Ok(answer) => return Ok(Some(answer)),
            Err(_) => writeln!(console.out, "Invalid {thing}, please re-enter")?,
        }
    }
}
