//! The player's record.

use veranda::{
    games::{
        common::text::count,
        wordle::{
            Strictness,
            player::{Best, Category, Stats, Tally},
        },
    },
    ui::{
        hooks::{use_record, use_today, use_value},
        widgets::{Bar, bar_chart, figures, select},
    },
};
use yew::prelude::*;

/// The chart always has the bars of a usual game.
const USUAL_BARS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub category: Category,
    /// The score of the game on show.
    #[prop_or_default]
    pub latest: Option<usize>,
}

/// Any mode's record, starting at `category`.
#[component]
pub fn AllRecords(props: &Props) -> Html {
    let (stats, (category, choose)) = (use_record::<Stats>(), use_value(props.category));
    let others = stats.categories().filter(|category| *category != props.category);
    let modes: Vec<_> = [props.category].into_iter().chain(others).map(|c| (c, c.name())).collect();
    html! {
        <div class="stack">
            {select("Mode", &modes, category, choose)}
            <Record {category} />
        </div>
    }
}

#[component]
pub fn Record(props: &Props) -> Html {
    let tally = use_record::<Stats>().tally(props.category, use_today());
    let bar = |guesses: usize| Bar {
        label: format!("{guesses}{}", if guesses == Tally::LAST_BAR { "+" } else { "" }),
        count: tally.wins.get(guesses - 1).copied().unwrap_or(0),
        latest: props.latest.is_some_and(|score| score.min(Tally::LAST_BAR) == guesses),
    };
    let bars: Vec<Bar> = (1..=tally.wins.len().max(USUAL_BARS)).map(bar).collect();
    let calls = format!("{} of {}", tally.right_calls, tally.calls);
    html! {
        <>
            {figures(&[
                ("Played", tally.played.to_string()),
                ("Won", tally.won().to_string()),
                ("Win rate", format!("{}%", tally.percent_won())),
                ("Streak", tally.streak.to_string()),
                ("Longest streak", tally.longest_streak.to_string()),
            ])}
            if tally.won() == 0 {
                <p class="hint">{"Your wins and best scores will appear here."}</p>
            } else {
                {bar_chart("Wins by number of guesses", &bars)}
            }
            if !tally.best.is_empty() {
                <table class="table">
                    <caption>{"Best scores"}</caption>
                    <tbody>{for tally.best.iter().map(best_score)}</tbody>
                </table>
            }
            if tally.calls > 0 {
                <p class="hint">{"Right calls on the host: "}{calls}{"."}</p>
            }
            if tally.hinted > 0 {
                <p class="hint">{count(tally.hinted as usize, "game")}{" played with hints."}</p>
            }
        </>
    }
}

fn best_score(best: &Best) -> Html {
    let level = (best.strictness != Strictness::Normal).then(|| best.strictness.name());
    html! {
        <tr>
            <th scope="row">{count(best.guesses as usize, "guess")}</th>
            <td>{level}</td>
            <td class="number">{best.date.in_words()}</td>
        </tr>
    }
}
