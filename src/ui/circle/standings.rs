//! The table of a week or a month, and the players head to head.

use yew::prelude::*;

use crate::{
    games::circle::{Contest, HeadToHead, Standing, Table},
    ui::{hooks::use_value, widgets::select},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub contest: Contest,
}

#[component]
pub fn Standings(Props { table, contest }: &Props) -> Html {
    let (chosen, choose) = use_value(None);
    let is_chosen = |it: &&Standing| Some(it.player.ids[0]) == chosen;
    let one = table.0.iter().find(is_chosen).or(table.yours()).or(table.0.first());
    let players: Vec<_> =
        table.0.iter().map(|it| (Some(it.player.ids[0]), &it.player.title)).collect();
    let columns = if contest.language().is_some() { 6 } else { 4 };
    let figures = |it: &Standing| {
        let [skill, luck] = [it.review.skill, it.review.luck].map(|it| it.map(|it| it.to_string()));
        let won = format!("{}/{}", it.won, it.results.len());
        let all = [
            Some(it.points.to_string()),
            Some(won),
            it.average(),
            Some(it.streak.to_string()),
            skill,
            luck,
        ];
        all.into_iter().take(columns).map(|it| it.unwrap_or_else(|| "–".to_owned())).collect()
    };
    let against = |one: &Standing, other: &Standing| {
        let HeadToHead { ahead, level, behind } = one.against(other);
        [ahead, level, behind].iter().map(u32::to_string).collect()
    };
    let headings = ["Points", "Won", contest.unit(), "Streak", "Skill", "Luck"];
    html! {
        <>
            {grid("Standings", "Player", &headings[..columns], table.0.iter().map(|it| row(it, it.missed, figures(it))).collect())}
            if let Some(one) = one.filter(|_| table.0.len() > 1) {
                {select("Head to head", &players, Some(one.player.ids[0]), choose)}
                {grid("Head to head", "Days against", &["Ahead", "Level", "Behind"], {
                    table.0.iter().filter(|it| *it != one).map(|it| row(it, 0, against(one, it))).collect()
                })}
            }
        </>
    }
}

fn grid(name: &'static str, first: &'static str, headings: &[&'static str], rows: Html) -> Html {
    html! {
        <table class="table circle-table" aria-label={name}>
            <thead>
                <tr>
                    <th scope="col">{first}</th>
                    for heading in headings {
                        <th scope="col" class="number">{*heading}</th>
                    }
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

fn row(Standing { player, .. }: &Standing, missed: usize, figures: Vec<String>) -> Html {
    html! {
        <tr aria-current={player.is_you.then_some("true")}>
            <th scope="row">
                <bdi>{&player.title}</bdi>
                if missed > 0 { {" "}<small>{format!("{missed} missed")}</small> }
            </th>
            for figure in figures {
                <td class="number">{figure}</td>
            }
        </tr>
    }
}
