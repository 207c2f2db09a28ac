//! Skill and luck over time and by opener. It first reviews the games that it lacks.

use veranda::{
    games::{
        common::text::count,
        wordle::coach::{Averages, Reviewed, SkillRecord, Task, Unreviewed, Verdict},
    },
    ui::{
        hooks::{ShelfHandle, use_record, use_shelf},
        widgets::figures,
    },
};
use yew::prelude::*;

use super::{parts, practice::Practice, work::use_coach};

/// So many of the latest games are drawn, and so many make up the recent skill.
const DRAWN: usize = 30;
const RECENT: usize = 10;

const OPENERS: usize = 8;

#[component]
pub fn SkillAndLuck() -> Html {
    let (record, waiting) = (use_record::<SkillRecord>(), use_shelf((), Unreviewed::on));
    let games = record.games();
    let latest = |count: usize| &games[games.len().saturating_sub(count)..];
    let (all, recent) = (Averages::of(games), Averages::of(latest(RECENT)));
    html! {
        <section class="stack coach-record" aria-label="Skill and luck">
            <h3>{"Skill and luck"}</h3>
            if let Some(game) = waiting.first() {
                <p class="hint">{count(waiting.len(), "game")}{" still to review."}</p>
                <Reviewing game={game.clone()} />
            }
            if games.is_empty() {
                <p class="hint">
                    {"Finish a five-letter game without hints, or enter one in the solver, and the \
                      coach will keep score here."}
                </p>
            } else {
                {figures(&[
                    ("Reviewed", all.games.to_string()),
                    ("Skill", shown(all.skill)),
                    ("Skill in the last 10", shown(recent.skill)),
                    ("Luck", shown(all.luck)),
                ])}
                {chart(latest(DRAWN))}
                {openers(&record)}
                <Practice />
            }
        </section>
    }
}

/// Adds a finished review to the record.
pub(super) fn keep(game: &Unreviewed, verdicts: &[Verdict]) {
    ShelfHandle::run(|shelf, now| shelf.count(&game.outcome(verdicts), now));
}

#[derive(PartialEq, Properties)]
struct ReviewingProps {
    game: Unreviewed,
}

#[component]
fn Reviewing(ReviewingProps { game }: &ReviewingProps) -> Html {
    let work = use_coach(&game.answers, game.rules, &game.rows, Task::Review);
    use_effect_with((game.clone(), work.final_review()), |(game, verdicts)| {
        verdicts.iter().for_each(|verdicts| keep(game, verdicts));
    });
    work.status
}

fn shown(score: Option<usize>) -> String {
    score.map_or("–".to_owned(), |score| score.to_string())
}

fn chart(games: &[Reviewed]) -> Html {
    let line = |class: &'static str, name: &str, score: fn(&Reviewed) -> Option<u8>| {
        let (mut points, mut dots, mut label) = (String::new(), String::new(), format!("{name}:"));
        for (index, score) in games.iter().enumerate().filter_map(|(at, it)| Some((at, score(it)?)))
        {
            let (x, y) = (24 + (552 * index + 276) / (2 * games.len()), 106 - score.min(100));
            points += &format!("{x},{y} ");
            dots += &format!("M{x} {y}h0");
            label += &format!(" {score}");
        }
        (html! { <g {class}><polyline {points} /><path d={dots} /></g> }, label)
    };
    let (skill, luck) =
        (line("skill", "Skill", |it| Some(it.skill)), line("luck", "Luck", |it| it.luck));
    html! {
        <figure class="coach-chart">
            <figcaption>
                <b>{format!("Your last {}", count(games.len(), "game"))}</b>
                <span class="skill">{"Skill"}</span><span class="luck">{"Luck"}</span>
            </figcaption>
            <svg viewBox="0 0 300 112" role="img" aria-label={format!("{}. {}.", skill.1, luck.1)}>
                <path d="M24 6H300M24 56H300M24 106H300" />
                for (y, value) in [("9", "100"), ("59", "50"), ("109", "0")] {
                    <text x="20" {y}>{value}</text>
                }
                {luck.0}{skill.0}
            </svg>
        </figure>
    }
}

fn openers(record: &SkillRecord) -> Html {
    html! {
        <table class="table">
            <caption>{"By opener"}</caption>
            <thead>
                <tr>
                    <th scope="col">{"Opener"}</th>
                    for name in ["Games", "Skill", "Luck"] { <th scope="col" class="number">{name}</th> }
                </tr>
            </thead>
            <tbody>
                for (opener, own) in record.by_opener(OPENERS) {
                    <tr>
                        <th scope="row">{parts::word(opener)}</th>
                        for figure in [Some(own.games), own.skill, own.luck] {
                            <td class="number">{shown(figure)}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
