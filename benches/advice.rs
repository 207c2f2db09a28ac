//! The weighted coach: how long its games are, on lists that it does not know.

#[path = "../tests/common/mod.rs"]
mod common;

use common::advice::Games;
use veranda::games::wordle::{
    Language, Library, ListFile, Rules, Strictness, Word, coach::Adviser, word_list::Weights,
};

/// The mean that the public list must not exceed, and its proved best when the list is known.
const TARGET: f64 = 3.52;
const PERFECT: f64 = 7920.0 / 2315.0;

fn main() {
    let library = Library::embedded();
    let weights = library.weights(Language::ENGLISH).expect("they are built in");
    let adviser = Adviser::new(&weights);
    let columns = ["Games", "Opener", "Mean", "Lost", "Unnamed", "Opening", "Slowest"];
    println!("{:<26}{}", "First suggestion", columns.map(|it| format!("{it:>9}")).concat());
    let row = |name: &str, strictness, answers: &[Word]| {
        let games = Games::play(&adviser, Rules { strictness, ..Rules::default() }, answers);
        let cells = [
            answers.len().to_string(),
            games.opener.map(String::from).unwrap_or_default(),
            format!("{:.4}", games.mean()),
            games.lost.len().to_string(),
            games.unnamed.len().to_string(),
            format!("{} ms", games.times[0].as_millis()),
            format!("{} ms", games.times[1..].iter().max().map_or(0, |it| it.as_millis())),
        ];
        println!("{name:<26}{}", cells.map(|it| format!("{it:>9}")).concat());
        games
    };

    let built_in = library.list(ListFile::Answers(Language::ENGLISH, 5)).expect("it is built in");
    row("Built-in answers", Strictness::Normal, built_in.words());
    let known = weights.iter().filter(|&(_, weight)| weight >= Weights::EVERYDAY / 40);
    row("Weight 30 or more", Strictness::Normal, &Vec::from_iter(known.map(|it| it.0)));
    if !cfg!(reference_data) {
        return println!("skipped: no reference data for wordle (set VERANDA_DATA)");
    }
    let answers = common::advice::public_answers();
    row("Public answers, hard", Strictness::Hard, &answers);
    let games = row("Public answers", Strictness::Normal, &answers);
    let is_met = games.mean() <= TARGET && games.lost.is_empty() && games.unnamed.is_empty();
    println!("Baseline: perfect play that knows the public list takes {PERFECT:.4}.");
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("Target: at most {TARGET}, with none lost or unnamed: {verdict}");
}
