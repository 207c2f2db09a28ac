//! One request to the coach's worker, from its first estimate to its last proof.

use std::rc::Rc;

use veranda::{
    browser::simd,
    games::{
        common::job::{Status, WorkerError},
        wordle::{
            Row, Rules, WordChoice,
            coach::{Request, Task, Update},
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
    /// Progress with its Cancel button, or why there is none.
    pub status: Html,
}

impl Work {
    pub fn finding(&self) -> Option<&Update> {
        (*self.finding).as_ref()
    }
}

/// Works on a task until the question changes or the component goes.
#[hook]
pub(super) fn use_coach(words: &Rc<WordChoice>, rules: Rules, rows: &[Row], task: Task) -> Work {
    let can_run = *use_memo((), |()| simd::is_supported());
    let (words, rows) = ((**words).clone(), rows.to_vec());
    let request = Request { words, dictionary: None, rules, rows, task };
    let (finding, job) = use_findings(can_run.then_some(request), |finding, _, update| {
        if !matches!(update, Update::Done | Update::Failed(_)) {
            *finding = Some(update);
        }
    });
    let status = if can_run { status(&job, Option::is_some(&finding)) } else { unsupported() };
    Work { finding, status }
}

fn status(job: &JobHandle<Request>, has_finding: bool) -> Html {
    let failed = |why: &str| html! { <div data-focus="">{failure(why, job.on_retry())}</div> };
    match job.status() {
        Status::NotStarted | Status::Done => Html::default(),
        Status::Working(percent) => html! {
            <Busy
                key={u8::from(has_finding)}
                label={if has_finding { "Proving…" } else { "Thinking…" }}
                percent={has_finding.then_some(percent.unwrap_or(0))}
                oncancel={job.on_cancel()}
            />
        },
        Status::Cancelled => html! {
            <div class="cluster" data-focus="">
                <span class="hint" role="status">{"Stopped before every proof was done."}</span>
                {button("small", None, "Prove again", job.on_retry())}
            </div>
        },
        Status::Refused(why) => failed(&why),
        Status::Lost => failed(&WorkerError.to_string()),
    }
}

fn unsupported() -> Html {
    html! {
        <Message tone={Tone::Warning}>
            {"The coach cannot run in this browser, which lacks WebAssembly SIMD. Every game \
              still works, and a newer browser will run the coach too."}
        </Message>
    }
}
