//! The results of one puzzle over a day, a week or a month.

use std::rc::Rc;

use yew::prelude::*;

use super::{boards::use_word_lists, day, reviews::Reviewing, standings::Standings};
use crate::{
    games::{
        circle::{Circle, Contest, Period, Player, Span},
        common::Date,
        wordle::{Daily, circle::is_for_the_coach, player::Stats, word_list::Schedule},
    },
    ui::{
        hooks::use_record,
        widgets::{Folded, Icon, IconButton, choice, select},
    },
};

pub const EVERY_GAME: &str = "Any finished game earns at least 1 point, and a missed day earns none \
    and ends a streak. A game counts for its puzzle’s day, even if it was played later. If someone \
    plays twice, the worse game counts.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub circle: Rc<Circle>,
    pub players: Vec<Player>,
    pub contest: Contest,
    pub period: Period,
    pub today: Date,
    pub oncontest: Callback<Contest>,
    pub onspan: Callback<Span>,
    pub ondate: Callback<Date>,
}

#[component]
pub fn Results(props: &Props) -> Html {
    let Props { ref circle, contest, period, today, .. } = *props;
    let (stats, (has_lists, no_lists)) = (use_record::<Stats>(), use_word_lists(contest));
    let table = circle.table(&props.players, contest, period, today);
    let daily = contest.language().map(|language| Daily { date: period.date, language });
    let has_finished = daily.is_some_and(|daily| stats.day(daily).is_some())
        || table.yours().is_some_and(|it| !it.results.is_empty());
    let words = table.0.iter().flat_map(|it| &it.results).filter(|it| is_for_the_coach(it));
    let waiting: Vec<_> =
        words.map(|it| &it.entry).filter(|it| circle.review(it).is_none()).cloned().collect();
    let puzzles: Vec<_> =
        circle.contests().into_iter().map(|it| (it, format!("Daily {}", it.name()))).collect();
    let spans = [(Span::Day, "Day"), (Span::Week, "Week"), (Span::Month, "Month")];
    html! {
        <section class="stack" aria-label="Table">
            <div class="circle-choices">
                {select("Puzzle", &puzzles, contest, props.oncontest.clone())}
                {choice("Period", &spans, period.span, props.onspan.clone())}
            </div>
            {period_bar(period, today, &props.ondate)}
            {no_lists}
            if period.span == Span::Day {
                {day::view(circle, &table, (contest, period.date), has_finished, has_lists, today)}
            } else {
                <Standings {table} {contest} />
            }
            if daily.is_some() {
                <Reviewing {circle} {waiting} {has_lists} />
            }
            <Folded summary="How it is scored">
                <p>{contest.scoring()}</p><p>{EVERY_GAME}</p>
            </Folded>
        </section>
    }
}

fn period_bar(period: Period, today: Date, turn_to: &Callback<Date>) -> Html {
    let (before, after) = (period.first().plus_days(-1), period.last().plus_days(1));
    html! {
        <div class="wordle-month" data-focus="">
            <IconButton icon={Icon::LEFT} label="Earlier" disabled={before < Schedule::FIRST_DAY} onclick={turn_to.reform(move |_| before)} />
            <h2 aria-live="polite">{period.name(today)}</h2>
            <IconButton icon={Icon::RIGHT} label="Later" disabled={after > today} onclick={turn_to.reform(move |_| after)} />
        </div>
    }
}
