//! The costliest inputs known for each reader, beside the largest ordinary one.

#[path = "support/heap.rs"]
mod heap;

use std::{fmt::Display, time::Instant};

use rand::RngExt;
use veranda::games::{
    common::{SeededRng, link, seeded_rng, text::excerpt},
    patio::{Corner, Design, Edge, Length, Shape, engine::Plan},
    read::{Choices, Content},
    wordle::{Board, Host, Lexicon, Rounds, Rules, Word, word_list},
    words::{Maker, Puzzle, Recipe, read_matrix, read_words},
};

fn main() {
    println!("{:<50} {:>9} {:>9}  outcome", "Input", "time", "peak heap");
    let rng = &mut seeded_rng(1);
    matrices(rng);
    lists(rng);
    links();
    patios();
    cheating_host(rng);
}

fn measure<T, E: Display>(name: &str, work: impl FnOnce() -> Result<T, E>) {
    let (start, mut outcome) = (Instant::now(), String::new());
    let bytes = heap::peak_bytes(|| {
        outcome = work().map_or_else(|error| excerpt(&error.to_string()), |_| "Taken".to_owned());
    });
    let (ms, mb) = (start.elapsed().as_secs_f64() * 1e3, bytes as f64 / 1e6);
    println!("{name:<50} {ms:>6.1} ms {mb:>6.1} MB  {outcome}");
}

/// Lines of letters from A to `last`.
fn lines(count: usize, length: usize, last: char, rng: &mut SeededRng) -> String {
    let mut line = || (0..length).map(|_| rng.random_range('A'..=last)).collect::<String>() + "\n";
    (0..count).map(|_| line()).collect()
}

fn matrices(rng: &mut SeededRng) {
    let largest = lines(1000, 1000, 'Z', rng);
    let phrases = lines(100_001, 4, 'Z', rng).replace('\n', " WORD\n");
    for (name, file) in [
        ("1,000 × 1,000 (baseline)", largest.clone()),
        ("one byte over the limit", "A".repeat(8_000_001)),
        ("4,000,000 rows", "A\n".repeat(4_000_000)),
        ("1,000,000 blocks", "AB\nCD\n\n\n".repeat(1_000_000)),
        ("1,000,000 labels", "Words:\n\n".repeat(1_000_000)),
        ("100,001 phrases to look up", format!("{largest}\nWords:\n{phrases}")),
        ("1,100,000 JSON objects", format!("[{}0]", r#"{"":0},"#.repeat(1_100_000))),
        ("a JSON row of 1,900,000 cells", format!(r#"[[{}"A"]]"#, r#""A","#.repeat(1_899_999))),
    ] {
        let file = Content::File(file.into());
        measure(&format!("Matrix: {name}"), || read_matrix(&file, Choices::default()));
    }
}

fn lists(rng: &mut SeededRng) {
    let wide = format!("x\nword,{}\n{}", "x".repeat(4_000_000), "a,\n".repeat(1_000_000));
    for (name, file) in [
        ("100,000 words (baseline)", lines(100_000, 8, 'Z', rng)),
        ("2,000,000 words", "CAT\n".repeat(2_000_000)),
        ("2,000,000 comments", "# x\n".repeat(2_000_000)),
        ("8,000,000 quotes", "\"".repeat(8_000_000)),
        ("a header of 4 MB", wide),
    ] {
        let file = Content::File(file.into());
        measure(&format!("Word-search list: {name}"), || read_words(&file, Choices::default()));
    }
    for (name, file) in [
        ("50,000 words (baseline)", lines(50_000, 8, 'Z', rng)),
        ("800,000 words", lines(800_000, 5, 'Z', rng)),
        ("2,500,000 letters", lines(2_500_000, 1, 'Z', rng)),
    ] {
        let file = Content::File(file.into());
        let read = || word_list::read(&file, word_list::Length::Preferred(5), Choices::default());
        measure(&format!("Five Letters list: {name}"), read);
    }
    let words = lines(1000, 60, 'B', rng);
    let crowded = Recipe { words: words.clone(), ..Recipe::default() };
    let wordy = Recipe { words, message: "A".repeat(4000), ..Recipe::default() };
    measure("Maker: 1,000 words of 60 letters", || Maker::new(&crowded)?.make(1));
    measure("Maker: the same with a message of 4,000", || Maker::new(&wordy)?.make(1));
}

fn links() {
    let sound = link::pack(&Puzzle::starter());
    measure("Link: a word search (baseline)", || link::unpack::<Puzzle>(&sound));
    let bomb = link::pack(&Recipe { words: "A".repeat(100_000_000), ..Recipe::default() });
    measure("Link: 100 MB, compressed", || link::unpack::<Puzzle>(&bomb));
}

fn patios() {
    let largest = Design::rectangle(Length::feet(300), Length::feet(300));
    let mut tiny = largest.clone();
    (tiny.paver.length, tiny.paver.width) = (Length::inches(1), Length::inches(1));
    // Forty-nine spikes, each nearly 300 ft long, edged with the shortest curbs.
    let corner = |x, y| Corner { x: Length::feet(x), y: Length::feet(y) };
    let spikes = (0..98).map(|at| corner(3 * at, if at % 2 == 0 { 0 } else { 290 }));
    let shape = Shape::Polygon(spikes.chain([corner(300, 300), corner(0, 300)]).collect());
    let mut comb =
        Design { shape, edges: vec![Edge::Curb; 100], reuse_offcuts: true, ..tiny.clone() };
    (comb.curb.length, comb.laying.balance_curbs) = (Length::inches(2), true);
    for (name, design) in [
        ("300 × 300 ft (baseline)", largest),
        ("the same in 1 in pavers", tiny),
        ("the same as a comb, with 2 in curbs", comb),
    ] {
        measure(&format!("Patio: {name}"), || Plan::new(&design));
    }
}

/// A server holds its lock for this long. No guess has a letter of any answer.
fn cheating_host(rng: &mut SeededRng) {
    let read = |line: &str| line.parse::<Word>().expect("a word");
    let answers: Vec<Word> = lines(20_000, 8, 'Y', rng).lines().map(read).collect();
    let lexicon = Lexicon::new(answers.into(), None).expect("one length");
    let rules = Rules { rounds: Rounds::UNLIMITED, ..Rules::default() };
    let mut board = Board::new(lexicon, Host::Absurdle, rules, 1);
    measure("Cheating host, 20,000 words: row 1 (baseline)", || board.guess("ZZZZZZZZ"));
    (2..Board::MAX_ROWS).for_each(|_| assert!(board.guess("ZZZZZZZZ").is_ok()));
    measure("Cheating host, 20,000 words: row 500", || board.guess("ZZZZZZZZ"));
}
