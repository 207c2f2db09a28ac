//! `veranda advise`.

use super::weighted::advice;
use crate::common::{Run, veranda};

fn advise(line: &str) -> Run {
    veranda(&Vec::from_iter(["advise"].into_iter().chain(line.split_whitespace())), "")
}

#[test]
fn it_gives_the_solvers_advice() {
    for line in ["", "CRANE=___?_ sloth=__??_", "STARE=_??__ CLOUD=?____"] {
        let (run, advice) = (advise(line), advice(&line.replace('=', " ")));
        let fits: Vec<String> = advice.remaining.words.iter().map(|it| it.to_string()).collect();
        let best = advice.suggestions[0].word;
        assert_eq!(run.out, format!("Best guess: {best}\nFits: {}\n", fits.join(" ")));
        assert_eq!(run.err.contains("cannot win, but it tests"), !advice.suggestions[0].may_win);
    }
}

#[test]
fn hard_mode_keeps_the_clues() {
    let best = |line| advise(line).out["Best guess: ".len()..][..5].to_owned();
    assert!(!best("BATCH=_OOOO").ends_with("ATCH"));
    assert!(best("--hard BATCH=_OOOO").ends_with("ATCH"));
    assert!(best("--hard MATCH=_OOOO BLIMP=_____").ends_with("ATCH"));
}

#[test]
fn a_game_that_is_won_or_long_still_gets_an_answer() {
    assert_eq!(advise("ZORRO=OOOOO").out, "Best guess: ZORRO\nFits: ZORRO\n");
    assert!(advise(&"TOXIC=OOOO_ ".repeat(6)).out.starts_with("Best guess: TOXIN\n"));
}

#[test]
fn a_failure_names_its_cause() {
    for (line, cause) in [
        ("CRANE", "write a guess and its marks like"),
        ("CRANES=______", "a guess is five letters"),
        ("CRÂNE=_____", "Use only the letters A to Z"),
        ("CRANE=GYBBB", "the marks are five of O (green), ? (yellow) and _ (grey)"),
        ("CRANE=____", "the marks are five of"),
        ("CRANE=?____ CLOTH=_____", "Row 1 says that the word has C, and row 2 that it has none."),
        ("QQQQZ=OOOO_", "no dictionary word fits these marks"),
    ] {
        let run = advise(line);
        assert!(!run.success && run.out.is_empty() && run.err.contains(cause), "{line}: {run:?}");
    }
}
