//! What the page is told, on lists small enough to work out on paper.

use veranda::games::wordle::{
    Host, Rules, WordChoice,
    coach::{Advice, Proof, Request, Task, Update, Verdict, run},
};

use super::rows;
use crate::words;

const TRAP: &str = "BATCH CATCH HATCH LATCH MATCH PATCH";
const DICTIONARY: &str = "BLIMP CLAMP FUZZY WATCH";

fn updates(answers: &str, rounds: u8, played: &str, task: Task) -> Vec<Update> {
    let rules = Rules { rounds: Some(rounds).try_into().expect("rounds"), ..Rules::default() };
    let (words_chosen, rows) = (WordChoice::default(), rows(played));
    let request = Request { words: words_chosen, dictionary: None, rules, rows, task };
    let mut updates = Vec::new();
    run(&request, &words(answers), &words(DICTIONARY), &mut |update| updates.push(update));
    updates
}

fn advice(rounds: u8, played: &str) -> Vec<Advice> {
    let updates = updates(TRAP, rounds, played, Task::Advise(3));
    assert_eq!(updates.last(), Some(&Update::Done));
    let advice = |update| if let Update::Advice(advice) = update { Some(advice) } else { None };
    updates.into_iter().filter_map(advice).collect()
}

fn review(rounds: u8, played: &str) -> Vec<Verdict> {
    let review = |update| if let Update::Review(rows) = update { Some(rows) } else { None };
    updates(TRAP, rounds, played, Task::Review)
        .into_iter()
        .rev()
        .find_map(review)
        .expect("a review")
}

#[test]
fn advice_is_estimated_first_and_proved_last() {
    let advice = advice(6, "");
    let (first, last) = (&advice[0], &advice[advice.len() - 1]);
    assert_eq!(first.proof, Proof::Nothing);
    assert!(first.suggestions.iter().all(|it| !it.figure.proved));
    assert_eq!((last.proof, last.remaining.count), (Proof::Order, 6));
    // It leaves one pair, so one word takes three guesses and five take two.
    let best = &last.suggestions[0];
    assert_eq!((best.figure.mean().as_str(), best.figure.proved), ("2.17", true));
    assert_eq!(best.groups, [2, 1, 1, 1, 1]);
}

#[test]
fn a_guess_that_cannot_win_says_why_and_never_pads_the_list() {
    let best = advice(6, "").pop().unwrap().suggestions.remove(0);
    assert_eq!(best.reason.unwrap(), "tests B, L, M and P, and leaves at most 2 words");
    for advice in advice(6, "BLIMP _____") {
        let suggested: Vec<_> = advice.suggestions.iter().map(|it| it.word).collect();
        assert!(suggested.iter().all(|it| words("CATCH HATCH").contains(it)), "{suggested:?}");
    }
}

#[test]
fn in_the_last_round_only_a_candidate_is_suggested() {
    for advice in advice(2, "FUZZY _____") {
        assert!(advice.suggestions.iter().all(|it| it.may_win));
    }
    assert_eq!(advice(2, "FUZZY _____").pop().unwrap().suggestions[0].figure.losses, 5);
    assert_eq!(advice(1, "FUZZY _____").pop().unwrap().suggestions, []);
}

#[test]
fn an_answer_outside_the_list_is_sought_in_the_dictionary() {
    let remaining = advice(6, "WATCH OOOO_ ").pop().unwrap().remaining;
    assert_eq!(remaining.count, 0);
    let remaining = advice(6, "BATCH _____").pop().unwrap().remaining;
    assert_eq!((remaining.words, remaining.beyond_list), (words("FUZZY"), true));
}

#[test]
fn the_useful_letter_is_untried_and_in_some_word() {
    let letter = advice(6, "BLIMP ___?_")[0].letter.unwrap();
    assert!("ATCH".contains(letter.letter) && letter.words == 1 && letter.place.is_none());
}

#[test]
fn a_review_scores_skill_and_luck() {
    let verdicts = review(6, "FUZZY _____ BLIMP _____ HATCH OOOOO");
    let scores: Vec<_> =
        verdicts.iter().map(|it| (it.remaining.count, it.skill(), it.luck())).collect();
    // A wasted guess; a best guess with its worst reply; the right side of an even chance.
    assert_eq!(scores, [(6, 0, None), (6, 100, Some(17)), (2, 100, Some(75))]);
    assert!(verdicts.iter().all(Verdict::skill_is_proved));
    assert_eq!(verdicts[0].played.figure.mean(), "3.17");
    assert_eq!(verdicts[2].best.word.to_string(), "HATCH");
}

#[test]
fn a_last_guess_that_cannot_win_has_no_skill() {
    assert_eq!(review(1, "BLIMP O____")[0].skill(), 0);
}

#[test]
fn a_forced_win_comes_with_the_hosts_replies() {
    let updates = updates(TRAP, 6, "", Task::Force(Host::Absurdle));
    let [.., Update::Win(win), Update::Done] = &updates[..] else { panic!("{updates:?}") };
    assert!(win.proved && win.rows.len() == 3 && win.rows[2].marks.is_win());
}

#[test]
fn other_lengths_are_declined() {
    let updates = updates(TRAP, 6, "GARDEN ______", Task::Review);
    assert_eq!(updates, [Update::Failed("The coach knows only five-letter games.".into())]);
}
