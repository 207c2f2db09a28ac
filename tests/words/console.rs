use crate::common::{self, Run};

const SUNDAY: &str = "tests/cases/words/sunday.txt";
const WORKED: &str = "NOODLE\nVEGETABLE\nSHEEP\nSTAY\nATOM\nPRIDE\nAPART\nHEAP\nTARGET\nPART\n\
                      CLOUD\nTABLE\nGEEK\nLET\nTRYTRUOAAP\nA\n";

fn run(input: &str) -> Run {
    let run = common::veranda(&["console", "words"], input);
    assert!(run.success, "{run:?}");
    run
}

#[test]
fn the_dialogue_is_exact_with_either_line_end() {
    let expected = "---\nEnter the matrix file name: Invalid file name!\n\
        ---\nEnter the matrix file name: \
        ---\nEnter a word: NOODLE is found in the diagonal level. It contributes 14 points.\n\
        ---\nEnter a word: GEEK is found in the diagonal level. One letter was replaced by joker. \
        It contributes 6 points.\n\
        ---\nEnter a word: HEAP is not found in the matrix. 5 points are deducted.\n\
        ---\nEnter a word: ---\nGame has ended.\nTotal score of the words: 15\n";
    let input = format!("nope\n{SUNDAY}\nNOODLE\ngeek\nHEAP\nA\n");
    assert_eq!(run(&input).out, expected);
    assert_eq!(run(&input.replace('\n', "\r\n")).out, expected);
}

#[test]
fn a_repeat_scores_again_and_a_slip_costs_nothing() {
    let out = run(&format!("{SUNDAY}\nSHEEP\nSH33P\nSHEEP")).out;
    assert!(out.contains("“3” is not a letter"), "{out}");
    assert!(out.ends_with("Total score of the words: 10\n"), "{out}");
}

#[test]
fn unequal_rows_end_the_dialogue() {
    let run = run("tests/cases/words/refused/short-row.txt\nSHEEP\n");
    let ending = "file name: The matrix does not have row equality, terminating...\n";
    assert!(run.out.ends_with(ending), "{run:?}");
    assert!(run.err.contains("line 5 has 10 letters, but line 1 has 11"), "{run:?}");
}

#[test]
fn another_bad_file_is_explained_and_asked_for_again() {
    let run = run(&format!("tests/cases/words/refused/digit.txt\ntests\n{SUNDAY}\n{WORKED}"));
    assert!(run.err.contains("line 3"), "{run:?}");
    assert!(run.out.ends_with("Total score of the words: 53\n"), "{run:?}");
}

#[test]
fn input_may_end_at_once() {
    assert_eq!(run("").out, "---\nEnter the matrix file name: \n");
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn the_reference_matrices_score_as_worked() {
    let folder = common::reference_data("words");
    let play = |file: &str, words| run(&format!("{}\n{words}", folder.join(file).display())).out;
    assert!(play("matrix1.txt", WORKED).ends_with(": 53\n"));
    assert!(play("matrix2.txt", "").ends_with("terminating...\n"));
    assert!(play("matrix3.txt", "DOGS\nATOM\n").ends_with(": -1\n"));
}
