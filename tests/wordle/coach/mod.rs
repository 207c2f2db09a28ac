//! The coach: its search against brute force, its findings, and its commands.

#[cfg(feature = "native")]
mod advise;
mod brute_force;
mod clues;
mod findings;
mod lessons;
mod record;
#[cfg(feature = "native")]
mod solve;
mod weighted;

use veranda::games::wordle::Row;

/// Rows written like `CRANE O_?__ SLOTH _____`.
fn rows(text: &str) -> Vec<Row> {
    let parts: Vec<&str> = text.split_whitespace().collect();
    let row = |pair: &[&str]| Row {
        guess: pair[0].parse().expect("a word"),
        marks: pair[1].parse().expect("marks"),
    };
    parts.chunks(2).map(row).collect()
}
