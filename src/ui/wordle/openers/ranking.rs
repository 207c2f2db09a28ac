//! The top ten, and the means to prove it.

use std::rc::Rc;

use veranda::{
    games::{
        common::{
            job::{Status, WorkerError},
            text::{count, grouped},
        },
        wordle::openers::{Opener, Proofs, Question, Standings, Subject, mean},
    },
    ui::{
        hooks::use_stored,
        widgets::{AfterResult, Busy, ConfirmButton, Message, Tone, button, failure},
    },
};
use yew::prelude::*;

use super::{contest::use_contest, place::walk_route};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    pub question: Rc<Question>,
    /// The name of the answers, for a sentence.
    pub list: String,
}

#[component]
pub fn Ranking(Props { subject, question, list }: &Props) -> Html {
    let proofs = use_stored::<Proofs>();
    let (contest, redraw) = use_contest(proofs.setter({
        let subject = subject.clone();
        move |proofs, standings| proofs.keep(&subject, &standings)
    }));
    let standings = proofs.get(subject);
    let start = Callback::from({
        let (contest, redraw) = (contest.clone(), redraw.clone());
        let (question, earlier) = (question.clone(), standings.cloned());
        move |()| {
            contest.borrow_mut().start(question.clone(), earlier.clone());
            redraw.force_update();
        }
    });
    let status = contest.borrow().status().clone();
    let cancel = Callback::from(move |()| {
        contest.borrow_mut().cancel();
        redraw.force_update();
    });
    let forget = proofs.setter({
        let subject = subject.clone();
        move |proofs, ()| proofs.forget(&subject)
    });
    let control = match (status, standings) {
        (Status::Working(percent), _) => html! {
            <Busy label="Proving…" percent={percent.unwrap_or(0)} oncancel={cancel} />
        },
        (_, Some(it)) if it.is_final() => html! {
            <ConfirmButton
                label="Forget this result"
                question="Forget this result? It can be proved again."
                onconfirm={forget}
                harmless=true
            />
        },
        (Status::Refused(why), _) => html! { <Message tone={Tone::Error}>{why}</Message> },
        (Status::Lost, _) => failure(&WorkerError.to_string(), start),
        (_, Some(it)) => html! {
            <>
                {button("primary", None, "Carry on", start)}
                <span class="hint" role="status">{format!("{}% is done.", it.percent())}</span>
            </>
        },
        (_, None) => button("primary", None, "Find the best opener", start),
    };
    let is_final = standings.is_some_and(Standings::is_final);
    html! {
        <>
            <div aria-live="polite">{heading(standings, list)}</div>
            if !is_final {
                <div class="openers-control once" data-focus="">{control.clone()}</div>
            }
            if let Some(standings) = standings.filter(|it| !it.leaders.all().is_empty()) {
                {table(subject, standings)}
            }
            if is_final {
                <AfterResult>{control}</AfterResult>
            }
        </>
    }
}

fn heading(standings: Option<&Standings>, list: &str) -> Html {
    let Some(standings) = standings.filter(|it| it.is_final()) else {
        return html! {
            <div class="coach-intro">
                <h2>{"The top ten"}</h2>
                <p>
                    {"The proof uses every core, and can take a minute, or several in hard mode. \
                      Its progress is saved, so you can stop and carry on later."}
                </p>
            </div>
        };
    };
    let is_tie =
        matches!(standings.leaders.all(), [first, second, ..] if first.total == second.total);
    let lists = format!(
        "Proved for {list}, of {}, with {} allowed as guesses.",
        count(standings.answers, "answer"),
        count(standings.guesses, "word")
    );
    html! {
        <div class="coach-intro">
            if let Some(best) = standings.leaders.all().first() {
                <h2>{"Best opener: "}<span class="coach-word">{best.word.to_string()}</span></h2>
            } else {
                <h2>{"No opener finds every answer within 6 rounds"}</h2>
            }
            <p>{lists}if is_tie { {" The first place is a tie."} }</p>
        </div>
    }
}

fn table(subject: &Subject, standings: &Standings) -> Html {
    let is_final = standings.is_final();
    let row = |(place, &Opener { word, total, .. }): (usize, &Opener)| {
        html! {
            <tr>
                <td>{place}</td>
                <th scope="row">
                    if is_final {
                        <a class="button small coach-word once" href={walk_route(subject, word, &[])}>
                            {word.to_string()}
                        </a>
                    } else {
                        <span class="coach-word">{word.to_string()}</span>
                    }
                </th>
                <td class="number">{grouped(total.into())}</td>
                <td class="number">{mean(total as usize, standings.answers)}</td>
            </tr>
        }
    };
    html! {
        <table class="table openers-table" data-focus="">
            <caption>
                {if is_final { "Pick an opener to see its whole strategy" } else { "The best so far" }}
            </caption>
            <thead>
                <tr>
                    <th scope="col">{"Place"}</th>
                    <th scope="col">{"Opener"}</th>
                    <th scope="col" class="number">{"Total guesses"}</th>
                    <th scope="col" class="number">{"Per game"}</th>
                </tr>
            </thead>
            <tbody>{for (1..).zip(standings.leaders.all()).map(row)}</tbody>
        </table>
    }
}
