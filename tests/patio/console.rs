use crate::common::{Run, veranda};

const RESULT: &str = "Curbs: 18\nPavers: 40\nSubtotal: $200.64\nHST: $26.08\nTotal: $226.72\n";

fn run(input: &str) -> Run {
    let run = veranda(&["console", "patio"], input);
    assert!(run.success, "{run:?}");
    run
}

#[test]
fn five_lines() {
    for input in ["3.5\n5.5\n", "3,5\r\n5' 6\"\r\n", "42 in\n5.5"] {
        assert_eq!(run(input).out, RESULT, "{input}");
    }
}

#[test]
fn too_small() {
    assert_eq!(run("1.9\n10\n").out, "The patio dimensions are not big enough.\n");
}

#[test]
fn a_bad_length_is_explained_and_asked_for_again() {
    let Run { out, err, .. } = run("wide\n-3\n3.5\n301\n1,234\n5.5\n");
    assert_eq!(out, RESULT);
    for cause in ["Enter a length such as", "negative", "at most 300 ft", "Write 1234 or 1.234"] {
        assert!(err.contains(cause), "{cause} in {err}");
    }
}

#[test]
fn end_of_input_ends_cleanly() {
    assert_eq!(run("").out + &run("3.5\n").out, "");
}
