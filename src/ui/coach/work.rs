//! One request to the coach's worker, from its first estimate to its last proof.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{simd, worker::WorkerError},
    games::{
        coach::{Request, Task, Update},
        wordle::{Row, Rules, WordChoice},
    },
    ui::{
        hooks::use_worker,
        widgets::{Busy, Message, Tone, button, failure},
    },
};

#[derive(Clone, PartialEq)]
enum Status {
    Working(u8),
    Done,
    Stopped,
    Failed(String),
    Unsupported,
}

/// What has come back about one request.
struct State {
    /// Counts the requests.
    serial: u32,
    status: Status,
    finding: Option<Rc<Update>>,
}

impl State {
    fn new(serial: u32) -> Self {
        let status = if simd::is_supported() { Status::Working(0) } else { Status::Unsupported };
        Self { serial, status, finding: None }
    }

    fn take(&mut self, update: Result<Update, WorkerError>) {
        match update {
            Ok(Update::Progress(percent)) => self.status = Status::Working(percent),
            Ok(Update::Done) => self.status = Status::Done,
            Ok(Update::Failed(message)) => self.status = Status::Failed(message),
            Ok(finding) => self.finding = Some(Rc::new(finding)),
            Err(error) => self.status = Status::Failed(error.to_string()),
        }
    }
}

pub(super) struct Work {
    finding: Option<Rc<Update>>,
    /// Progress with its Cancel button, or why there is none.
    pub status: Html,
}

impl Work {
    pub fn finding(&self) -> Option<&Update> {
        self.finding.as_deref()
    }
}

/// Works on a task until the question changes or the component goes. What it gives is never about
/// an earlier question.
#[hook]
pub(super) fn use_coach(words: &Rc<WordChoice>, rules: Rules, rows: &[Row], task: Task) -> Work {
    let state = use_mut_ref(|| State::new(0));
    let redraw = use_force_update();
    let worker = use_worker::<Request, Update>("coach", {
        let (state, redraw) = (state.clone(), redraw.clone());
        Callback::from(move |update| {
            state.borrow_mut().take(update);
            redraw.force_update();
        })
    });
    let attempt = use_state(|| 0_u32);
    let question = (words.clone(), rules, rows.to_vec(), task, *attempt);
    let request = use_memo(question, |(words, rules, rows, task, _)| {
        let mut state = state.borrow_mut();
        // A busy worker reads no message, so it is replaced. An idle one keeps its lists.
        if matches!(state.status, Status::Working(_)) {
            worker.cancel();
        }
        *state = State::new(state.serial + 1);
        let (words, rules, rows) = ((**words).clone(), *rules, rows.clone());
        Request { words, dictionary: None, rules, rows, task: *task }
    });
    let (serial, supported) = (state.borrow().serial, state.borrow().status != Status::Unsupported);
    use_effect_with(serial, {
        let worker = worker.clone();
        move |_| {
            if supported {
                worker.send(&request);
            }
        }
    });

    let stop = Callback::from({
        let state = state.clone();
        move |()| {
            worker.cancel();
            state.borrow_mut().status = Status::Stopped;
            redraw.force_update();
        }
    });
    let again = Callback::from(move |()| attempt.set(attempt.wrapping_add(1)));
    let State { status, finding, .. } = &*state.borrow();
    Work { finding: finding.clone(), status: view(status, finding.is_some(), stop, again) }
}

fn view(status: &Status, has_finding: bool, stop: Callback<()>, again: Callback<()>) -> Html {
    match status {
        Status::Done => Html::default(),
        Status::Working(percent) => html! {
            <Busy
                key={u8::from(has_finding)}
                label={if has_finding { "Proving…" } else { "Thinking…" }}
                percent={has_finding.then_some(u32::from(*percent))}
                oncancel={stop}
            />
        },
        Status::Stopped => html! {
            <div class="cluster" data-focus="">
                <span class="hint" role="status">{"Stopped before every proof was done."}</span>
                {button("small", None, "Prove again", again)}
            </div>
        },
        Status::Failed(message) => html! { <div data-focus="">{failure(message, again)}</div> },
        Status::Unsupported => html! {
            <Message tone={Tone::Warning}>
                {"The coach cannot run in this browser, which lacks WebAssembly SIMD. Every game \
                  still works, and a newer browser will run the coach too."}
            </Message>
        },
    }
}
