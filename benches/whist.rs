//! The double-dummy solver and the strength of the Whist opponents.
//!
//! `cargo bench --bench whist -- [solver] [conventions] [expert]` runs the named parts, or all.
//! `WHIST_DEALS` sets the length of the Expert match.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/whist/duplicate.rs"]
mod duplicate;

use std::{env, process::ExitCode, time::Instant};

use duplicate::{Bot, Estimate};
use veranda::games::{
    cards::Card,
    whist::{
        View, bots,
        engine::{Expert, Solver},
    },
};

/// Expert's samples a card, trick by trick. The browser benchmark reads the same file, and checks
/// that the default budget reaches them.
const SAMPLES: &str = include_str!("../tests/cases/whist/expert-samples.json");

fn main() -> ExitCode {
    let named: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let skipped = |part: &str| !named.is_empty() && !named.iter().any(|name| name == part);
    let passed = [
        skipped("solver") || solver(),
        skipped("conventions") || conventions(),
        skipped("expert") || expert(),
    ];
    if passed.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn solver() -> bool {
    if !cfg!(reference_data) {
        println!("skipped: no reference data for the solver (set VERANDA_DATA)");
        return true;
    }
    let positions = duplicate::solved_positions();
    let mut solver = Solver::default();
    let (mut agreed, mut times) = (0, Vec::new());
    for (position, tricks) in &positions {
        let start = Instant::now();
        agreed += usize::from(solver.best(position) == Some(*tricks));
        times.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    times.sort_by(f64::total_cmp);
    let count = times.len();
    println!("Double dummy, native: {agreed} of {count} results agree with DDS 2.9");
    println!(
        "  ms a solve: mean {:.1}, median {:.1}, slowest {:.0}",
        times.iter().sum::<f64>() / count as f64,
        times[count / 2],
        times[count - 1]
    );
    agreed == count
}

fn club(view: &View, _seed: u64) -> Card {
    bots::club(view).card
}

fn conventions() -> bool {
    duel("Casual over random", 2000, None, &mut bots::casual, &mut duplicate::random);
    duel("Club over Casual", 2000, None, &mut club, &mut bots::casual);
    duel("Club over random", 2000, Some(1.0), &mut club, &mut duplicate::random)
}

fn expert() -> bool {
    let deals = env::var("WHIST_DEALS").map_or(100, |n| n.parse().expect("a number of deals"));
    let samples: Vec<u32> = serde_json::from_str(SAMPLES).expect("a count for each trick");
    println!("Expert's samples a card, by trick: {samples:?}");
    let mut solver = Solver::default();
    let mut expert = |view: &View, seed| {
        Expert::choose(view, seed, samples[view.table().tricks_done()], &mut solver).card
    };
    duel("Expert over Club", deals, Some(0.3), &mut expert, &mut club)
}

/// Prints the result of a duplicate match, and says whether it reached the target.
fn duel(name: &str, deals: u64, target: Option<f64>, ours: Bot, theirs: Bot) -> bool {
    let (mut margins, mut reported) = (Vec::new(), Instant::now());
    for number in 0..deals {
        margins.push(duplicate::margin(number, ours, theirs));
        if reported.elapsed().as_secs() >= 60 && number > 0 {
            eprintln!("  after {} deals: {}", number + 1, Estimate::of(&margins));
            reported = Instant::now();
        }
    }
    let estimate = Estimate::of(&margins);
    let met = target.is_none_or(|target| estimate.mean >= target);
    let verdict =
        target.map(|t| format!(", target {t:+.1} {}", if met { "met" } else { "MISSED" }));
    println!(
        "{name:<19} {deals:>4} deals  {estimate} tricks a deal{}",
        verdict.unwrap_or_default()
    );
    met
}
