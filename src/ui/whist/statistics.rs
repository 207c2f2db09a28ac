//! The record against each level of opponent, the daily deal's streak, and accuracy over time.

use veranda::{
    games::{
        common::Date,
        whist::{
            Level, Stats,
            coach::{Accuracy, Tally},
        },
    },
    ui::{
        hooks::{use_record, use_today},
        widgets::{Bar, bar_chart, figures},
    },
};
use yew::prelude::*;

const DAYS_SHOWN: usize = 10;

#[component]
pub fn Statistics() -> Html {
    let (stats, today) = (use_record::<Stats>(), use_today());
    let reviewed = use_record::<Accuracy>();
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".to_owned());
    let row = |level: Level| {
        let record = stats.against(level);
        html! {
            <tr>
                <th scope="row">{level.name()}</th>
                <td class="number">{format!("{} of {}", record.rubbers_won, record.rubbers)}</td>
                <td class="number">{format!("{} of {}", record.games_won, record.games)}</td>
                <td class="number">{format!("{} of {}", record.hands_won, record.hands)}</td>
                <td class="number">{or_dash(record.mean_tricks())}</td>
            </tr>
        }
    };
    let streak = stats.streak(today);
    html! {
        <>
            <table class="table">
                <thead>
                    <tr>
                        <th>{"Against"}</th>
                        for heading in ["Rubbers won", "Games won", "Hands won", "Tricks a hand"] {
                            <th class="number">{heading}</th>
                        }
                    </tr>
                </thead>
                <tbody>{for Level::ALL.map(row)}</tbody>
            </table>
            <h3>{"Daily deal"}</h3>
            {figures(&[
                ("Played", stats.dailies_played().to_string()),
                ("Streak", streak.current.to_string()),
                ("Longest streak", streak.longest.to_string()),
                ("Tricks today", or_dash(stats.daily(today).map(|tricks| tricks.to_string()))),
            ])}
            <p class="hint">
                {"Games and daily deals count when you play against two bots, under the stronger \
                  one’s level. If you change them, the weakest pair that you met counts."}
            </p>
            <h3>{"Accuracy"}</h3>
            {accuracy(&reviewed)}
        </>
    }
}

fn accuracy(record: &Accuracy) -> Html {
    let (total, days) = (record.total(), record.by_day());
    let Some(percent) = total.accuracy() else {
        return html! { <p class="hint">{"Review a hand, and your accuracy appears here."}</p> };
    };
    let bar = |(place, (date, tally)): (usize, &(Date, Tally))| Bar {
        label: date.in_words(),
        count: tally.accuracy().unwrap_or_default(),
        latest: place + 1 == days.len(),
    };
    let shown = days.iter().enumerate().skip(days.len().saturating_sub(DAYS_SHOWN));
    html! {
        <>
            {figures(&[
                ("Hands reviewed", record.hands().to_string()),
                ("Accuracy", format!("{percent}%")),
                ("Mistakes", total.mistakes.to_string()),
                ("Tricks they cost", total.cost.to_string()),
            ])}
            {bar_chart("Accuracy by day, in percent", &Vec::from_iter(shown.map(bar)))}
            <p class="hint">{"Of the cards at which you had a choice, the share that were no mistake."}</p>
        </>
    }
}
