//! The small views that hints, the review and the solver share.

use veranda::games::{
    common::text::{count, grouped},
    wordle::{
        Letter, Mark, Row, Word,
        coach::{Remaining, Suggestion},
    },
};
use yew::prelude::*;

use crate::pieces::tile;

/// Every figure carries one of these. Whatever holds it must name the list that a proof is for.
pub(super) fn badge(proved: bool) -> Html {
    let word = if proved { "proved" } else { "estimated" };
    html! { <span key={word} class={classes!("coach-badge", word)}>{word}</span> }
}

/// A badge that names the list itself.
pub(super) fn full_badge(proved: bool, list: &str) -> Html {
    html! { <>{badge(proved)}if proved { {" for "}{list} }</> }
}

/// The expected number of guesses, and the risk of losing if there is any.
pub(super) fn figure(guess: &Suggestion, remaining: &Remaining) -> Html {
    let figure = guess.figure;
    let risk = match figure.losses {
        0 => None,
        lost if lost >= remaining.weight && !guess.may_win => Some(" cannot win".to_owned()),
        lost if !remaining.weighted => {
            Some(format!(" loses {lost} in {}", grouped(remaining.count.into())))
        }
        // Some rare plural is nearly always at risk, but from 0.1% on the risk can decide the order.
        lost => {
            (lost >= remaining.weight / 1000).then(|| format!(" loses {}", remaining.chance(lost)))
        }
    };
    html! {
        <>
            <span class="coach-figure"><b>{figure.mean()}</b>{" "}{badge(figure.proved)}</span>
            if let Some(risk) = risk {
                <span class="coach-risk">{risk}</span>
            }
        </>
    }
}

/// Its chance of winning at once, or else why it is worth playing.
pub(super) fn purpose(guess: &Suggestion, remaining: &Remaining) -> String {
    match &guess.reason {
        Some(reason) => format!("Cannot win, but {reason}."),
        None => format!("May be the answer: {}.", remaining.chance(guess.weight)),
    }
}

pub(super) fn word(word: Word) -> Html {
    html! { <strong class="coach-word">{word.to_string()}</strong> }
}

pub(super) fn words(number: u32) -> String {
    count(number as usize, "word")
}

pub(super) fn remain(number: u32, noun: &str) -> String {
    format!("{} remain{}", count(number as usize, noun), if number == 1 { "s" } else { "" })
}

/// Says so when the words come from outside the list of answers.
pub(super) fn beyond_list(remaining: &Remaining) -> Html {
    let note = "No word on the answer list fits, so the coach has turned to the whole dictionary.";
    html! { if remaining.beyond_list && remaining.count > 0 { <p class="hint">{note}</p> } }
}

/// The words, in a paragraph for each chance.
pub(super) fn word_list(summary: &'static str, remaining: &Remaining) -> Html {
    let mut words = remaining.words.iter().map(Word::to_string);
    let paragraph = |equals: &[u32]| {
        let names: Vec<String> = words.by_ref().take(equals.len()).collect();
        let each = if equals.len() > 1 { " each " } else { " " };
        html! { <p><b>{remaining.chance(equals[0])}{each}</b>{names.join(" ")}</p> }
    };
    let more = remaining.count as usize - remaining.words.len();
    html! {
        <details class="disclosure coach-words">
            <summary>{summary}</summary>
            {for remaining.weights.chunk_by(u32::eq).map(paragraph)}
            if more > 0 { <p>{format!("and {} more", grouped(more as u64))}</p> }
        </details>
    }
}

/// A row in small tiles.
pub fn small_row(row: &Row) -> Html {
    let marks: Vec<&str> = row.marks.as_slice().iter().map(|mark| mark.name()).collect();
    let label = format!("{}: {}", row.guess, marks.join(", "));
    html! {
        <div class="coach-row" dir="auto" role="img" aria-label={label}>
            {for row.cells().map(|(letter, mark)| tile(Some(char::from(letter)), Some(mark)))}
        </div>
    }
}

/// A row's tiles as buttons, for copying marks. `ontap` gets the place of the one that is tapped.
pub fn mark_buttons(row: &Row, colour_names: bool, ontap: &Callback<usize>) -> Html {
    let button = |(place, (letter, mark)): (usize, (Letter, Mark))| {
        let (letter, name) =
            (char::from(letter), if colour_names { mark.colour() } else { mark.name() });
        html! {
            <button
                type="button"
                aria-label={format!("Letter {}, {letter}: {name}", place + 1)}
                onclick={ontap.reform(move |_| place)}
            >
                {tile(Some(letter), Some(mark))}
                if colour_names {
                    <span class="coach-note">{name}</span>
                }
            </button>
        }
    };
    row.cells().enumerate().map(button).collect()
}

/// The remaining words as a strip, cut into the groups that a guess makes, each as wide as it is
/// likely. The group at index `landed` is picked out.
pub(super) fn split(guess: &Suggestion, landed: Option<usize>) -> Html {
    // Shades alternate, because lines between the groups would wipe out the small ones.
    let (mut shaded, mut picked, mut start) = (String::new(), String::new(), 0);
    for (index, size) in guess.group_weights.iter().enumerate() {
        let piece = format!("M{start} 0h{size}v1H{start}z");
        if landed == Some(index) {
            picked = piece;
        } else if index % 2 == 0 {
            shaded += &piece;
        }
        start += size;
    }
    html! {
        <svg
            class="coach-split"
            viewBox={format!("0 0 {start} 1")}
            preserveAspectRatio="none"
            role="img"
            aria-label={describe_split(guess)}
        >
            <path class="shaded" d={shaded} />
            <path class="landed" d={picked} />
        </svg>
    }
}

pub(super) fn describe_split(guess: &Suggestion) -> String {
    let (groups, largest) = (&guess.groups[..], guess.largest_group());
    match groups {
        [1] => "The only word left".to_owned(),
        [_] => "Tells no words apart".to_owned(),
        _ if largest == 1 => "Tells every word apart".to_owned(),
        _ => format!("{}, the largest of {}", count(groups.len(), "group"), words(largest)),
    }
}
