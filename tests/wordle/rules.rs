use proptest::{collection::vec, prelude::*};
use veranda::games::wordle::{Board, Refusal, Rounds, Row, Rules, Strictness, WordError};

use crate::{common::seeded, crowded_word, lexicon, word};

fn board(answer: &str, rounds: &str, strictness: Strictness) -> Board {
    let rules = Rules { rounds: rounds.parse().expect("rounds"), strictness };
    Board::with_answer(lexicon(vec![word(answer)]), word(answer), rules).expect("one length")
}

/// Plays all of `guesses`, and gives the reply to the last.
fn last_reply(strictness: Strictness, answer: &str, guesses: &str) -> String {
    let mut board = board(answer, "6", strictness);
    let replies = guesses.split(' ').map(|guess| board.guess(guess)).collect::<Vec<_>>();
    let (last, earlier) = replies.split_last().expect("a guess");
    assert!(earlier.iter().all(Result::is_ok), "{replies:?}");
    last.map_or_else(|refusal| refusal.to_string(), |row| row.marks.to_string())
}

#[test]
fn hard_mode_keeps_hits_and_found_letters_and_nothing_else() {
    for (guesses, reply) in [
        ("CECUM CANDY", "The guess needs two Cs."),
        ("CANDY CYCLE", "Letter 3 must be N."),
        ("TONIC MANIA", "Letter 5 must be C."),
        ("YEAST BLIMP", "The guess needs one Y."),
        ("CECUM CECUM", "O_?__"),
    ] {
        assert_eq!(last_reply(Strictness::Hard, "CYNIC", guesses), reply, "{guesses}");
    }
}

#[test]
fn strict_mode_enforces_every_clue() {
    for (answer, guesses, reply) in [
        ("CYNIC", "CECUM COMIC", "The word has no M."),
        ("CYNIC", "YEAST YOUNG", "Letter 1 cannot be Y."),
        ("ABIDE", "SPEED DELVE", "The word has only one E."),
        ("CYNIC", "BLURT MOWED SHAFT", "The word has no T."),
        ("CYNIC", "CECUM CONIC", "O_OOO"),
    ] {
        assert_eq!(last_reply(Strictness::Strict, answer, guesses), reply, "{guesses}");
    }
}

#[test]
fn hard_mode_can_be_switched_off_but_never_on() {
    let mut board = board("CYNIC", "6", Strictness::Hard);
    board.guess("CECUM").unwrap();
    board.relax(Strictness::Normal).unwrap();
    board.guess("CANDY").unwrap();
    assert!(matches!(board.relax(Strictness::Hard), Err(Refusal::NotAllowed(_))));
}

#[test]
fn a_refused_guess_uses_no_round() {
    let mut board = board("CYNIC", "1", Strictness::Normal);
    assert_eq!(board.guess("CAT"), Err(Refusal::WrongLength(5)));
    assert_eq!(board.guess("CYNICS"), Err(Refusal::WrongLength(5)));
    assert_eq!(board.guess("CAFÉS"), Err(Refusal::NotLetters(WordError::NotAToZ)));
    board.guess("cynic").unwrap();
    assert_eq!(board.view().score(), Some(1));
    assert_eq!(board.guess("CYNIC"), Err(Refusal::GameOver));
}

#[test]
fn rounds_are_one_to_twenty_or_unlimited() {
    let read = ["0", "1", "20", "21", "-1", "unlimited"].map(|text| text.parse::<Rounds>().is_ok());
    assert_eq!(read, [false, true, true, false, false, true]);

    let mut board = board("CYNIC", "unlimited", Strictness::Normal);
    (0..Board::MAX_ROWS).for_each(|_| assert!(board.guess("WRONG").is_ok()));
    assert!(matches!(board.guess("WRONG"), Err(Refusal::NotAllowed(_))));
    assert_eq!(board.outcome(), None);
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn strict_mode_admits_exactly_the_words_that_could_be_the_answer(
        answer in crowded_word(),
        earlier in vec(crowded_word(), 1..3),
        guess in crowded_word(),
    ) {
        let rows: Vec<Row> = earlier.into_iter().map(|word| Row::of(word, answer)).collect();
        let possible = rows.iter().all(|row| row.allows(guess));
        prop_assert_eq!(Strictness::Strict.check(&rows, guess).is_ok(), possible);
        prop_assert!(Strictness::Strict.check(&rows, answer).is_ok());
        prop_assert!(!possible || Strictness::Hard.check(&rows, guess).is_ok());
    }
}
