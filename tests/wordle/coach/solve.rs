use crate::common::{Run, reference_data, veranda};

fn solve(words: &str, guesses: &str, more: &str) -> Run {
    let mut args = vec!["solve", "--words", words, "--guesses", guesses, "--opener"];
    args.extend(more.split(' '));
    veranda(&args, "")
}

fn solve_trap(more: &str) -> Run {
    solve("tests/cases/wordle/coach/trap.txt", "tests/cases/wordle/coach/guesses.txt", more)
}

fn check_reference(more: &str, total: u32) {
    let folder = reference_data("wordle");
    let file = |name| folder.join(name).to_string_lossy().into_owned();
    let run = solve(&file("answers-2315.txt"), &file("guesses-12972.txt"), more);
    assert_eq!(run.out, format!("Total guesses: {total}\n"), "{}", run.err);
}

/// The browser tests, whose build is optimised, check REAST and CRATE too.
#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn salet_takes_its_published_total() {
    check_reference("salet", 7920);
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn salet_takes_its_published_total_in_hard_mode() {
    check_reference("salet --hard", 8122);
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
    let (trap, empty) = ("tests/cases/wordle/coach/trap.txt", "tests/cases/wordle/coach/empty.txt");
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
        (solve_trap("cranes"), "an opener is five letters from A to Z"),
        (solve("nowhere.txt", "nowhere.txt", "crane"), "nowhere.txt: "),
    ] {
        assert!(!run.success && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}
