//! One sentence on what went wrong or right with a guess.

use super::{LENGTH, Verdict, fitting::Fitting};
use crate::games::{
    common::text::{count, grouped},
    wordle::{IgnoredClue, Letter, Mark, Row, Strictness, Word},
};

/// A word is unlikely when another is this many times as likely.
const UNLIKELY: u32 = 10;

pub(super) fn lesson(fitting: &Fitting, verdict: &Verdict) -> String {
    let Verdict { row, remaining, played, best, .. } = verdict;
    // Of a list we know that it has the answer, and of the dictionary we do not.
    let word = if remaining.is_certain() { "word" } else { "dictionary word" };
    let (guess, words) = (row.guess, count(remaining.count as usize, word));
    let is_win = row.marks.is_win();
    if let [(only, _)] = fitting.words[..] {
        let end = if guess == only { "you found it" } else { "you played another" };
        return format!("{only} was the only {word} left, and {end}.");
    }
    if played.groups.len() == 1 {
        return format!("It told you nothing: all {words} that remained give it the same marks.");
    }
    if fitting.rounds_left() == Some(1) && !played.may_win {
        return format!(
            "It was the last round, and you played none of the {words} that fitted, such as {}.",
            best.word
        );
    }
    let chance = remaining.chance(played.weight);
    let gamble = gamble(fitting, guess).filter(|_| played.may_win);
    if verdict.is_sound() {
        let groups = played.groups.len();
        return match (&played.reason, gamble) {
            _ if is_win => format!("A sound guess, and it won: its chance was {chance}."),
            (Some(reason), _) => format!("A good probe: it {reason}."),
            (None, _) if fitting.rounds_left() == Some(1) => {
                format!("A sound last try, with a chance of {chance}.")
            }
            (None, Some(gamble)) => format!("{gamble}, but the coach sees little better."),
            (None, None) => {
                format!("A sound guess: it split {words} into {groups} groups, and might have won.")
            }
        };
    }

    let fault = (gamble.or_else(|| wasted_letter(fitting.rows, guess)))
        .or_else(|| unused_find(fitting.rows, guess).filter(|_| best.may_win))
        .unwrap_or_else(|| shortfall(verdict, &words));
    let luck = if is_win { ", though it won" } else { "" };
    format!("{fault}{luck}; {} {}.", best.word, advantage(verdict))
}

/// What is wrong with a guess that repeats no failure.
fn shortfall(Verdict { row, remaining, played, best, .. }: &Verdict, words: &str) -> String {
    let (guess, largest) = (row.guess, played.largest_group());
    let twice = guess.letters().iter().find(|&&letter| guess.count(letter) > 1);
    if played.may_win && (played.weight * UNLIKELY <= best.weight || largest == 1) {
        format!("{guess} was a less likely answer, at {}", remaining.chance(played.weight))
    } else if let Some(&letter) = twice.filter(|_| played.groups.len() < best.groups.len()) {
        format!("A second {letter} took the place of another letter")
    } else if largest > best.largest_group() {
        format!("It could leave {} of the {words}", grouped(largest.into()))
    } else if best.may_win && !played.may_win {
        format!("It was none of the {words} that fitted")
    } else if played.figure.losses > best.figure.losses {
        "It risked running out of rounds".to_owned()
    } else {
        format!("It left the {words} in groups that are slow to sort out")
    }
}

/// What the best guess has over the one that was played.
fn advantage(Verdict { remaining, played, best, .. }: &Verdict) -> String {
    let leaves_fewer = best.largest_group() < played.largest_group();
    if let Some(reason) = best.reason.as_ref().filter(|_| leaves_fewer) {
        reason.clone()
    } else if best.groups.len() > played.groups.len() {
        let [more, yours] = [best, played].map(|it| it.groups.len());
        format!("splits the words into {more} groups, and your guess into only {yours}")
    } else if best.weight > played.weight {
        format!("had a chance of {} to win", remaining.chance(best.weight))
    } else if best.figure.losses < played.figure.losses {
        "is less likely to lose".to_owned()
    } else {
        "leaves words that are quicker to tell apart".to_owned()
    }
}

/// The guess is one of several likely words that differ in one letter, and that make up most of
/// what remains.
fn gamble(fitting: &Fitting, guess: Word) -> Option<String> {
    let likeliest = fitting.words.first()?.1;
    let family = |place: usize| {
        let is_alike = |word: Word| {
            (0..LENGTH)
                .all(|other| other == place || word.letters()[other] == guess.letters()[other])
        };
        let members =
            fitting.words.iter().filter(|it| it.1 * UNLIKELY > likeliest && is_alike(it.0));
        let (size, weight) = members.fold((0, 0), |(size, all), it| (size + 1, all + it.1));
        (weight, size, place)
    };
    let (weight, size, place) = (0..LENGTH).map(family).max()?;
    let shown = |(at, &letter): (usize, &Letter)| if at == place { '_' } else { letter.into() };
    let pattern: String = guess.letters().iter().enumerate().map(shown).collect();
    let rounds = fitting.rounds_left().map(|left| format!(", with {} left", count(left, "round")));
    (size > 2 && 2 * weight >= fitting.weight()).then(|| {
        format!("A gamble among {size} look-alikes ({pattern}){}", rounds.unwrap_or_default())
    })
}

/// A letter whose mark in that place was known to be no Hit.
fn wasted_letter(rows: &[Row], guess: Word) -> Option<String> {
    let letters = || guess.letters().iter().copied().enumerate();
    let absent = letters().find_map(|(_, letter)| {
        let row = 1 + rows.iter().position(|row| row.caps(letter) && row.found(letter) == 0)?;
        Some(format!("You tried {letter} again, which row {row} had ruled out"))
    });
    absent.or_else(|| {
        letters().find_map(|(place, letter)| {
            let failed = |cell: (Letter, Mark)| cell.0 == letter && cell.1 != Mark::Hit;
            let row = 1 + rows.iter().position(|row| row.cells().nth(place).is_some_and(failed))?;
            let place = place + 1;
            Some(format!(
                "You tried {letter} as letter {place} again, where it had failed in row {row}"
            ))
        })
    })
}

/// A Hit or a Present letter that the guess does without.
fn unused_find(rows: &[Row], guess: Word) -> Option<String> {
    match Strictness::Strict.check(rows, guess) {
        Err(IgnoredClue::MustStay { place, letter }) => {
            Some(format!("It could not win without {letter} as letter {place}"))
        }
        Err(IgnoredClue::TooFew { letter, count: 1 }) => {
            Some(format!("It could not win without the {letter} that you had found"))
        }
        _ => None,
    }
}
