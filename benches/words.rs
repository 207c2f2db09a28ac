//! Lost for Words against plain baselines. Each time is the best of several runs.

#[path = "support/heap.rs"]
mod heap;

use std::{
    hint::black_box,
    rc::Rc,
    time::{Duration, Instant},
};

use aho_corasick::AhoCorasick;
use heap::peak_bytes;
use rand::{RngExt, seq::IndexedRandom};
use veranda::games::{
    common::{SeededRng, seeded_rng},
    read::{Choices, Content},
    words::*,
};

const DICTIONARY: &str = include_str!("../public/words/dictionary.txt");

fn main() {
    let by_length: Vec<Vec<&str>> =
        (4..=9).map(|length| DICTIONARY.lines().filter(|w| w.len() == length).collect()).collect();
    let rng = &mut seeded_rng(1);
    let words = draw_words(&by_length, 500, rng);
    let rows = planted_rows(200, &words, rng);

    println!("{:<52} {:>10} {:>10} {:>8}  target", "Lost for Words", "ours", "baseline", "ratio");
    many_words(&rows, &words);
    joker(&rows, &words);
    growth(&words, rng);
    capacity(&by_length);
}

/// Both sides start from rows and words as text, and end with every occurrence.
fn many_words(rows: &[String], words: &[String]) {
    let (ours, count) = best_time(|| find_all(rows, words));
    let (baseline, expected) = best_time(|| aho_corasick_scan(rows, words));
    assert_eq!(count, expected);
    report("500 words in 200 x 200, against aho-corasick", ours, baseline, 1.0);
}

fn joker(rows: &[String], words: &[String]) {
    let (ours, count) = best_time(|| {
        let index = Index::new(Rc::new(grid(rows)));
        let spell = |text: &String| Word::spell(text, Casing::default()).expect("letters");
        words.iter().filter_map(|text| index.find_with_joker(&spell(text))).count()
    });
    let cells = rows.concat().into_bytes();
    let is_there = |word: &&String| cell_by_cell(&cells, rows.len(), word.as_bytes());
    let (baseline, expected) = best_time(|| words.iter().filter(is_there).count());
    assert_eq!(count, expected);
    report("The same with the joker, against cell by cell", ours, baseline, 0.1);
}

fn growth(words: &[String], rng: &mut SeededRng) {
    let [small, large] =
        [316, 1000].map(|side| Content::File(planted_rows(side, words, rng).join("\n").into()));
    let work = |text: &Content| {
        let file = read_matrix(text, Choices::default()).expect("a rectangle").found;
        (solve(&file.grid, words), Index::new(file.grid))
    };
    let time = |text| best_time(|| work(text)).0;
    report("Read, index and solve 1,000² cells, against 316²", time(&large), time(&small), 12.0);
    let [ours, baseline] = [&large, &small].map(|text| peak_bytes(|| work(text)) as f64 / 1e6);
    row("The same, in peak memory", "MB", ours, baseline, 12.0);
}

/// Counts up from 50, in fives and then in ones, until some seed leaves a word out.
fn capacity(by_length: &[Vec<&str>]) {
    let places_all = |count, seed| {
        let recipe = Recipe {
            words: draw_words(by_length, count, &mut seeded_rng(seed)).join("\n"),
            size: Some((20, 20)),
            directions: Direction::ALL.to_vec(),
            ..Recipe::default()
        };
        let made = Maker::new(&recipe).and_then(|maker| maker.make(seed));
        made.is_ok_and(|made| made.puzzle.words().len() == count)
    };
    println!("\nWords of 4 to 9 letters in 20 x 20, 8 directions, 1,000 seeds (target: 50)");
    let always_fits = |&count: &usize| {
        let start = Instant::now();
        let failure = (0..1000).find(|&seed| !places_all(count, seed));
        match failure {
            Some(seed) => println!("{count} words: seed {seed} leaves one out"),
            None => println!("{count} words: all placed, in {} ms", start.elapsed().as_millis()),
        }
        failure.is_none()
    };
    let Some(roughly) = (50..).step_by(5).take_while(always_fits).last() else {
        return println!("50 words: MISSED");
    };
    let most = (roughly + 1..roughly + 5).take_while(always_fits).last().unwrap_or(roughly);
    println!("The most that were placed every time: {most}");
}

fn find_all(rows: &[String], words: &[String]) -> usize {
    solve(&grid(rows), words).iter().map(|word| word.count).sum()
}

/// The crate with its defaults, and with our tricks: each word is a pattern both ways round, so that
/// only four axes are read, and a line is copied out of the grid in even strides.
fn aho_corasick_scan(rows: &[String], words: &[String]) -> usize {
    let reversed = |word: &String| Some(word.chars().rev().collect()).filter(|back| back != word);
    let patterns = words.iter().cloned().chain(words.iter().filter_map(reversed));
    let automaton = AhoCorasick::new(patterns).expect("a small list");
    let (cells, side) = (rows.concat().into_bytes(), rows.len());
    // Each as its first cell, its stride and its length.
    let lines = (0..side).flat_map(|at| {
        let from_top = [(at, side, side), (at, side + 1, side - at), (at, side - 1, at + 1)];
        let from_sides =
            [(at * side, side + 1, side - at), (at * side + side - 1, side - 1, side - at)];
        let diagonals = from_sides.into_iter().filter(move |_| at > 0);
        [(at * side, 1, side)].into_iter().chain(from_top).chain(diagonals)
    });
    let (mut places, mut line) = (Vec::new(), Vec::<u8>::new());
    for (first, stride, length) in lines {
        line.clear();
        line.extend(cells[first..].iter().step_by(stride).take(length));
        places.extend(automaton.find_overlapping_iter(&line).map(|hit| (first, stride, hit)));
    }
    black_box(places).len()
}

/// Tries each cell both ways along the main diagonal, and gives up at the second wrong letter.
fn cell_by_cell(cells: &[u8], side: usize, word: &[u8]) -> bool {
    let room = side + 1 - word.len();
    let reversed: Vec<u8> = word.iter().rev().copied().collect();
    [word, &reversed].iter().any(|word| {
        (0..room).flat_map(|y| (0..room).map(move |x| y * side + x)).any(|start| {
            let wrong =
                |&(step, letter): &(usize, &u8)| cells[start + step * (side + 1)] != *letter;
            word.iter().enumerate().filter(wrong).nth(1).is_none()
        })
    })
}

/// Different words in capitals, with lengths uniform from 4 to 9.
fn draw_words(by_length: &[Vec<&str>], count: usize, rng: &mut SeededRng) -> Vec<String> {
    let mut words = Vec::new();
    while words.len() < count {
        let word = by_length.choose(rng).and_then(|words| words.choose(rng)).expect("a word");
        if !words.contains(&word.to_uppercase()) {
            words.push(word.to_uppercase());
        }
    }
    words
}

/// Random letters, with each word written over them somewhere.
fn planted_rows(side: usize, words: &[String], rng: &mut SeededRng) -> Vec<String> {
    let mut cells: Vec<u8> = (0..side * side).map(|_| rng.random_range(b'A'..=b'Z')).collect();
    for word in words {
        let [row, column] = [(); 2].map(|()| rng.random_range(8..side - 8));
        let direction = Direction::ALL[rng.random_range(0..8)];
        let span =
            Span::new(Cell { row, column }, direction, word.len()).expect("room at the edge");
        span.cells().zip(word.bytes()).for_each(|(at, l)| cells[at.row * side + at.column] = l);
    }
    cells.chunks(side).map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}

fn grid(rows: &[String]) -> Grid {
    Grid::new(rows.len(), &rows.concat()).expect("a square")
}

fn best_time<T>(mut work: impl FnMut() -> T) -> (Duration, T) {
    let timed = |_| {
        let start = Instant::now();
        let result = black_box(work());
        (start.elapsed(), result)
    };
    (0..15).map(timed).min_by_key(|run| run.0).expect("at least one run")
}

fn report(name: &str, ours: Duration, baseline: Duration, most: f64) {
    row(name, "ms", ours.as_secs_f64() * 1e3, baseline.as_secs_f64() * 1e3, most);
}

fn row(name: &str, unit: &str, ours: f64, baseline: f64, most: f64) {
    let ratio = ours / baseline;
    let verdict = if ratio <= most { "met" } else { "MISSED" };
    println!(
        "{name:<52} {ours:>7.2} {unit} {baseline:>7.2} {unit} {ratio:>8.3}  \
         at most {most}: {verdict}"
    );
}
