//! The solver's ranked guesses.

use std::rc::Rc;

use veranda::{
    games::wordle::{
        Row, Rules, WordChoice,
        coach::{Advice, Proof, Task, Update},
    },
    ui::widgets::{Message, Tone},
};
use yew::prelude::*;

use super::{parts, work::use_coach};

const COUNT: u8 = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub words: Rc<WordChoice>,
    pub rules: Rules,
    pub rows: Vec<Row>,
    /// Gets the word that the player takes up.
    pub onpick: Callback<String>,
}

#[component]
pub fn Suggestions(Props { words, rules, rows, onpick }: &Props) -> Html {
    let work = use_coach(words, *rules, rows, Task::Advise(COUNT));
    let Some(Update::Advice(advice)) = work.finding() else { return work.status };
    let remaining = &advice.remaining;
    if remaining.count == 0 {
        return html! {
            <Message tone={Tone::Warning}>
                {"No word that the coach knows fits these marks. Check them, and the word list."}
            </Message>
        };
    }
    html! {
        <>
            <h2 aria-live="polite">{parts::words_remain(remaining.count)}</h2>
            {parts::beyond_list(remaining)}
            if advice.suggestions.is_empty() {
                <p>{"No rounds are left. If your game has more, change the options."}</p>
            } else {
                {table(advice, onpick)}
            }
            {parts::word_list("Show the words", remaining)}
            {work.status.clone()}
        </>
    }
}

fn table(advice: &Advice, onpick: &Callback<String>) -> Html {
    let caption = match advice.proof {
        Proof::Nothing => "The order is estimated.",
        Proof::Best => "Only the first place is proved.",
        Proof::Order => "The order is proved.",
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
                                {it.word.as_str()}
                            </button>
                        </th>
                        <td>
                            {parts::split(&it.groups, None)}
                            if it.may_win { <span class="coach-note">{"may be the answer"}</span> }
                        </td>
                        <td class="number">{parts::figure(it.figure, &advice.remaining)}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
