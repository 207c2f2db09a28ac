//! The solver's findings: the words that fit, and then the ranked guesses.

use veranda::{
    games::wordle::{
        Row, Rules, Word,
        coach::{Advice, Answers, Proof, Remaining, Task, Update},
    },
    ui::widgets::{Message, Tone},
};
use yew::prelude::*;

use super::{parts, work::use_coach};

const COUNT: u8 = 6;

/// So many of the words that fit get a button.
const LIKELIEST: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answers: Answers,
    pub rules: Rules,
    pub rows: Vec<Row>,
    /// Gets the word that the player takes up.
    pub onpick: Callback<String>,
}

#[component]
pub fn Suggestions(Props { answers, rules, rows, onpick }: &Props) -> Html {
    let work = use_coach(answers, *rules, rows, Task::Advise(COUNT));
    let Some(Update::Advice(advice)) = work.finding() else { return work.status };
    let remaining = &advice.remaining;
    if remaining.count == 0 {
        return html! {
            <Message tone={Tone::Warning}>
                {"No word that the coach knows fits these marks. Check them against your game."}
            </Message>
        };
    }
    html! {
        <>
            <h2 aria-live="polite">{parts::remain(remaining.count, "word")}</h2>
            {parts::beyond_list(remaining)}
            if remaining.weighted {
                <p class="hint">{"Any dictionary word counts, and common ones are likelier."}</p>
            }
            // Before the first guess every word fits, and thousands tie.
            if !rows.is_empty() {
                {likeliest(remaining, onpick)}
            }
            if rows.is_empty() || remaining.count as usize > LIKELIEST {
                {parts::word_list("Show the words", remaining)}
            }
            if advice.suggestions.is_empty() {
                <p>{"No rounds are left. If your game has more, change the options."}</p>
            } else {
                {table(advice, answers.name(remaining.beyond_list), onpick)}
            }
            {work.status.clone()}
        </>
    }
}

fn likeliest(remaining: &Remaining, onpick: &Callback<String>) -> Html {
    let item = |(&word, &weight): (&Word, &u32)| {
        html! {
            <li>
                <button type="button" class="button small once" onclick={onpick.reform(move |_| word.into())}>
                    {parts::word(word)}{" "}<span class="coach-note">{remaining.chance(weight)}</span>
                </button>
            </li>
        }
    };
    html! {
        <ol class="coach-fits" aria-label="Words that fit, the likeliest first">
            {for remaining.words.iter().zip(&remaining.weights).take(LIKELIEST).map(item)}
        </ol>
    }
}

fn table(advice: &Advice, list: &str, onpick: &Callback<String>) -> Html {
    let caption = match advice.proof {
        Proof::Nothing if advice.suggestions.iter().any(|it| it.figure.proved) => {
            format!("The order is estimated. Proofs are for {list}.")
        }
        Proof::Nothing => "The order is estimated.".to_owned(),
        Proof::Best => format!("The first place is proved for {list}."),
        Proof::Order => format!("The order is proved for {list}."),
    };
    html! {
        <table class="table coach-table">
            <caption>{"Best guesses "}<span class="hint">{caption}</span></caption>
            <thead>
                <tr>
                    <th scope="col">{"Guess"}</th>
                    <th scope="col">{"How it splits them"}</th>
                    <th scope="col" class="number">{"Expected guesses"}</th>
                </tr>
            </thead>
            <tbody>
                for it in &advice.suggestions {
                    <tr>
                        <th scope="row">
                            <button
                                type="button"
                                class="button small once coach-word"
                                aria-label={format!("Play {}", it.word)}
                                onclick={let word = it.word; onpick.reform(move |_| word.into())}
                            >
                                {it.word.to_string()}
                            </button>
                        </th>
                        <td>
                            {parts::split(it, None)}
                            <span class="coach-note">{parts::purpose(it, &advice.remaining)}</span>
                        </td>
                        <td class="number">{parts::figure(it, &advice.remaining)}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
