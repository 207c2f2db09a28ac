use std::fs;

use crate::{
    common::{Run, reference_data, veranda},
    openers::checker,
};

const TRAP: &str = "tests/cases/wordle/coach/trap.txt";
const GUESSES: &str = "tests/cases/wordle/coach/guesses.txt";
const EMPTY: &str = "tests/cases/wordle/coach/empty.txt";

/// A path for a test to write to, with no file there.
fn scratch(name: &str) -> String {
    let path = format!("{}/solve-{name}.txt", env!("CARGO_TARGET_TMPDIR"));
    _ = fs::remove_file(&path);
    path
}

fn read(path: &str) -> String {
    fs::read_to_string(path).expect("the file is there")
}

fn search(words: &str, guesses: &str, more: &[&str]) -> Run {
    veranda(&[&["solve", "--words", words, "--guesses", guesses], more].concat(), "")
}

fn solve(words: &str, guesses: &str, more: &str) -> Run {
    search(words, guesses, &["--opener"].into_iter().chain(more.split(' ')).collect::<Vec<_>>())
}

fn solve_trap(more: &str) -> Run {
    solve(TRAP, GUESSES, more)
}

fn check_salet(hard: bool, total: usize) {
    let file = |name| reference_data("wordle").join(name).to_string_lossy().into_owned();
    let (answers, guesses) = (file("answers-2315.txt"), file("guesses-12972.txt"));
    let tree = scratch(&total.to_string());
    let args: Vec<_> = ["--opener", "salet", "--tree", &tree]
        .into_iter()
        .chain(hard.then_some("--hard"))
        .collect();
    let run = search(&answers, &guesses, &args);
    assert_eq!(run.out, format!("Total guesses: {total}\n"), "{}", run.err);
    assert_eq!(checker::replay(&read(&tree), &read(&answers), &read(&guesses), hard), Ok(total));
}

/// The browser tests, whose build is optimised, check REAST and CRATE too.
#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn salet_and_its_tree_take_the_published_total() {
    check_salet(false, 7920);
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn salet_and_its_tree_take_the_published_total_in_hard_mode() {
    check_salet(true, 8122);
}

#[test]
fn without_an_opener_it_prints_the_best_and_the_runners_up() {
    let run = search(TRAP, GUESSES, &[]);
    let ranking = " 1. BLIMP 17 2.4286\n 2. WHELP 19 2.7143\n";
    assert!(
        run.out.starts_with(&format!("Best opener: BLIMP\nTotal guesses: 17\n{ranking}")),
        "{run:?}"
    );
    // Standard error is no terminal, so it shows no progress.
    assert_eq!(run.err, "Proved: a mean of 2.4286 guesses for each answer.\n");
}

#[test]
fn neither_the_result_nor_the_tree_depends_on_the_threads() {
    let (words, answers) = (scratch("words"), crate::answers_text(5).lines().step_by(12));
    fs::write(&words, answers.collect::<Vec<_>>().join("\n")).unwrap();
    for hard in [false, true] {
        let [one, three] = ["1", "3"].map(|threads| {
            let tree = scratch("threads");
            let args =
                ["--threads", threads, "--tree", &tree].into_iter().chain(hard.then_some("--hard"));
            (search(&words, GUESSES, &args.collect::<Vec<_>>()).out, read(&tree))
        });
        assert_eq!(one, three);
        let total = checker::replay(&one.1, &read(&words), &read(GUESSES), hard).unwrap();
        assert!(
            one.0.starts_with(&format!("Best opener: {}\nTotal guesses: {total}\n", &one.1[..5]))
        );
    }
}

#[test]
fn a_search_that_fails_leaves_the_tree_file_as_it_was() {
    let tree = scratch("kept");
    assert!(!search(TRAP, EMPTY, &["--tree", &tree]).success && !fs::exists(&tree).unwrap());
    fs::write(&tree, "crane").unwrap();
    assert!(!search(TRAP, EMPTY, &["--tree", &tree]).success);
    assert!(
        search(&tree, EMPTY, &["--tree", &tree]).err.contains("would overwrite this word list")
    );
    assert_eq!(read(&tree), "crane");
}

/// alex1770/wordle gives the same for these lists. A change to them changes it.
#[test]
fn slate_takes_its_known_total_on_the_built_in_lists() {
    assert_eq!(veranda(&["solve", "--opener", "slate"], "").out, "Total guesses: 7195\n");
    let hard = veranda(&["solve", "--opener", "slate", "--hard"], "");
    assert!(hard.err.contains("no play after SLATE finds every answer"), "{hard:?}");
}

#[test]
fn a_small_list_is_solved() {
    // BLIMP finds four words in two guesses. It leaves three, which take 2, 3 and 4, or 3 each.
    let run = solve_trap("BLIMP");
    assert_eq!((run.out.as_str(), run.success), ("Total guesses: 17\n", true));
}

#[test]
fn an_empty_list_of_guesses_allows_only_the_answers() {
    let (trap, empty) = (TRAP, EMPTY);
    assert!(solve(trap, empty, "batch").err.contains("no play after BATCH"));
    assert!(solve(empty, trap, "batch").err.contains("This list is empty"));
    let args = ["console", "wordle", "--words", trap, "--guesses", empty, "--answer", "batch"];
    let out = veranda(&args, "crane\nbatch\n").out;
    assert_eq!(out, "Refused: Not in the word list.\nOOOOO\nYou win in 1.\n");
}

#[test]
fn a_failure_names_its_cause() {
    for (run, cause) in [
        (solve_trap("batch --hard"), "no play after BATCH finds every answer within 6 rounds"),
        (solve_trap("crane"), "the opener CRANE is in neither list"),
        (solve_trap("cranes"), "an opener is five letters"),
        (solve("nowhere.txt", "nowhere.txt", "crane"), "nowhere.txt: "),
        (search(TRAP, EMPTY, &[]), "no opener finds every answer within 6 rounds"),
        (search(TRAP, GUESSES, &["--tree", "nowhere/tree.txt"]), "nowhere/tree.txt: "),
        (search(TRAP, GUESSES, &["--threads", "0"]), "--threads"),
    ] {
        assert!(!run.success && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}
