//! One request to the coach's worker, from its first estimate to its last proof.

use std::rc::Rc;

use veranda::{
    browser::simd,
    games::{
        common::job::{Job, Status, WorkerError},
        wordle::{
            Row, Rules,
            coach::{Answers, Request, Task, Update, Verdict, WeightedRequest},
        },
    },
    ui::{
        hooks::{JobHandle, use_findings},
        widgets::{Busy, Message, Tone, button, failure},
    },
};
use yew::prelude::*;

pub(super) struct Work {
    finding: Rc<Option<Update>>,
    /// The finding is the last.
    is_done: bool,
    /// Progress with its Cancel button, or why there is none.
    pub status: Html,
}

impl Work {
    pub fn finding(&self) -> Option<&Update> {
        (*self.finding).as_ref()
    }

    /// A review that will not change again.
    pub fn final_review(&self) -> Option<Vec<Verdict>> {
        match self.finding() {
            Some(Update::Review(verdicts)) if self.is_done => Some(verdicts.clone()),
            _ => None,
        }
    }

    fn of<J: Job>((finding, job): (Rc<Option<Update>>, JobHandle<J>)) -> Self {
        let status = status(job.status(), finding.is_some(), job.on_cancel(), job.on_retry());
        Self { finding, is_done: job.status() == Status::Done, status }
    }
}

/// Works on a task until the question changes or the component goes.
#[hook]
pub(super) fn use_coach(answers: &Answers, rules: Rules, rows: &[Row], task: Task) -> Work {
    let (can_prove, rows) = (*use_memo((), |()| simd::is_supported()), rows.to_vec());
    let (listed, weighted) = match answers {
        &Answers::Any(language) => (None, Some(WeightedRequest { language, rules, rows, task })),
        Answers::List(words) => {
            let request = Request { words: (**words).clone(), dictionary: None, rules, rows, task };
            (can_prove.then_some(request), None)
        }
    };
    let listed = use_findings(listed, keep_latest);
    let weighted = use_findings(weighted, keep_latest);
    match answers {
        Answers::Any(_) => Work::of(weighted),
        Answers::List(_) if can_prove => Work::of(listed),
        Answers::List(_) => Work { finding: Rc::default(), is_done: false, status: unsupported() },
    }
}

fn keep_latest<J>(finding: &mut Option<Update>, _: &J, update: Update) {
    if !matches!(update, Update::Done | Update::Failed(_)) {
        *finding = Some(update);
    }
}

fn status(status: Status, has_finding: bool, oncancel: Callback<()>, retry: Callback<()>) -> Html {
    let failed = |why: &str| html! { <div data-focus="">{failure(why, retry.clone())}</div> };
    match status {
        Status::NotStarted | Status::Done => Html::default(),
        Status::Working(percent) => html! {
            <Busy
                key={u8::from(has_finding)}
                label={if has_finding { "Proving…" } else { "Thinking…" }}
                percent={has_finding.then_some(percent.unwrap_or(0))}
                {oncancel}
            />
        },
        Status::Cancelled => {
            let (note, label) = match has_finding {
                true => ("Stopped before every proof was done.", "Prove again"),
                false => ("Stopped.", "Try again"),
            };
            html! {
                <div class="cluster" data-focus="">
                    <span class="hint" role="status">{note}</span>
                    {button("small", None, label, retry)}
                </div>
            }
        }
        Status::Refused(why) => failed(&why),
        Status::Lost => failed(&WorkerError.to_string()),
    }
}

fn unsupported() -> Html {
    html! {
        <Message tone={Tone::Warning}>
            {"The coach cannot run in this browser for a game with a word list: its proofs need a newer \
              one. Every game still works, and so does the solver for any word."}
        </Message>
    }
}
