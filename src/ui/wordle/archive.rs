//! A calendar of the daily words so far.

use veranda::{
    games::{
        common::{Date, Stage, shelf::Kind},
        wordle::{
            Daily,
            player::{Played, Slot, Stats},
            word_list::Schedule,
        },
    },
    ui::{
        hooks::{use_record, use_shelf, use_today, use_value},
        widgets::{Icon, IconButton},
    },
};
use yew::prelude::*;

use crate::routes::route_of;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The day on show, whose month opens first.
    pub daily: Daily,
    pub onpick: Callback<()>,
}

#[component]
pub fn Archive(props: &Props) -> Html {
    let (stats, today) = (use_record::<Stats>(), use_today());
    let under_way = use_shelf((), |shelf| {
        let boards = shelf.items(&[Kind::of::<Played>()]).into_iter();
        Vec::from_iter(boards.filter(|it| it.stage() == Stage::UnderWay).map(|it| it.id.clone()))
    });
    let (first, show) = use_value(props.daily.date.first_of_month());
    let next = first.plus_days(31).first_of_month();
    let turn_to = |month: Date| show.reform(move |_| month);
    let day = |date: Date| {
        let number = date.parts().2;
        let style = (number == 1).then(|| format!("grid-column:{}", date.weekday() + 1));
        if date > today || date < Schedule::FIRST_DAY {
            return html! { <span {style} aria-hidden="true">{number}</span> };
        }
        let daily = Daily { date, ..props.daily };
        let begun = under_way.contains(&daily.id());
        let (class, sign, result) = match stats.day(daily).map(|day| day.guesses) {
            Some(Some(guesses)) => ("won", format!("{guesses}/6"), format!("won in {guesses}")),
            Some(None) => ("lost", "X/6".to_owned(), "lost".to_owned()),
            None if begun => ("begun", "…".to_owned(), "under way".to_owned()),
            None => ("", String::new(), "not played".to_owned()),
        };
        html! {
            <a
                href={route_of(&Slot::Daily(daily))}
                aria-label={format!("{}, {result}", date.in_words())}
                aria-current={(date == today).then_some("date")}
                onclick={props.onpick.reform(|_| ())}
                {class}
                {style}
            >
                {number}<small>{sign}</small>
            </a>
        }
    };
    html! {
        <>
            <div class="wordle-month" data-focus="">
                <IconButton
                    icon={Icon::LEFT}
                    label="Previous month"
                    disabled={first <= Schedule::FIRST_DAY}
                    onclick={turn_to(first.plus_days(-1).first_of_month())}
                />
                <h3 aria-live="polite">{first.month_in_words()}</h3>
                <IconButton
                    icon={Icon::RIGHT}
                    label="Next month"
                    disabled={next > today}
                    onclick={turn_to(next)}
                />
            </div>
            <div class="wordle-calendar">
                {for "MTWTFSS".chars().map(|name| html! { <b aria-hidden="true">{name}</b> })}
                {for (0..next.days_since(first)).map(|offset| day(first.plus_days(offset)))}
            </div>
            <p class="hint">{"Past words count in your record, but not towards your streak."}</p>
        </>
    }
}
