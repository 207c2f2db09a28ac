//! The review's sentences, on lists small enough to check them on paper.

use veranda::games::wordle::{
    Row, Rules, Strictness, WordChoice,
    coach::{Request, Task, Update, Verdict, run},
};

use crate::{word, words};

pub const TRAP: &str = "BATCH CATCH HATCH LATCH MATCH PATCH";
const MIXED: &str = "BRICK CHILD FIELD GRIND QUICK SPILL THINK WHICH";
const DICTIONARY: &str = "BLIMP FUZZY";

fn rules(rounds: u8) -> Rules {
    Rules { rounds: Some(rounds).try_into().expect("rounds"), ..Rules::default() }
}

fn updates(answers: &str, rules: Rules, answer: &str, guesses: &str, task: Task) -> Vec<Update> {
    let rows = words(guesses).into_iter().map(|guess| Row::of(guess, word(answer))).collect();
    let request = Request { words: WordChoice::default(), dictionary: None, rules, rows, task };
    let mut updates = Vec::new();
    run(&request, &words(answers), &words(DICTIONARY), &mut |update| updates.push(update));
    updates
}

fn last_review(updates: Vec<Update>) -> Vec<Verdict> {
    let review = |update| if let Update::Review(rows) = update { Some(rows) } else { None };
    updates.into_iter().rev().find_map(review).expect("a review")
}

pub fn review(rounds: u8, answer: &str, guesses: &str) -> Vec<Verdict> {
    last_review(updates(TRAP, rules(rounds), answer, guesses, Task::Review))
}

#[test]
fn each_kind_of_guess_has_its_sentence() {
    for (answers, rounds, answer, guesses, lesson) in [
        (
            TRAP,
            6,
            "HATCH",
            "FUZZY",
            "It told you nothing: all 6 words that remained give it the same marks.",
        ),
        (TRAP, 3, "HATCH", "BATCH", "A gamble among 6 look-alikes (_ATCH), with 3 rounds left; …"),
        (
            TRAP,
            3,
            "BATCH",
            "BATCH",
            "A gamble among 6 look-alikes (_ATCH), with 3 rounds left, though it won; …",
        ),
        (
            TRAP,
            6,
            "HATCH",
            "BLIMP",
            "A good probe: it tests B, L, M and P, and leaves at most 2 words.",
        ),
        (
            TRAP,
            6,
            "HATCH",
            "BLIMP CRONY",
            "It was none of the 2 words that fitted; CATCH had a chance of 50% to win.",
        ),
        (
            TRAP,
            6,
            "HATCH",
            "BLAMP CRONY",
            "It could not win without the A that you had found; CATCH had a chance of 50% to win.",
        ),
        (
            TRAP,
            6,
            "HATCH",
            "BLMPH CRONY",
            "It could not win without H as letter 5; CATCH had a chance of 50% to win.",
        ),
        (TRAP, 6, "HATCH", "BLIMP HATCH", "A sound guess, and it won: its chance was 50%."),
        (TRAP, 6, "LATCH", "BLIMP LATCH", "LATCH was the only word left, and you found it."),
        (TRAP, 6, "LATCH", "BLIMP MATCH", "LATCH was the only word left, and you played another."),
        (
            TRAP,
            2,
            "HATCH",
            "BATCH BLIMP",
            "It was the last round, and you played none of the 5 words that fitted, such as CATCH.",
        ),
        (TRAP, 2, "HATCH", "BLIMP CATCH", "A sound last try, with a chance of 50%."),
        (TRAP, 6, "HATCH", "FUZZY FLOOD", "You tried F again, which row 1 had ruled out; …"),
        (
            TRAP,
            6,
            "HATCH",
            "ADIEU ALONG",
            "You tried A as letter 1 again, where it had failed in row 1; …",
        ),
        (TRAP, 6, "HATCH", "LOLLY", "A second L took the place of another letter; …"),
        (TRAP, 6, "HATCH", "BLOND", "It could leave 4 of the 6 words; …"),
        (
            MIXED,
            6,
            "BRICK",
            "CHILD",
            "It could leave 2 of the 8 words; BRICK splits the words into 8 groups, and your guess into only 7.",
        ),
        (
            MIXED,
            6,
            "CHILD",
            "BRICK",
            "A sound guess: it split 8 words into 8 groups, and might have won.",
        ),
        (
            MIXED,
            6,
            "BRICK",
            "STORE",
            "It could leave 3 of the 8 words; BRICK splits the words into 8 groups, and your guess into only 5.",
        ),
    ] {
        let verdicts = last_review(updates(answers, rules(rounds), answer, guesses, Task::Review));
        let lesson = lesson.replace('…', "BLIMP tests B, L, M and P, and leaves at most 2 words.");
        assert_eq!(verdicts[verdicts.len() - 1].lesson, lesson, "{guesses}");
    }
}

#[test]
fn a_gamble_that_hard_mode_forces_is_not_blamed() {
    let strict = Rules { strictness: Strictness::Hard, ..rules(4) };
    let verdicts = last_review(updates(TRAP, strict, "HATCH", "BATCH CATCH", Task::Review));
    assert_eq!(
        verdicts[1].lesson,
        "A gamble among 5 look-alikes (_ATCH), with 3 rounds left, but the coach sees little better."
    );
}

#[test]
fn the_weakest_guess_is_the_first_with_the_least_skill() {
    assert_eq!(Verdict::weakest(&review(6, "HATCH", "BATCH FUZZY FUZZY BLIMP")), Some(1));
    assert_eq!(Verdict::weakest(&review(6, "LATCH", "BLIMP LATCH")), None);
}

#[test]
fn one_next_guess_is_judged_as_a_review_would_judge_it() {
    let judge = |guess| updates(TRAP, rules(6), "HATCH", "FUZZY", Task::Judge(word(guess)));
    let (judged, reviewed) = (last_review(judge("BATCH")), review(6, "HATCH", "FUZZY BATCH"));
    assert_eq!((judged.len(), judged[0].skill()), (1, reviewed[1].skill()));
    assert_eq!(judged[0].lesson, reviewed[1].lesson);
    assert_eq!(judge("ZZZZZ"), [Update::Failed("Not in the word list.".into())]);
}

#[test]
fn a_game_won_with_a_word_that_the_list_lacks_is_not_scored_by_that_list() {
    let why = "WATCH is not on this word list. Choose “Any word” in Options.";
    let updates = updates(TRAP, rules(6), "WATCH", "BLIMP WATCH", Task::Review);
    assert_eq!(updates, [Update::Failed(why.into())]);
}
