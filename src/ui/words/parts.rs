//! Small pieces that several views share.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    browser::page,
    games::{
        common::text::grouped,
        word_search::{Grid, Preferences},
    },
    ui::{
        hooks::{use_interval, use_latest, use_stored},
        widgets::{Icon, Message, TextField, Tone},
    },
};

pub fn button(class: &'static str, icon: Option<Icon>, label: &str, onclick: Callback<()>) -> Html {
    html! {
        <button type="button" class={classes!("button", class)} onclick={onclick.reform(|_| ())}>
            {icon.map(Icon::view)}{label}
        </button>
    }
}

/// The puzzle's title and a line about it, over the board.
pub fn heading(title: &str, about: &str, aside: Html) -> Html {
    html! {
        <div class="words-heading">
            <h2 dir="auto">{title}</h2>
            <p class="hint">{about}</p>
            {aside}
        </div>
    }
}

pub fn size_of(grid: &Grid) -> String {
    format!("{} × {}", grouped(grid.width() as u64), grouped(grid.height() as u64))
}

pub fn notice_list(tone: Tone, notices: &[String]) -> Html {
    html! {
        if !notices.is_empty() {
            <Message {tone}>
                <div class="words-notices" tabindex="0">
                    {for notices.iter().map(|notice| html! { <p>{notice}</p> })}
                </div>
            </Message>
        }
    }
}

/// `4:05`
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Calls `tick` each second while `running` and in sight. Gives the timer, if it is switched on.
#[hook]
pub fn use_timer(seconds: u32, running: bool, tick: Callback<()>) -> Html {
    let is_shown = use_stored::<Preferences>().timer;
    let count_second = move |()| {
        if !gloo::utils::document().hidden() && page::top_dialog().is_none() {
            tick.emit(());
        }
    };
    use_interval(running.then_some(1000), count_second.into());
    html! { if is_shown { <span class="words-timer" role="timer">{minutes(seconds)}</span> } }
}

/// Calls `settled` once `value` has stopped changing: when typing pauses.
#[hook]
pub fn use_pause<T: PartialEq + 'static>(value: T, settled: Callback<()>) {
    let settled = use_latest(settled);
    use_effect_with(value, move |_| {
        let timeout = Timeout::new(250, move || settled.emit(()));
        move || drop(timeout)
    });
}

#[derive(PartialEq, Properties)]
pub struct WordFieldProps {
    pub onplay: Callback<String>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
}

#[component]
pub fn WordField(props: &WordFieldProps) -> Html {
    let text = use_state(String::new);
    let play = Callback::from({
        let (text, onplay) = (text.setter(), props.onplay.clone());
        move |typed: String| {
            text.set(String::new());
            if !typed.trim().is_empty() {
                onplay.emit(typed);
            }
        }
    });
    let (typed, set_text) = ((*text).clone(), text.setter());
    html! {
        <TextField
            label="Word"
            value={typed.clone()}
            oninput={move |typed| set_text.set(typed)}
            onenter={play.clone()}
            hint={props.hint.clone()}
            capitals=true
        >
            {button("primary", None, "Play", play.reform(move |()| typed.clone()))}
        </TextField>
    }
}

#[derive(PartialEq, Properties)]
pub struct LongListProps {
    pub class: &'static str,
    pub length: usize,
    pub item: Callback<usize, Html>,
}

/// A list that draws its items a batch at a time, as there may be tens of thousands.
#[component]
pub fn LongList(props: &LongListProps) -> Html {
    const BATCH: usize = 200;
    let limit = use_state(|| BATCH);
    let (shown, set_limit) = (props.length.min(*limit), limit.setter());
    let more = Callback::from(move |()| set_limit.set(2 * shown));
    let label = format!("Show more ({} left)", grouped((props.length - shown) as u64));
    html! {
        <>
            <ul class={props.class}>{for (0..shown).map(|index| props.item.emit(index))}</ul>
            if shown < props.length {
                {button("quiet small", None, &label, more)}
            }
        </>
    }
}
