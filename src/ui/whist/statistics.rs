//! The record against each level of opponent, and the daily deal's streak.

use veranda::{
    games::whist::{Level, Stats},
    ui::{
        hooks::{use_record, use_today},
        widgets::figures,
    },
};
use yew::prelude::*;

#[component]
pub fn Statistics() -> Html {
    let (stats, today) = (use_record::<Stats>(), use_today());
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".to_owned());
    let row = |level: Level| {
        let record = stats.against(level);
        html! {
            <tr>
                <th scope="row">{level.name()}</th>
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
                        for heading in ["Games won", "Hands won", "Tricks a hand"] {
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
        </>
    }
}
