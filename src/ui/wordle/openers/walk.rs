//! An opener's strategy, one reply at a time.

use std::rc::Rc;

use veranda::{
    games::{
        common::job::Status,
        wordle::{
            Marks, Word,
            openers::{Question, Reply, Request, Strategy, Subject, Task},
        },
    },
    ui::{
        hooks::use_findings,
        widgets::{Icon, Message, Tone, button, download, job_status},
    },
};
use yew::prelude::*;

use super::{
    place::{route, walk_route},
    step::Step,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    pub question: Rc<Question>,
    pub opener: Word,
    pub replies: Vec<Marks>,
}

#[component]
pub fn Walk(Props { subject, question, opener, replies }: &Props) -> Html {
    let opener = *opener;
    let request = Request { question: question.clone(), task: Task::Strategy(opener) };
    let (strategy, job) = use_findings(Some(request), |found: &mut Strategy, _, reply| {
        if let Reply::Strategy(strategy) = reply {
            *found = strategy;
        }
    });
    let link = |replies: &[Marks]| walk_route(subject, opener, replies);
    let save = {
        let name = format!("strategy-{}.txt", opener.to_string().to_lowercase());
        let strategy = strategy.clone();
        Callback::from(move |()| download(&name, "text/plain", strategy.text()))
    };
    let back = |href: String, label: &str| {
        html! { <a class="button small quiet once" {href}>{Icon::LEFT.view()}{label}</a> }
    };
    let body = match (job.status(), strategy.after(replies)) {
        (Status::Done, Some(fork)) => html! {
            <Step key={link(replies)} subject={subject.clone()} {fork} />
        },
        (Status::Done, None) => html! {
            <Message tone={Tone::Warning}>{"No answer on the list gives those replies."}</Message>
        },
        (Status::Cancelled, _) => button("primary", None, "Work out the strategy", job.on_retry()),
        _ => job_status(&job, "Working out the strategy…"),
    };
    html! {
        <>
            <div class="openers-bar" data-focus="">
                if let Some((_, before)) = replies.split_last() {
                    {back(link(before), "Back")}
                } else {
                    {back(route(subject), "Top ten")}
                }
                if job.status() == Status::Done {
                    {button("small once", Some(Icon::DOWNLOAD), "Download strategy", save)}
                }
            </div>
            <>{body}</>
        </>
    }
}
