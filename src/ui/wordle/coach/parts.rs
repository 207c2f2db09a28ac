//! The small views that hints, the review and the solver share.

use veranda::games::{
    common::text::{count, grouped},
    wordle::{
        Row, Word,
        coach::{Figure, Remaining},
    },
};
use yew::prelude::*;

use crate::pieces::tile;

/// Every figure carries one of these.
pub(super) fn badge(proved: bool) -> Html {
    let word = if proved { "proved" } else { "estimated" };
    html! { <span key={word} class={classes!("coach-badge", word)}>{word}</span> }
}

/// The expected number of guesses, and the risk of losing if there is any.
pub(super) fn figure(figure: Figure, remaining: &Remaining) -> Html {
    html! {
        <>
            <span class="coach-figure"><b>{figure.mean()}</b>{" "}{badge(figure.proved)}</span>
            if figure.losses >= remaining.count {
                <span class="coach-risk">{" cannot win"}</span>
            } else if figure.losses > 0 {
                <span class="coach-risk">
                    {format!(" loses {} in {}", figure.losses, grouped(remaining.count.into()))}
                </span>
            }
        </>
    }
}

pub(super) fn word(word: Word) -> Html {
    html! { <strong class="coach-word">{word.as_str()}</strong> }
}

pub(super) fn words(number: u32) -> String {
    count(number as usize, "word")
}

pub(super) fn words_remain(number: u32) -> String {
    format!("{} remain{}", words(number), if number == 1 { "s" } else { "" })
}

/// Says so when the words come from outside the list of answers.
pub(super) fn beyond_list(remaining: &Remaining) -> Html {
    let note = "No word on the answer list fits, so the coach has turned to the whole dictionary.";
    html! { if remaining.beyond_list && remaining.count > 0 { <p class="hint">{note}</p> } }
}

pub(super) fn word_list(summary: &'static str, remaining: &Remaining) -> Html {
    let names: Vec<&str> = remaining.words.iter().map(|word| word.as_str()).collect();
    let more = remaining.count as usize - names.len();
    html! {
        <details class="disclosure coach-words">
            <summary>{summary}</summary>
            <p>
                {names.join(" ")}
                if more > 0 { {format!(" and {} more", grouped(more as u64))} }
            </p>
        </details>
    }
}

/// A row in small tiles.
pub(super) fn small_row(row: &Row) -> Html {
    let marks: Vec<&str> = row.marks.as_slice().iter().map(|mark| mark.name()).collect();
    let label = format!("{}: {}", row.guess, marks.join(", "));
    html! {
        <div class="coach-row" role="img" aria-label={label}>
            {for row.cells().map(|(letter, mark)| tile(Some(char::from(letter)), Some(mark)))}
        </div>
    }
}

/// The remaining words as a strip, cut into the `groups` that a guess makes. The group at index
/// `landed` is picked out.
pub(super) fn split(groups: &[u32], landed: Option<usize>) -> Html {
    // Shades alternate, because lines between the groups would wipe out the small ones.
    let (mut shaded, mut picked, mut start) = (String::new(), String::new(), 0);
    for (index, size) in groups.iter().enumerate() {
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
            aria-label={describe_split(groups)}
        >
            <path class="shaded" d={shaded} />
            <path class="landed" d={picked} />
        </svg>
    }
}

pub(super) fn describe_split(groups: &[u32]) -> String {
    match groups {
        [1] => "The only word left".to_owned(),
        [_] => "Tells no words apart".to_owned(),
        [1, ..] => "Tells every word apart".to_owned(),
        _ => {
            let largest = words(groups.first().copied().unwrap_or(0));
            format!("{}, the largest of {largest}", count(groups.len(), "group"))
        }
    }
}
