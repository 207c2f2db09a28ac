//! The coach's review of the words on show.

use std::rc::Rc;

use yew::prelude::*;

use super::boards::board_of;
use crate::{
    browser::simd,
    games::{
        circle::{Circle, Entry, Event, Review},
        common::{job::Status, text::count},
        wordle::{
            WordChoice,
            coach::{Request, Task, Update, Verdict},
        },
    },
    ui::{
        hooks::{ShelfHandle, use_findings},
        widgets::job_status,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub circle: Rc<Circle>,
    /// The words on show that have no review yet.
    pub waiting: Vec<Entry>,
    pub has_lists: bool,
}

/// Each browser asks its own coach, so a link cannot claim any skill.
#[component]
pub fn Reviewing(Props { circle, waiting, has_lists }: &Props) -> Html {
    let can_run = *use_memo((), |()| simd::is_supported());
    // A review that has begun is finished whatever is on show, since stopping it costs the worker.
    let current = use_mut_ref(|| None::<(Entry, Request)>);
    let begun = current.take().filter(|(entry, _)| circle.review(entry).is_none());
    let next = || waiting.iter().find_map(|entry| Some((entry.clone(), request(entry)?)));
    current.replace(begun.or_else(|| (can_run && *has_lists).then(next)?));
    let (entry, request) = current.borrow().clone().unzip();
    let (review, job) = use_findings(request, |review: &mut Option<Review>, _, update| {
        if let Update::Review(verdicts) = update {
            let mean = |score| Verdict::mean(&verdicts, score).map(|mean| mean as u8);
            *review =
                Some(Review { skill: mean(|it| Some(it.skill())), luck: mean(Verdict::luck) });
        }
    });
    let done = entry.zip(*review).filter(|_| job.status() == Status::Done);
    use_effect_with(done.map(|(entry, review)| Event::review(&entry, review)), |event| {
        if let Some(event) = event {
            ShelfHandle::run(|shelf, now| {
                Circle::add_events(shelf, std::slice::from_ref(event), now)
            });
        }
    });
    let news = match waiting.len() {
        0 => "The coach marks skill and luck.".to_owned(),
        _ if !can_run => "Skill and luck need a newer browser.".to_owned(),
        games => format!("The coach has {} still to review.", count(games, "game")),
    };
    html! {
        if job.has_failed() {
            {job_status(&job, "")}
        } else {
            <p class="hint">{news}</p>
        }
    }
}

fn request(entry: &Entry) -> Option<Request> {
    let board = board_of(entry)?;
    Some(Request {
        words: WordChoice::built_in(board.language, board.length),
        dictionary: None,
        rules: board.rules,
        rows: board.rows,
        task: Task::Review,
    })
}
