//! One day's results, side by side.

use yew::prelude::*;

use super::boards::Board;
use crate::{
    games::{
        circle::{Bundle, Circle, Contest, Review, Standing, Table},
        common::{
            Date,
            text::{count, listed},
        },
        wordle::{Daily, circle::is_for_the_coach, player::Slot},
    },
    ui::letters::routes::route_of,
};

/// `has_finished` says that the player knows that day's answer.
pub fn view(
    circle: &Circle,
    table: &Table,
    (contest, date): (Contest, Date),
    has_finished: bool,
    has_lists: bool,
    today: Date,
) -> Html {
    let (played, waiting): (Vec<&Standing>, Vec<_>) =
        table.0.iter().partition(|it| !it.results.is_empty());
    let (yours, others): (Vec<&Standing>, Vec<_>) =
        played.into_iter().partition(|it| it.player.is_you);
    let waiting: Vec<String> =
        waiting.iter().filter(|it| !it.player.is_you).map(|it| it.player.title.clone()).collect();
    let best = table.0.first().map(|first| first.points).filter(|_| yours.len() + others.len() > 1);
    let card = |it: &&Standing| card(circle, it, has_finished, has_lists, best == Some(it.points));
    let play = match contest {
        Contest::Word(language) if date <= today => {
            Some(route_of(&Slot::Daily(Daily { date, language })))
        }
        _ => (date == today).then(|| contest.route()),
    };
    html! {
        <>
            if let Some(href) = play.filter(|_| !has_finished) {
                <div class="cluster centre">
                    <a class="button primary" {href}>
                        {format!("Play {} {}", if date == today { "today’s" } else { "that day’s" }, contest.name())}
                    </a>
                    if contest.language().is_some() && !others.is_empty() {
                        <p class="hint">{"The letters stay hidden until you have finished it."}</p>
                    }
                </div>
            }
            <ul class="circle-cards" aria-label="Results">{for yours.iter().chain(&others).map(card)}</ul>
            if !waiting.is_empty() {
                <p class="hint">{format!("No result from {}.", listed(&waiting))}</p>
            }
        </>
    }
}

fn card(
    circle: &Circle,
    standing: &Standing,
    shows_letters: bool,
    has_lists: bool,
    is_best: bool,
) -> Html {
    let (Standing { player, results, review: Review { skill, luck }, .. }, key) =
        (standing, standing.player.ids[0].0);
    let Some(result) = results.first() else { return Html::default() };
    let rival = circle
        .person(player.ids[0])
        .filter(|_| !player.is_you && result.entry.contest == Contest::Deal);
    let rival =
        rival.map(|person| Bundle(vec![(person.clone(), vec![result.entry.clone()])]).token());
    html! {
        <li {key} class={is_best.then_some("best")}>
            <h3><bdi>{&player.title}</bdi>if player.is_you && player.name.is_some() { {" (you)"} }</h3>
            <p><b>{result.in_words()}</b>{" · "}{count(result.score.points.into(), "point")}</p>
            if result.entry.contest.language().is_some() {
                <Board entry={result.entry.clone()} {shows_letters} {has_lists} />
            }
            if is_for_the_coach(result) {
                // The marks take the place of the dots, and do not push them about.
                <p key={u8::from(skill.is_some())} class="hint">
                    {skill.map_or("Skill …".to_owned(), |skill| format!("Skill {skill}"))}
                    {luck.map(|luck| format!(" · Luck {luck}"))}
                </p>
            }
            if let Some(token) = rival {
                <a href={format!("#/whist?rival={token}")}>
                    {if shows_letters { "Compare card by card" } else { "Play it and compare" }}
                </a>
            }
        </li>
    }
}
