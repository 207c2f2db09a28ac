//! The boards of the words on show, and the coach's review of each.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{self, simd, word_lists},
    games::{
        circle::{Circle, Contest, Entry, Event, Review},
        common::{job::Status, text::count},
        wordle::{
            BoardView, Daily, WordChoice, circle,
            coach::{Request, Task, Update, Verdict},
        },
    },
    ui::{
        hooks::{ShelfHandle, use_findings, use_value},
        widgets::job_status,
    },
};

/// The board of a word's entry, once the word lists have come.
#[hook]
pub fn use_board(entry: &Entry) -> Option<Rc<BoardView>> {
    let (board, set) = use_value(None::<(Entry, Rc<BoardView>)>);
    use_effect_with(entry.clone(), |entry| {
        let (entry, Contest::Word(language)) = (entry.clone(), entry.contest) else { return };
        let daily = Daily { date: entry.date, language };
        browser::spawn(async move {
            let replayed =
                word_lists::with(|library| circle::replay(daily, &entry.moves, library)).await;
            set.emit(replayed.ok().flatten().map(|(board, _)| (entry, board.into())));
        });
    });
    board.filter(|it| it.0 == *entry).map(|it| it.1)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: Entry,
    /// How many wait for a review, with this one.
    pub waiting: usize,
}

/// Each browser asks its own coach, so a link cannot claim any skill.
#[component]
pub fn Reviewing(Props { entry, waiting }: &Props) -> Html {
    let (board, can_run) = (use_board(entry), *use_memo((), |()| simd::is_supported()));
    let request = board.filter(|_| can_run).map(|board| Request {
        words: WordChoice::built_in(board.language, board.length),
        dictionary: None,
        rules: board.rules,
        rows: board.rows.clone(),
        task: Task::Review,
    });
    let is_asked = request.is_some();
    let (review, job) = use_findings(request, |review: &mut Option<Review>, _, update| {
        if let Update::Review(verdicts) = update {
            let mean = |score| Verdict::mean(&verdicts, score).map(|mean| mean as u8);
            *review =
                Some(Review { skill: mean(|it| Some(it.skill())), luck: mean(Verdict::luck) });
        }
    });
    let done = review.filter(|_| is_asked && job.status() == Status::Done);
    use_effect_with(done.map(|review| Event::review(entry, review)), |event| {
        if let Some(event) = event {
            ShelfHandle::run(|shelf, now| {
                Circle::add_events(shelf, std::slice::from_ref(event), now)
            });
        }
    });
    html! {
        if !can_run {
            <p class="hint">{"Skill and luck need a newer browser."}</p>
        } else if job.has_failed() {
            {job_status(&job, "")}
        } else {
            <p class="hint">{format!("The coach has {} still to review.", count(*waiting, "game"))}</p>
        }
    }
}
