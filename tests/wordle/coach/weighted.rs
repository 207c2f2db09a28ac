//! The coach of a game whose list is not known.

use std::sync::LazyLock;

use veranda::games::wordle::{
    Language, Rounds, Row, Rules, Strictness, Word,
    coach::{Advice, Adviser, Proof, Task, Update, Verdict, WeightedRequest, run_weighted},
    word_list::Weights,
};

use super::rows;
use crate::{
    LIBRARY,
    common::advice::{Games, public_answers},
    word, words,
};

static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| LIBRARY.weights(Language::ENGLISH).expect("built in"));
static ADVISER: LazyLock<Adviser> = LazyLock::new(|| Adviser::new(&WEIGHTS));

pub fn advice(played: &str) -> Advice {
    ADVISER.advise(Rules::default(), &rows(played), 6)
}

fn against(answer: &str, guesses: &str) -> Vec<Row> {
    words(guesses).into_iter().map(|guess| Row::of(guess, word(answer))).collect()
}

fn updates(weights: &Weights, rows: Vec<Row>, task: Task) -> Vec<Update> {
    let mut updates = Vec::new();
    let request =
        WeightedRequest { language: Language::ENGLISH, rules: Rules::default(), rows, task };
    run_weighted(&request, weights, &mut |update| updates.push(update));
    updates
}

fn review(weights: &Weights, rows: Vec<Row>) -> Vec<Verdict> {
    match &updates(weights, rows, Task::Review)[..] {
        [Update::Review(verdicts), Update::Done] => verdicts.clone(),
        other => panic!("{other:?}"),
    }
}

fn suggested(advice: &Advice) -> Vec<Word> {
    advice.suggestions.iter().map(|it| it.word).collect()
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn its_first_suggestion_wins_every_public_game_in_a_mean_of_3_52() {
    let games = Games::play(&ADVISER, Rules::default(), &public_answers());
    assert_eq!((games.wins.len(), &games.lost, &games.unnamed), (2315, &vec![], &vec![]));
    assert!(games.wins.iter().all(|&guesses| guesses <= 6));
    assert!(games.mean() <= 3.52, "{}", games.mean());
}

#[test]
fn it_finds_newer_words_in_every_mode() {
    let answers = words("GUANO SNAFU BALSA KAZOO UVULA RUMBA INDIE TAUPE KEFIR FUDGY JUDGY EMOJI");
    for strictness in Strictness::ALL {
        let games = Games::play(&ADVISER, Rules { strictness, ..Rules::default() }, &answers);
        assert_eq!((games.lost, games.unnamed), (vec![], vec![]), "{strictness:?}");
    }
}

#[test]
fn a_word_that_our_list_lacks_is_among_the_words_and_nothing_is_proved() {
    let advice = advice("CRANE ___?_ SLOTH __??_");
    assert!(["DONUT", "TOXIN"].iter().all(|it| advice.remaining.words.contains(&word(it))));
    assert!(
        advice.proof == Proof::Nothing && advice.suggestions.iter().all(|it| !it.figure.proved)
    );
}

#[test]
fn a_newer_word_fits() {
    let advice = advice("CRANE _____ SLIPT _____ DOUGH ?_?O_");
    assert!(advice.remaining.words.contains(&word("FUDGY")));
    assert!(suggested(&advice).contains(&word("FUDGY")));
}

#[test]
fn every_word_that_fits_is_named_the_likeliest_first() {
    let (played, remaining) = (rows("CRANE __?__"), advice("CRANE __?__").remaining);
    let fits = WEIGHTS.words().iter().filter(|&&word| played[0].allows(word));
    let mut named = remaining.words.clone();
    named.sort();
    assert_eq!(named, Vec::from_iter(fits.copied()));
    let weights: Vec<u32> =
        remaining.words.iter().flat_map(|&it| WEIGHTS.of(it)).map(u32::from).collect();
    assert!(weights == remaining.weights && weights.is_sorted_by(|one, next| one >= next));
    assert_eq!(weights.iter().sum::<u32>(), remaining.weight);
}

#[test]
fn a_probe_says_why_and_is_listed_only_when_it_beats_every_word_that_fits() {
    let advice = advice("STARE _??__ CLOUD ?____");
    assert!(advice.remaining.words.starts_with(&words("BATCH")));
    let probes = advice.suggestions.iter().take_while(|it| !it.may_win).count();
    assert!((1..=3).contains(&probes), "{:?}", suggested(&advice));
    for probe in &advice.suggestions[..probes] {
        let reason = probe.reason.as_deref().unwrap();
        assert!(reason.starts_with("tests ") && reason.contains(", and "), "{reason}");
    }
    assert!(advice.suggestions[probes..].iter().all(|it| it.may_win && it.reason.is_none()));
    assert_eq!(suggested(&self::advice("CRANE ___?_ TOXIC OOOO_")), words("TOXIN"));
}

#[test]
fn a_hint_names_the_solvers_first_guess() {
    for played in ["CRANE __?__", "STARE _??__ CLOUD ?____"] {
        let hint = ADVISER.advise(Rules::default(), &rows(played), 1);
        assert_eq!(hint.suggestions, advice(played).suggestions[..1]);
    }
}

#[test]
fn hints_and_the_review_of_a_challenge_are_true_of_its_word() {
    let game = against("SUSHI", "ADIEU STORY SUSHI");
    let advice = ADVISER.advise(Rules::default(), &game[..2], 1);
    assert!(advice.remaining.words.contains(&word("SUSHI")));
    let letter = advice.letter.unwrap();
    let holders = advice.remaining.words.iter().filter(|it| it.to_string().contains(letter.letter));
    assert_eq!(letter.words as usize, holders.count());
    assert!(!letter.holders(&advice.remaining).contains("The word"));

    let verdicts = review(&WEIGHTS, game);
    assert!(verdicts[2].skill() >= 90, "{:?}", verdicts[2]);
    assert!(verdicts.iter().all(|it| !it.skill_is_proved() && it.left > 0));
}

#[test]
fn a_word_outside_the_dictionary_is_never_claimed_and_may_win() {
    let weights = Weights::equal(words("ANGLE ANKLE BLIMP").into());
    let game = against("ANTLE", "ANGLE ANTLE");
    let advice = Adviser::new(&weights).advise(Rules::default(), &game[..1], 1);
    assert_eq!(advice.letter.unwrap().holders(&advice.remaining), "That dictionary word has it.");
    assert_eq!(review(&weights, game)[1].skill(), 100);
}

/// BATCH weighs 800, CATCH 150 and HATCH 50.
fn three_words() -> Weights {
    Weights::parse(words("BATCH CATCH HATCH").into(), "800 150 50\n012").expect("weights")
}

#[test]
fn figures_skill_and_luck_count_each_word_by_its_weight() {
    let advice = Adviser::new(&three_words()).advise(Rules::default(), &[], 6);
    let means: Vec<String> = advice.suggestions.iter().map(|it| it.figure.mean()).collect();
    // 0.8 + 2 × 0.15 + 3 × 0.05; 0.15 + 2 × 0.8 + 3 × 0.05; 0.05 + 2 × 0.8 + 3 × 0.15.
    assert_eq!(suggested(&advice), words("BATCH CATCH HATCH"));
    assert_eq!(means, ["1.25", "1.90", "2.10"]);
    let verdicts = review(&three_words(), against("BATCH", "HATCH BATCH"));
    let scores: Vec<_> = verdicts.iter().map(|it| (it.skill(), it.luck())).collect();
    assert_eq!(scores, [(15, Some(48)), (100, Some(58))]);
    assert_eq!(
        verdicts[0].lesson,
        "HATCH was a less likely answer, at 5.0%; BATCH had a chance of 80% to win."
    );
}

#[test]
fn a_lesson_cites_the_largest_group_only_where_the_best_guess_leaves_a_smaller_one() {
    for (answer, guesses) in [("DONUT", "STARE COUNT DONUT"), ("WATCH", "CRANE MATCH WATCH")] {
        let verdict = &review(&WEIGHTS, against(answer, guesses))[1];
        let largest = |groups: &[u32]| groups.iter().copied().max();
        assert!(largest(&verdict.best.groups) >= largest(&verdict.played.groups), "{guesses}");
        assert!(!verdict.lesson.contains("leaves at most"), "{}", verdict.lesson);
    }
}

#[test]
fn a_chance_is_never_rounded_to_nothing_or_to_all() {
    let remaining = advice("CRANE __?__").remaining;
    let all = remaining.weight;
    let chances = [1, all / 40, all / 3, all - 1, all].map(|weight| remaining.chance(weight));
    assert_eq!(chances, ["<0.1%", "2.5%", "33%", ">99%", "100%"]);
}

#[test]
fn the_last_round_takes_the_likeliest_word_and_no_limit_loses_none() {
    let (adviser, with) =
        (Adviser::new(&three_words()), |rounds| Rules { rounds, ..Rules::default() });
    let best = |rounds| adviser.advise(with(rounds), &[], 1).suggestions[0].clone();
    assert_eq!((best(Rounds::ONE).word, best(Rounds::ONE).figure.losses), (word("BATCH"), 200));
    assert_eq!(adviser.advise(with(Rounds::ONE), &rows("BATCH _OOOO"), 1).suggestions, []);
    let endless = ADVISER.advise(with(Rounds::UNLIMITED), &rows("BILLS _OOOO"), 6);
    assert!(endless.suggestions.iter().all(|it| it.figure.losses == 0));
}

#[test]
fn what_it_cannot_do_is_declined() {
    for (rows, task, why) in [
        (rows("GARDEN ______"), Task::Review, "The coach knows only five-letter games."),
        (vec![], Task::Prove(word("BATCH")), "A proof needs a word list."),
        (vec![], Task::Judge(word("ZZZZZ")), "Not in the word list."),
    ] {
        assert_eq!(updates(&three_words(), rows, task), [Update::Failed(why.into())]);
    }
}
