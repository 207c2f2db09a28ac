//! Replays an exported strategy. It uses nothing of Veranda's, not even its marking.

use std::collections::{BTreeSet, HashMap};

/// 2 for the right place, 1 for the wrong place, 0 for neither.
fn marks(guess: &str, answer: &str) -> Vec<u8> {
    let pairs = || guess.chars().zip(answer.chars());
    let mut spare: Vec<char> = pairs().filter(|(a, b)| a != b).map(|(_, b)| b).collect();
    let mut mark = |(letter, wanted)| match spare.iter().position(|&it| it == letter) {
        _ if letter == wanted => 2,
        Some(copy) => {
            spare.remove(copy);
            1
        }
        None => 0,
    };
    pairs().map(&mut mark).collect()
}

/// Whether `guess` keeps the letters that were in place, and uses all that were found.
fn obeys(guess: &str, (earlier, marks): &(&str, Vec<u8>)) -> bool {
    let cells = || earlier.chars().zip(marks);
    cells().zip(guess.chars()).all(|((letter, &mark), own)| {
        let found = cells().filter(|&(other, &mark)| other == letter && mark > 0).count();
        (mark < 2 || own == letter) && guess.matches(letter).count() >= found
    })
}

/// The guesses that `tree` makes in all, or why no player could follow it. All three texts have
/// their words parted by white space.
pub fn replay(tree: &str, answers: &str, guesses: &str, hard: bool) -> Result<usize, String> {
    let [tree, answers, guesses] = [tree, answers, guesses].map(str::to_uppercase);
    let mut waiting: BTreeSet<&str> = answers.split_whitespace().collect();
    let allowed: BTreeSet<&str> = guesses.split_whitespace().chain(waiting.clone()).collect();
    let (mut choices, mut total) = (HashMap::new(), 0);
    for line in tree.lines() {
        let played: Vec<&str> = line.split(' ').collect();
        let answer = played[played.len() - 1];
        let require = |holds, fault| if holds { Ok(()) } else { Err(format!("{line}: {fault}")) };
        require(waiting.remove(answer), "it ends in no new answer")?;
        require(played.len() <= 6, "it takes too many rounds")?;
        let mut seen = Vec::new();
        for &guess in &played {
            require(allowed.contains(guess), "a guess is on neither list")?;
            require(!hard || seen.iter().all(|row| obeys(guess, row)), "it breaks hard mode")?;
            let choice = *choices.entry(seen.clone()).or_insert(guess);
            require(choice == guess, "it knows more than the marks")?;
            seen.push((guess, marks(guess, answer)));
        }
        total += played.len();
    }
    waiting.first().map_or(Ok(total), |answer| Err(format!("{answer} is never found")))
}

#[test]
fn the_checker_finds_each_kind_of_fault() {
    let check =
        |tree: &str, hard| replay(&tree.replace(", ", "\n"), "batch catch hatch", "cobra", hard);
    assert_eq!(check("BATCH, BATCH CATCH, BATCH CATCH HATCH", true), Ok(6));
    assert_eq!(check("BATCH, BATCH COBRA CATCH, BATCH COBRA HATCH", false), Ok(7));
    for (tree, fault) in [
        ("BATCH, BATCH CATCH", "HATCH is never found"),
        ("BATCH, BATCH", "no new answer"),
        ("BATCH, BATCH CATCH, BATCH HATCH", "more than the marks"),
        ("BATCH, BATCH MATCH CATCH", "neither list"),
        ("BATCH, BATCH COBRA CATCH", "hard mode"),
        ("CATCH CATCH CATCH CATCH CATCH CATCH BATCH", "too many rounds"),
    ] {
        assert!(check(tree, true).is_err_and(|why| why.contains(fault)), "{tree}");
    }
}
