//! One moment of a strategy: what to play, and where each reply leads.

use veranda::{
    games::{
        common::text::{count, first_few},
        wordle::{
            Marks, Row, Word,
            openers::{Branch, Fork, Subject, mean},
        },
    },
    ui::{
        hooks::use_value,
        widgets::{Folded, Icon},
    },
};
use yew::prelude::*;

use super::place::walk_route;
use crate::coach::{mark_buttons, small_row};

/// Among more replies than this, it is quicker to copy the marks than to look for them.
const FEW: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    pub fork: Fork,
}

#[component]
pub fn Step(Props { subject, fork }: &Props) -> Html {
    let Fork { rows, guess, words, total, longest, branches } = fork;
    let (guess, opener) = (*guess, rows.first().map_or(*guess, |row| row.guess));
    let (marks, set_marks) = use_value(Marks::misses(guess));
    let ontap = set_marks.reform(move |place| marks.cycled(place));
    let link = |branch: &Branch, row: Html| {
        let replies: Vec<Marks> = rows.iter().map(|row| row.marks).chain([branch.marks]).collect();
        html! {
            <a class="openers-reply once" href={walk_route(subject, opener, &replies)}>
                {row}
                <span>
                    <b>{format!("Then {}", branch.guess)}</b>
                    <span class="coach-note">{count(branch.words, "word")}{" left"}</span>
                </span>
                {Icon::RIGHT.view()}
            </a>
        }
    };
    let solved = format!("Solved in {}.", rows.len() + 1);
    let reply = |branch: &Branch| {
        html! { <li>{link(branch, small_row(&Row { guess, marks: branch.marks }))}</li> }
    };
    let replies = html! {
        <ul class="openers-replies" data-focus="">
            {for branches.iter().map(reply)}
            if words.contains(&guess) {
                <li class="openers-win">{small_row(&Row::of(guess, guess))}{solved.clone()}</li>
            }
        </ul>
    };
    let facts = match words.len() {
        1 => html! { <p>{"It is the only word left."}</p> },
        left => html! {
            <>
                <p>
                    {format!("Games that get here take {} guesses on average, ", mean(*total, left))}
                    {format!("and {longest} at most.")}
                </p>
                <p class="hint">{count(left, "word")}{" left: "}{first_few(words.iter().map(Word::to_string))}</p>
            </>
        },
    };
    html! {
        <>
            if !rows.is_empty() {
                <div class="coach-line">{for rows.iter().map(small_row)}</div>
            }
            <div class="coach-intro">
                <h2>{format!("Guess {}: ", rows.len() + 1)}<span class="coach-word">{guess.to_string()}</span></h2>
                {facts}
            </div>
            if branches.len() > FEW {
                <p class="hint">{"Tap the tiles to copy the marks that you got."}</p>
                <div class="coach-sheet">
                    <div class="coach-marks" data-focus="">
                        {mark_buttons(&Row { guess, marks }, false, &ontap)}
                    </div>
                </div>
                <div class="openers-next" aria-live="polite">
                    if let Some(branch) = branches.iter().find(|branch| branch.marks == marks) {
                        {link(branch, Html::default())}
                    } else if marks.is_win() && words.contains(&guess) {
                        {solved}
                    } else {
                        {"No answer on the list gives these marks."}
                    }
                </div>
                <Folded summary={html! { {"Every reply"} }}>{replies}</Folded>
            } else if !branches.is_empty() {
                <p class="hint">{"Pick the reply that you got."}</p>
                {replies}
            }
        </>
    }
}
