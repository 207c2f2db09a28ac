use crate::common::{Run, veranda};

const EIGHT: &str = "tests/cases/wordle/eight.txt";
const NINE: &str = "tests/cases/wordle/nine.txt";

fn play(options: &str, input: &str) -> Run {
    veranda(&Vec::from_iter(["console", "wordle"].into_iter().chain(options.split(' '))), input)
}

#[track_caller]
fn check(options: &str, input: &str, output: &str) {
    let run = play(options, input);
    assert_eq!((run.out.as_str(), run.success), (output, true), "{}", run.err);
}

#[test]
fn both_cheating_host_examples_play_out() {
    check(
        &format!("--host cheating --words {EIGHT}"),
        "HELLO\nWORLD\nFRESH\nCRAZY\nQUITE\nFANCY\n",
        "_____\n_____\n_____\n?_?__\n__?__\n_OO?_\nYou lose. The word was PANIC.\n",
    );
    check(
        &format!("--host cheating --words {NINE}"),
        "buggy\r\nscare\r\nworld\r\n",
        "_____\n___?_\nOOOOO\nYou win in 3.\n",
    );
}

#[test]
fn refusals_say_why_and_use_no_round() {
    check(
        "--answer cynic --hard --rounds 2",
        "\nZZZZZ\nC4NDY\nCYCLE\nCYSTS\nCYNIC\n",
        "Refused: A guess has 5 letters.\nRefused: Not in the word list.\n\
         Refused: Use only the letters A to Z.\nOO?__\nRefused: The guess needs two Cs.\n\
         OOOOO\nYou win in 2.\n",
    );
}

#[test]
fn a_guess_file_replaces_the_dictionary() {
    check(
        &format!("--words {EIGHT} --guesses {NINE} --answer PANIC"),
        "CRANE\nSCARE\nFANCY",
        "Refused: Not in the word list.\n_??__\n_OO?_\n",
    );
}

#[test]
fn other_lengths_have_their_own_lists() {
    check("--length 7 --answer VERANDA", "balcony\nveranda\n", "_?___?_\nOOOOOOO\nYou win in 2.\n");
}

#[test]
fn a_bad_set_up_names_its_cause() {
    for (options, cause) in [
        ("--rounds 0", "1 to 20 rounds"),
        ("--words nowhere.txt", "nowhere.txt"),
        ("--answer VERANDA", "must have 5 letters"),
        ("--answer CYNIC --host absurdle", "honest host"),
    ] {
        let run = play(options, "");
        assert!(!run.success && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}
