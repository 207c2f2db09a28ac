use veranda::games::wordle::{
    Marks,
    coach::engine::Cost,
    openers::{Branch, Strategy},
};

use super::{checker, team::question};
use crate::{word, words};

#[test]
fn a_walk_follows_the_replies() {
    let answers = words("BATCH CATCH HATCH LATCH MATCH PATCH WATCH");
    let start = question(&answers, &words("BLIMP"), false).start([&[], &[]]);
    let strategy = Strategy::of(&start, word("BLIMP"), &mut |_| {}).unwrap();
    let marks = |text: &str| text.parse::<Marks>().unwrap();

    let first = strategy.after(&[]).unwrap();
    assert_eq!(
        (first.guess, first.words, first.total, first.longest),
        (word("BLIMP"), answers, 17, 4)
    );
    assert_eq!(first.branches.len(), 5);
    assert_eq!(first.branches[0], Branch { marks: marks("_____"), words: 3, guess: word("CATCH") });

    let last = strategy.after(&[marks("_____"), marks("_OOOO")]).unwrap();
    let rows: Vec<_> = last.rows.iter().map(|row| row.guess).collect();
    assert_eq!((rows, last.words), (words("BLIMP CATCH"), words("HATCH WATCH")));

    for replies in [&[marks("OO___")][..], &[marks("O____"), marks("OOOOO")], &[marks("______")]] {
        assert_eq!(strategy.after(replies), None, "{replies:?}");
    }
}

/// An opener that tells nothing leaves over 300 words, whose guesses are tried in batches.
#[test]
fn the_search_of_a_large_group_agrees_with_trying_its_guesses_one_by_one() {
    let without_z = crate::answers_text(5).lines().filter(|it| !it.contains(['z', 'Z']));
    let answers: Vec<&str> = without_z.step_by(5).take(320).collect();
    assert_eq!(answers.len(), 320);
    let answers = answers.join(" ");
    let start = question(&words(&answers), &words("ZZZZZ"), false).start([&[], &[]]);
    let best = start.prover().unwrap().best(1, &mut |_, _, _| {})[0].1.guesses() as usize;
    assert_eq!(
        start.cost_after(word("ZZZZZ"), Cost::ONE_LOSS, &mut |_, _| {}),
        Some(Cost::new(0, best + 320))
    );
    let tree = Strategy::of(&start, word("ZZZZZ"), &mut |_| {}).unwrap().text();
    assert_eq!(checker::replay(&tree, &answers, "ZZZZZ", false), Ok(best + 320));
}

#[test]
fn a_strategy_that_cannot_be_given_says_why() {
    let (trap, many) = ("BATCH CATCH HATCH LATCH MATCH PATCH WATCH", crate::guesses_text(5));
    for (answers, opener, why) in [
        (trap, "BATCH", "No play after BATCH finds every answer"),
        (trap, "CATS", "CATS is not an allowed guess"),
        (many, "QQQQQ", "QQQQQ leaves too many words"),
    ] {
        let start = question(&words(answers), &words("QQQQQ"), false).start([&[], &[]]);
        let strategy = Strategy::of(&start, word(opener), &mut |_| {});
        assert!(strategy.is_err_and(|text| text.starts_with(why)), "{opener}");
    }
}
