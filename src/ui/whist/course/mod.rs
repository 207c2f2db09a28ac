//! The lessons: a list, and for each its convention and its endings.

mod ending;

use veranda::{
    browser::page,
    games::whist::course::{LESSONS, Lesson, Progress},
    ui::{
        hooks::{ShelfHandle, use_record, use_route, use_value},
        widgets::{Icon, button},
    },
};
use yew::prelude::*;

use self::ending::Ending;
use crate::routes::{COURSE, TABLE};

#[component]
pub fn Course() -> Html {
    let (route, progress) = (use_route(), use_record::<Progress>());
    let place = LESSONS.iter().position(|lesson| Some(lesson.name) == route.param("lesson"));
    use_effect_with(place, |_| page::scroll_to_top());
    if let Some(place) = place {
        return html! { <Study key={place} {place} /> };
    }
    let row = |lesson: &Lesson| {
        let solved = Lesson::ENDINGS - progress.unsolved(lesson).len();
        html! {
            <li>
                <a href={address(lesson)}>{lesson.title}</a>
                <span class="hint">
                    {(solved == Lesson::ENDINGS).then(|| Icon::CHECK.view())}
                    {format!("{solved} of {} solved", Lesson::ENDINGS)}
                </span>
            </li>
        }
    };
    html! {
        <section class="panel stack whist-column">
            <h2>{"Lessons"}</h2>
            <p>{"One convention each, with three short endings in which it wins a trick."}</p>
            <ol class="whist-lessons" data-focus="">{for LESSONS.iter().map(row)}</ol>
            <div class="cluster centre"><a class="button" href={TABLE}>{"Back to the table"}</a></div>
        </section>
    }
}

fn address(lesson: &Lesson) -> String {
    format!("{COURSE}?lesson={}", lesson.name)
}

#[derive(PartialEq, Properties)]
struct Props {
    place: usize,
}

#[component]
fn Study(&Props { place }: &Props) -> Html {
    let (lesson, progress) = (&LESSONS[place], use_record::<Progress>());
    let (number, go) = use_value(progress.unsolved(lesson).first().copied().unwrap_or(0));
    let onsolved = move |()| {
        ShelfHandle::run(|shelf, now| shelf.count(&Progress::result(lesson, number), now));
    };
    let onward = match LESSONS.get(place + 1) {
        _ if number + 1 < Lesson::ENDINGS => {
            button("primary once", None, "Next ending", go.reform(move |()| number + 1))
        }
        Some(next) => html! { <a class="button primary" href={address(next)}>{"Next lesson"}</a> },
        None => html! { <a class="button primary" href={TABLE}>{"Play a hand"}</a> },
    };
    html! {
        <div class="stack whist-column">
            <a href={COURSE}>{"All lessons"}</a>
            <h2>{lesson.title}</h2>
            <p>{lesson.text}</p>
            <Ending
                key={number}
                title={format!("Ending {} of {}", number + 1, Lesson::ENDINGS)}
                position={lesson.position(number)}
                {onsolved}
                {onward}
            />
        </div>
    }
}
