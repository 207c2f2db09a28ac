use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, sample::select};
use veranda::games::wordle::{
    Board, Host, Marks, Rounds, Rules, Strictness, Word, groups, mystery,
};

use crate::{
    SCRIPTS,
    common::{reference_data, seeded},
    crowded_word, lexicon, transliterated, word, words,
};

fn choice(host: Host, groups: &[(&str, usize)]) -> String {
    let groups = groups.iter().map(|&(marks, size)| (marks.parse().expect("marks"), size));
    host.choose(groups).expect("a group").0.to_string()
}

#[test]
fn the_cheat_keeps_the_lowest_score_then_the_larger_group_then_the_leftmost_marks() {
    assert_eq!(choice(Host::Cheating, &[("O____", 9), ("???__", 1)]), "???__");
    assert_eq!(choice(Host::Cheating, &[("??___", 9), ("____?", 1)]), "____?");
    assert_eq!(choice(Host::Cheating, &[("?____", 1), ("____?", 2)]), "____?");
    assert_eq!(choice(Host::Cheating, &[("?O___", 2), ("O?___", 2), ("_O?__", 2)]), "O?___");
}

#[test]
fn absurdle_keeps_the_largest_group_then_the_lowest_score_then_the_rightmost_marks() {
    assert_eq!(choice(Host::Absurdle, &[("OOOO_", 3), ("_____", 2)]), "OOOO_");
    assert_eq!(choice(Host::Absurdle, &[("____O", 2), ("???__", 2)]), "???__");
    assert_eq!(choice(Host::Absurdle, &[("?O___", 2), ("_O?__", 2), ("O?___", 2)]), "_O?__");
}

fn reference_words(name: &str) -> Vec<Word> {
    let path = reference_data(&format!("wordle/{name}.txt"));
    words(&std::fs::read_to_string(path).expect("the list is readable"))
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn absurdle_leaves_the_published_numbers_of_candidates() {
    let answers = reference_words("answers-2315");
    for (opener, left) in [("TERNS", 256), ("EXITS", 427), ("PLEAT", 263)] {
        let mut board = Board::new(lexicon(answers.clone()), Host::Absurdle, Rules::default(), 0);
        board.guess(opener).unwrap();
        assert_eq!(board.candidates().len(), left, "{opener}");
    }
}

/// A win in three needs one candidate left after two guesses, so the second guess must give each
/// candidate of the first its own marks.
#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn absurdle_cannot_be_beaten_in_under_four_guesses() {
    let answers = reference_words("answers-2315");
    let guesses = reference_words("guesses-12972");
    let separates = |guess: Word, candidates: &[Word]| {
        let mut seen = [false; 243];
        let mut codes = candidates.iter().map(|&word| usize::from(Marks::of(guess, word).code()));
        codes.all(|code| !std::mem::replace(&mut seen[code], true))
    };
    for &opener in &guesses {
        let (marks, size) = Host::Absurdle.choose(groups(opener, &answers)).unwrap();
        if size <= 243 {
            let mut left = answers.clone();
            left.retain(|&word| Marks::of(opener, word) == marks);
            assert!(!guesses.iter().any(|&second| separates(second, &left)), "{opener}");
        }
    }
}

#[test]
fn only_deterministic_hosts_allow_undo_and_it_restores_their_choice() {
    for host in Host::ALL {
        let list = lexicon(words("HELLO WORLD QUITE FANCY FRESH PANIC"));
        let mut board = Board::new(list, host, Rules::default(), 1);
        assert!(board.undo().is_err());
        let first = board.guess("FANNY").unwrap();
        assert_eq!(board.undo().is_ok(), host.is_deterministic(), "{host:?}");
        if host.is_deterministic() {
            assert_eq!(board.candidates().len(), 6);
            assert_eq!(board.guess("FANNY"), Ok(first));
        }
    }
}

#[test]
fn mystery_cheats_half_of_the_time_and_then_follows_its_weights() {
    let list = words("BATCH CATCH HATCH LATCH MATCH PATCH WATCH CRANE");
    let guess = word("CRANE");
    let games = (0..20_000)
        .map(|seed| Board::new(lexicon(list.clone()), Host::Mystery, Rules::default(), seed));
    let (cheats, honest): (Vec<_>, Vec<_>) = games.partition(Board::cheats);
    let win_rate = |boards: &[Board]| {
        let wins = |board: &&Board| (*board).clone().guess("CRANE").unwrap().marks.is_win();
        boards.iter().filter(wins).count() as f64 / boards.len() as f64
    };
    let total: u64 = groups(guess, &list).into_iter().map(mystery::weight).sum();
    let loaded = mystery::weight((Marks::of(guess, guess), 1)) as f64 / total as f64;
    assert!(cheats.len().abs_diff(10_000) < 300);
    assert!((win_rate(&honest) - 1.0 / 8.0).abs() < 0.01);
    assert!((win_rate(&cheats) - loaded).abs() < 0.01 && loaded < 0.08);
}

#[test]
fn any_candidate_may_be_the_word_shown_after_a_loss() {
    let shown = |seed| {
        let list = lexicon(words("BUGGY FUZZY MUMMY HELLO"));
        let mut board = Board::new(list, Host::Cheating, Rules::default(), seed);
        board.guess("HELLO").unwrap();
        board.resign().unwrap();
        board.outcome().unwrap().answer
    };
    assert_eq!(Vec::from_iter(BTreeSet::from_iter((0..40).map(shown))), words("BUGGY FUZZY MUMMY"));
}

proptest! {
    #![proptest_config(seeded(900))]

    /// Refusals are part of the transcript: a host could give itself away by those too.
    #[test]
    fn every_transcript_is_that_of_an_honest_game_with_the_word_revealed(
        list in vec(crowded_word(), 1..60),
        guesses in vec(crowded_word(), 1..12),
        strictness in select(Strictness::ALL.to_vec()),
        rounds in prop::option::of(1..8_u8),
        script in select(SCRIPTS.to_vec()),
        seed: u64,
    ) {
        let (list, guesses) = (transliterated(&list, script), transliterated(&guesses, script));
        let rules = Rules { rounds: Rounds::try_from(rounds).unwrap(), strictness };
        let play = |mut board: Board| {
            let replies: Vec<_> = guesses.iter().map(|guess| board.guess(&guess.to_string())).collect();
            let gave_up = board.resign().is_ok();
            (replies, gave_up, board.outcome().unwrap())
        };
        for host in Host::ALL {
            let transcript = play(Board::new(lexicon(list.clone()), host, rules, seed));
            let answer = transcript.2.answer;
            prop_assert!(list.contains(&answer));
            let honest = Board::with_answer(lexicon(list.clone()), answer, rules).unwrap();
            prop_assert_eq!(transcript, play(honest));
        }
    }
}
