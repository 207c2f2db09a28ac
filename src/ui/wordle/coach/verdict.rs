//! What the coach makes of one guess.

use veranda::games::wordle::coach::{Suggestion, Verdict};
use yew::prelude::*;

use super::parts;

/// Its lesson, its scores, and the guess beside the best. `has_marks` says that it was played.
pub(super) fn details(verdict: &Verdict, list: &str, has_marks: bool) -> Html {
    let Verdict { remaining, played, best, best_is_proved, lesson, .. } = verdict;
    let choice = |title: &'static str, badge: Option<Html>, guess: &Suggestion, landed| {
        html! {
            <div class="coach-choice">
                <p>{title}{" "}{parts::word(guess.word)}{" "}{badge}</p>
                <p>{"Expected guesses "}{parts::figure(guess, remaining)}</p>
                if remaining.count > 1 {
                    {parts::split(guess, landed)}
                    <p class="hint" aria-hidden="true">{parts::describe_split(guess)}</p>
                }
            </div>
        }
    };
    let (landed, proof) =
        (verdict.landed().filter(|_| has_marks), Some(parts::badge(*best_is_proved)));
    html! {
        <>
            <p>{lesson}</p>
            <dl class="coach-scores">
                {score("Skill", Some(verdict.skill()), verdict.skill_is_proved())}
                if has_marks {
                    {score("Luck", verdict.luck(), !remaining.weighted)}
                }
            </dl>
            <div class="coach-choices">
                if played.word == best.word {
                    {choice("You played a best guess,", proof, played, landed)}
                } else {
                    {choice("You played", None, played, landed)}
                    {choice("The best was", proof, best, None)}
                }
            </div>
            {parts::beyond_list(remaining)}
            if !remaining.weighted {
                {scope(list)}
            }
            {parts::word_list("The words that remained", remaining)}
        </>
    }
}

pub(super) fn scope(list: &str) -> Html {
    html! { <p class="coach-note">{format!("“Proved” means exact for {list}.")}</p> }
}

pub(super) fn score(name: &'static str, value: Option<u32>, proved: bool) -> Html {
    html! {
        <div>
            <dt>{name}</dt>
            if let Some(value) = value {
                <dd style={format!("--score:{value}%")}>
                    <b>{value}</b>{" "}{parts::badge(proved)}
                </dd>
            } else {
                <dd><span class="hint">{"played no part"}</span></dd>
            }
        </div>
    }
}
