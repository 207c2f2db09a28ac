//! Messages that stand in the page, beside what they are about.

use yew::prelude::*;

use super::{Icon, button};
use crate::{
    browser::page,
    games::common::job::{Job, Status, WorkerError},
    ui::hooks::JobHandle,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Info,
    Success,
    Warning,
    Error,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub tone: Tone,
    pub children: Html,
}

#[component]
pub fn Message(props: &Props) -> Html {
    let (class, icon, role) = match props.tone {
        Tone::Info => ("message", Icon::INFO, "status"),
        Tone::Success => ("message success", Icon::CHECK, "status"),
        Tone::Warning => ("message warning", Icon::WARNING, "status"),
        Tone::Error => ("message error", Icon::WARNING, "alert"),
    };
    html! { <div {class} {role}>{icon.view()}<div>{props.children.clone()}</div></div> }
}

#[derive(PartialEq, Properties)]
pub struct InViewProps {
    pub children: Html,
}

/// For an answer that may appear off the screen: it scrolls into view when it is first shown.
#[component]
pub fn InView(props: &InViewProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| node.cast().into_iter().for_each(page::bring_into_view));
    html! { <div ref={node} class="stack in-view">{props.children.clone()}</div> }
}

/// What went wrong, and a button to try again.
pub fn failure(why: &str, retry: Callback<()>) -> Html {
    html! {
        <Message tone={Tone::Error}><p>{why}</p>{button("small", None, "Try again", retry)}</Message>
    }
}

#[derive(PartialEq, Properties)]
pub struct BusyProps {
    pub label: AttrValue,
    /// From 0 to 100, when it is known.
    #[prop_or_default]
    pub percent: Option<u8>,
    #[prop_or_default]
    pub oncancel: Option<Callback<()>>,
}

/// Work under way, with a way to stop it.
#[component]
pub fn Busy(props: &BusyProps) -> Html {
    let style = props.percent.map(|percent| format!("--done:{percent}%"));
    let now = props.percent.map(|percent| percent.to_string());
    html! {
        <div class="busy">
            <span role="status">{&props.label}</span>
            <div
                class="meter"
                role="progressbar"
                aria-label={&props.label}
                aria-valuenow={now}
                {style}
            />
            if let Some(cancel) = &props.oncancel {
                <button type="button" class="button" onclick={cancel.reform(|_| ())}>
                    {"Cancel"}
                </button>
            }
        </div>
    }
}

/// A job's progress with its Cancel button, or why it failed. Otherwise nothing.
pub fn job_status<J: Job>(job: &JobHandle<J>, label: &'static str) -> Html {
    match job.status() {
        Status::Working(percent) => html! { <Busy {label} {percent} oncancel={job.on_cancel()} /> },
        Status::Refused(why) => html! { <Message tone={Tone::Error}>{why}</Message> },
        Status::Lost => failure(&WorkerError.to_string(), job.on_retry()),
        Status::NotStarted | Status::Done | Status::Cancelled => Html::default(),
    }
}

/// Like [`job_status`], for a job that mostly ends before anyone needs telling that it began.
pub fn brief_status<J: Job>(job: &JobHandle<J>, label: &'static str) -> Html {
    let status = job_status(job, label);
    if job.is_busy() {
        html! { <div class="brief">{status}</div> }
    } else {
        status
    }
}
