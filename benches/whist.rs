//! The double-dummy solver and the strength of the Whist opponents.
//!
//! `cargo bench --bench whist -- [solver] [conventions] [expert] [casual]` runs the named parts, or all.
//! `WHIST_DEALS` sets the length of the Expert matches.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/whist/duplicate.rs"]
mod duplicate;
#[path = "support/uniform_expert.rs"]
mod uniform_expert;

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
        skipped("expert") || over_club(),
        skipped("casual") || over_casual(),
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
    report("Casual over random", &duel(2000, &mut bots::casual, &mut duplicate::random), None);
    report("Club over Casual", &duel(2000, &mut club, &mut bots::casual), None);
    report("Club over random", &duel(2000, &mut club, &mut duplicate::random), Some(1.0))
}

fn deals() -> u64 {
    env::var("WHIST_DEALS").map_or(300, |deals| deals.parse().expect("a number of deals"))
}

fn expert() -> impl FnMut(&View, u64) -> Card {
    let samples: Vec<u32> = serde_json::from_str(SAMPLES).expect("a count for each trick");
    println!("Expert's samples a card, by trick: {samples:?}");
    let mut solver = Solver::default();
    move |view, seed| {
        Expert::choose(view, seed, samples[view.table().tricks_done()], &mut solver).card
    }
}

fn over_club() -> bool {
    report("Expert over Club", &duel(deals(), &mut expert(), &mut club), Some(0.7))
}

/// Casual keeps to few of the conventions by which Expert reads the cards.
fn over_casual() -> bool {
    let ours = duel(deals(), &mut expert(), &mut bots::casual);
    report("Expert over Casual", &ours, None);
    let mut solver = Solver::default();
    let mut uniform = |view: &View, seed| uniform_expert::choose(view, seed, &mut solver);
    let baseline = duel(deals(), &mut uniform, &mut bots::casual);
    report("Uniform over Casual", &baseline, None);
    let gaps: Vec<i32> = ours.iter().zip(baseline).map(|(ours, theirs)| ours - theirs).collect();
    report("The difference", &gaps, Some(0.0))
}

/// The margins of a duplicate match. Expert was tuned on deals from 1,000,000 up, and never on these.
fn duel(deals: u64, ours: Bot, theirs: Bot) -> Vec<i32> {
    let (mut margins, mut reported) = (Vec::new(), Instant::now());
    for number in 0..deals {
        margins.push(duplicate::margin(number, ours, theirs));
        if reported.elapsed().as_secs() >= 60 && number > 0 {
            eprintln!("  after {} deals: {}", number + 1, Estimate::of(&margins));
            reported = Instant::now();
        }
    }
    margins
}

/// Prints a result, and says whether it reached the target.
fn report(name: &str, margins: &[i32], target: Option<f64>) -> bool {
    let (estimate, deals) = (Estimate::of(margins), margins.len());
    let met = target.is_none_or(|target| estimate.mean >= target);
    let verdict =
        target.map(|t| format!(", target {t:+.1} {}", if met { "met" } else { "MISSED" }));
    println!(
        "{name:<19} {deals:>4} deals  {estimate} tricks a deal{}",
        verdict.unwrap_or_default()
    );
    met
}
