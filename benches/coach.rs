//! The coach, natively: its ranking, and its proofs against alex1770/wordle.
//!
//! `VERANDA_WORDLE_PEER` names that program. The browser's rows are in tests/e2e/bench/coach.js.

#[path = "../tests/common/mod.rs"]
mod common;

use std::{ffi::OsStr, fs, hint::black_box, path::Path, process::Command, time::Instant};

use veranda::games::{
    read::{Choices, Content},
    wordle::{
        Rules, Word,
        coach::engine::Position,
        word_list::{self, Length},
    },
};

/// Each opener, whether it is played in hard mode, and its published total.
const TOTALS: [(&str, bool, u32); 4] =
    [("salet", false, 7920), ("salet", true, 8122), ("reast", false, 7923), ("crate", false, 7926)];

/// Of ours and of the peer alike.
const RUNS: usize = 5;

fn main() {
    if !cfg!(reference_data) {
        return println!("skipped: no reference data for wordle (set VERANDA_DATA)");
    }
    let folder = common::reference_data("wordle");
    let (answers, guesses) = (folder.join("answers-2315.txt"), folder.join("guesses-12972.txt"));
    println!("{:<32}{:>10}{:>12}{:>10}  Target", "Native", "Ours", "Baseline", "Speed-up");

    let (hidden, allowed) = (read(&answers), read(&guesses));
    let start = || Position::new(&hidden, &allowed, Rules::default(), &[]);
    let ours = median_ms(|| drop(black_box(start().ranking(1))));
    // A native compiler uses SSE2 or NEON unasked, so only wasm has a baseline without vectors.
    row("Rank all openers", ours, None, "");

    let peer = std::env::var_os("VERANDA_WORDLE_PEER");
    for (opener, hard, total) in TOTALS {
        let mut solve = Command::new(env!("CARGO_BIN_EXE_veranda"));
        solve.args(["solve", "--opener", opener]).args(hard.then_some("--hard"));
        solve.arg("--words").arg(&answers).arg("--guesses").arg(&guesses);
        let ours = median_ms(|| expect(&mut solve, &format!("Total guesses: {total}\n")));
        let theirs = peer.as_deref().map(|program: &OsStr| {
            let mut solve = Command::new(program);
            solve.args(hard.then_some("-H")).arg("-a").arg(&guesses).arg("-h").arg(&answers);
            solve.args(["-w", opener]);
            median_ms(|| expect(&mut solve, &format!("score = {total}\n")))
        });
        let mode = if hard { ", hard" } else { "" };
        let name = format!("Prove {}{mode} = {total}", opener.to_uppercase());
        row(&name, ours, theirs, if opener == "salet" { "at least 1×" } else { "" });
    }
    if peer.is_none() {
        println!("The proofs have no baseline: VERANDA_WORDLE_PEER names no alex1770/wordle.");
    }
}

fn read(path: &Path) -> Vec<Word> {
    let bytes = fs::read(path).expect("the list is readable");
    word_list::read(&Content::File(bytes), Length::Fixed(5), Choices::default())
        .expect("it is a word list")
        .found
}

/// Runs a whole process, set-up included, and checks its answer.
fn expect(command: &mut Command, text: &str) {
    let output = command.output().expect("the program starts");
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains(text), "{command:?} did not print {text:?}: {output:?}");
}

fn median_ms(mut work: impl FnMut()) -> f64 {
    let mut time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..RUNS).map(&mut time).collect();
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

fn row(name: &str, ours: f64, baseline: Option<f64>, target: &str) {
    let (time, ratio) = baseline.map_or(("none".to_owned(), String::new()), |baseline| {
        (format!("{baseline:.0} ms"), format!("{:.1}×", baseline / ours))
    });
    println!("{name:<32}{ours:>7.0} ms{time:>12}{ratio:>10}  {target}");
}
