//! The shortest win against a host whose replies follow from the guesses.

use std::rc::Rc;

use veranda::games::wordle::{
    Host, Row, Rules, WordChoice,
    coach::{Answers, Task, Update},
};
use yew::prelude::*;

use super::{parts, work::use_coach};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub words: Rc<WordChoice>,
    pub rules: Rules,
    pub host: Host,
    pub rows: Vec<Row>,
    /// Gives away only the next guess, as a hint should.
    #[prop_or_default]
    pub next_only: bool,
}

#[component]
pub fn ShortestWin(props: &Props) -> Html {
    let Props { words, rules, host, rows, next_only } = props;
    let answers = Answers::List(words.clone());
    let work = use_coach(&answers, *rules, rows, Task::Force(*host));
    let win = match work.finding() {
        Some(Update::Win(win)) if !win.rows.is_empty() => win,
        _ => return work.status,
    };
    let length = rows.len() + win.rows.len();
    html! {
        <div class="coach-forced">
            <p>
                if *next_only {
                    {"Play "}{parts::word(win.rows[0].guess)}{". "}
                }
                {format!("The shortest forced win against the {} host ends at guess ", host.name())}
                <b>{length}</b>{" "}{parts::full_badge(win.proved, answers.name(win.beyond_list))}
            </p>
            if rules.rounds.limit().is_some_and(|limit| length > limit) {
                <p class="hint">{"That is more than the rounds of this game allow."}</p>
            }
            if !next_only {
                <div class="coach-line">{for win.rows.iter().map(parts::small_row)}</div>
            }
            {work.status.clone()}
        </div>
    }
}
