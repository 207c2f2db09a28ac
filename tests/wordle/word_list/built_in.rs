use std::{collections::BTreeSet, fs};

use veranda::games::{
    read::{Choices, Content},
    wordle::{
        Alphabet, Language, ListFile, Word,
        word_list::{Length, Schedule, Weights, builtin, read},
    },
};

use crate::{
    LIBRARY,
    common::{project_file, reference_data},
    word, words,
};

fn set(text: &str) -> BTreeSet<&str> {
    text.split_whitespace().collect()
}

#[test]
fn every_list_reads_whole_and_every_answer_may_be_guessed() {
    for length in Word::LENGTHS {
        let (answers, guesses) = (crate::answers_text(length), crate::guesses_text(length));
        for text in [answers, guesses] {
            let reading =
                read(&Content::Text(text.to_owned()), Length::Fixed(length), Choices::default())
                    .unwrap();
            assert_eq!((reading.notices(), reading.found.len()), (vec![], text.lines().count()));
        }
        assert!(set(answers).is_subset(&set(guesses)), "{length} letters");
    }
}

#[test]
fn answers_are_fair() {
    let answers = set(crate::answers_text(5));
    assert!((2100..2300).contains(&answers.len()));
    for word in ["cakes", "baked", "tried", "elves", "weest", "bitch", "chink", "gypsy"] {
        assert!(!answers.contains(word), "{word}");
    }
    assert!(answers.is_superset(&set("chess focus speed greed")));
}

#[test]
fn no_list_has_a_slur() {
    let slurs = fs::read_to_string(project_file(".tools/word-lists/slurs.txt")).unwrap();
    let slurs = slurs.lines().filter(|line| !line.starts_with('#')).flat_map(set).collect();
    let dictionary = fs::read_to_string(project_file("public/words/dictionary.txt")).unwrap();
    let lists = dictionary + &Word::LENGTHS.map(crate::guesses_text).collect::<String>();
    assert_eq!(set(&lists).intersection(&slurs).next(), None);
}

#[test]
fn no_everyday_word_or_popular_opener_is_refused() {
    let guesses = set(crate::guesses_text(5));
    assert!(guesses.len() >= 11_000);
    assert!(guesses.is_superset(&set("soare roate salet tarse adieu intro admin fibre eclat")));
    assert!(guesses.is_superset(&set("fudgy judgy flowy glowy laggy outro hacky janky vocab")));
}

#[test]
fn common_words_weigh_most_and_plurals_and_past_tenses_little() {
    let weights = LIBRARY.weights(Language::ENGLISH).unwrap();
    for (list, range) in [
        ("about sushi donut chaos bonus naked speed", 800..=1000),
        ("uvula snafu primp metre", 200..=800),
        ("fudgy judgy", 30..=200),
        ("baked tried", 10..=30),
        ("cakes books elves aahed", 1..=3),
    ] {
        for word in words(list) {
            assert!(range.contains(&weights.of(word).unwrap()), "{word}: {:?}", weights.of(word));
        }
    }
    assert_eq!(weights.of(word("ZZZZZ")), None);
}

#[test]
fn weights_that_do_not_fit_their_dictionary_are_refused() {
    let parse = |text| Weights::parse(words("ABBEY CRANE SLOTH").into(), text);
    let good = parse("1 30 1000\r\n20\r\n1\r\n").unwrap();
    assert_eq!(good.iter().map(|(_, weight)| weight).collect::<Vec<_>>(), [1000, 1, 30]);
    for text in ["", "<!doctype html>", "1 2\n01", "1 2\n0101", "1 2\n012", "0 2\n011", "1001\n000"]
    {
        assert!(parse(text).is_none(), "{text}");
    }
}

#[test]
#[cfg_attr(not(reference_data), ignore = "no reference data: set VERANDA_DATA")]
fn no_answer_of_the_original_game_is_refused() {
    let guesses = set(crate::guesses_text(5));
    let path = reference_data("wordle/answers-2315.txt");
    let everyday = fs::read_to_string(path).unwrap().to_lowercase();
    assert_eq!(set(&everyday).difference(&guesses).next(), None);
}

#[test]
fn released_daily_words_never_change() {
    const RELEASED_DAYS: i32 = 2116;
    let schedule =
        Schedule::parse(builtin::text(ListFile::Daily(Language::ENGLISH)), &Alphabet::default())
            .unwrap();
    let words = (0..RELEASED_DAYS).map(|day| schedule.word_on(Schedule::FIRST_DAY.plus_days(day)));
    let digest = words.flat_map(|word| word.letters().to_vec()).fold(0_u32, |digest, letter| {
        digest.wrapping_mul(31).wrapping_add(char::from(letter).into())
    });
    assert_eq!(digest, 1_761_375_591);
}

#[test]
fn every_answer_has_a_day_and_the_file_shows_none() {
    let schedule =
        Schedule::parse(builtin::text(ListFile::Daily(Language::ENGLISH)), &Alphabet::default())
            .unwrap();
    let days = builtin::text(ListFile::Daily(Language::ENGLISH)).lines().count() as i32;
    let word = |day| schedule.word_on(Schedule::FIRST_DAY.plus_days(day));
    let scheduled: BTreeSet<Word> = (0..days).map(word).collect();
    assert_eq!(scheduled.len(), days as usize);
    assert!(crate::answers_text(5).lines().all(|word| scheduled.contains(&word.parse().unwrap())));
    assert!(!builtin::text(ListFile::Daily(Language::ENGLISH)).contains(char::is_alphabetic));
    assert_eq!((word(days), word(-1)), (word(0), word(days - 1)));
}

#[test]
fn a_damaged_schedule_is_refused() {
    for text in ["", "<!doctype html>", "12\n99999999\n"] {
        assert!(Schedule::parse(text, &Alphabet::default()).is_err(), "{text}");
    }
}
