//! After a hunt: every dictionary word that the matrix held.

use std::rc::Rc;

use veranda::{
    games::{
        common::text::{count, grouped},
        words::{Hunt, Survey, Verdict},
    },
    ui::hooks::use_value,
};
use yew::prelude::*;

use crate::long_list::LongList;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub survey: Rc<Survey>,
    pub hunt: Hunt,
    /// Asks for a word to be shown on the board.
    pub onshow: Callback<Verdict>,
}

#[component]
pub fn Answers(props: &Props) -> Html {
    let (survey, hunt) = (&props.survey, Rc::new(props.hunt.clone()));
    // One group is open at a time, and only that one's words are in the page.
    let (open, set_open) = use_value(Some(false));
    let group = |title: &str, joker: bool| {
        let words: Vec<Verdict> = survey.words(joker).cloned().collect();
        let (length, points) = (words.len(), words.iter().map(Verdict::points).sum::<i64>());
        let summary =
            format!("{title}: {}, {} points", count(length, "word"), grouped(points as u64));
        let (hunt, onshow) = (hunt.clone(), props.onshow.clone());
        let item = Callback::from(move |index: usize| chip(&words[index], &hunt, &onshow));
        let is_open = open == Some(joker);
        let onclick = set_open.reform(move |event: MouseEvent| {
            event.prevent_default();
            (!is_open).then_some(joker)
        });
        html! {
            if length > 0 {
                <details class="disclosure" open={is_open}>
                    <summary {onclick}>{summary}</summary>
                    if is_open {
                        <LongList class="words-chips" {length} {item} />
                    }
                </details>
            }
        }
    };
    let yours = survey.verdicts.iter().filter(|verdict| hunt.has_played(&verdict.word)).count();
    html! {
        <div>
            <h3>{format!("Best possible: {}", grouped(survey.best_score() as u64))}</h3>
            <p class="hint words-lead">
                {format!(
                    "You found {yours} of its {}.",
                    count(survey.verdicts.len(), "dictionary word"),
                )}
            </p>
            {group("Exact", false)}
            {group("With the joker", true)}
        </div>
    }
}

fn chip(verdict: &Verdict, hunt: &Hunt, onshow: &Callback<Verdict>) -> Html {
    let (shown, is_found) = (verdict.clone(), hunt.has_played(&verdict.word));
    let onclick = onshow.reform(move |_| shown.clone());
    html! {
        <button type="button" class={is_found.then_some("found")} {onclick}>
            if is_found { <span role="img" aria-label="Found:">{"✓ "}</span> }
            {format!("{} ", verdict.word)}<small>{verdict.points()}</small>
        </button>
    }
}
