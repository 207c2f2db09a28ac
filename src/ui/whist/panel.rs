//! Beside the table: the score sheet, and the ways to other hands.

use std::rc::Rc;

use veranda::{
    browser::{entropy, page},
    games::{
        common::shelf::Item,
        whist::{Deal, Game, HandScore, INFO, Occasion, Players, Session, Settings, Side},
    },
    ui::{
        hooks::{GameHandle, ShelfHandle, StoredHandle, use_today},
        widgets::{ConfirmButton, Folded, Icon, ShareButton, ShelfButton},
    },
};
use yew::prelude::*;

use super::{
    names,
    routes::{DAILY, LESSON, REVIEW, deal_link, return_button},
    settings,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deal: Deal,
    pub session: GameHandle<Session>,
    pub settings: StoredHandle<Settings>,
}

#[component]
pub fn Panel(&Props { deal, ref session, ref settings }: &Props) -> Html {
    let (today, occasion, rules) = (use_today(), session.occasion(), settings.rules);
    let new_game = move |()| {
        ShelfHandle::start(Session::new_game(rules, entropy::seed()));
        page::scroll_to_top();
    };
    let resume = |item: Rc<Item>| {
        ShelfHandle::resume(&item);
        page::scroll_to_top();
    };
    html! {
        <section class="panel stack" aria-label="Score and options">
            if let Some(occasion) = occasion {
                <h2>{occasion.name()}</h2>
                <p class="hint">{about(occasion)}</p>
            } else if let Some(game) = session.game() {
                <h2>{"Score sheet"}</h2>
                {sheet(game, session.players(settings.players))}
            }
            <div class="whist-options">
                if occasion.is_some() {
                    {return_button(session, **settings, "")}
                } else {
                    <ConfirmButton
                        label="New game"
                        question="Deal a new game? If you have played a card in this one, it stays in Saved games."
                        harmless=true
                        onconfirm={new_game}
                    />
                }
                <ShareButton label="Share deal" text={move |()| deal_link(&deal)} />
                if occasion != Some(Occasion::Daily(today)) {
                    <a class="button" href={DAILY}>{Icon::CALENDAR.view()}{"Daily deal"}</a>
                }
                if occasion != Some(Occasion::Lesson) {
                    <a class="button" href={LESSON}>{"Guided hand"}</a>
                }
                <ShelfButton class="whist-wide" kinds={INFO.games} onopen={resume} />
            </div>
            if occasion != Some(Occasion::Lesson) {
                <Folded summary="Players">{settings::seats(settings)}</Folded>
            }
        </section>
    }
}

fn about(occasion: Occasion) -> String {
    match occasion {
        Occasion::Daily(date) => {
            format!("One hand, the same for everybody on {}.", date.in_words())
        }
        Occasion::Practice => "One hand on its own. It does not count in your statistics.".into(),
        Occasion::Lesson => "Any legal card will do: the tips follow whatever you play.".into(),
    }
}

fn sheet(game: &Game, players: Players) -> Html {
    let (sides, rules, totals) = (names::sides(players), game.rules(), game.totals());
    let points = |score: &HandScore, side: Side| {
        let (odd, honours) = (score.odd_tricks(side), score.honours[side as usize]);
        if honours > 0 { format!("{odd} + {honours}") } else { odd.to_string() }
    };
    let row = |(number, score): (usize, HandScore)| {
        let tricks = sides.map(|side| score.tricks[side as usize]);
        html! {
            <tr>
                <th scope="row">
                    <a href={format!("{REVIEW}?hand={number}")}>{format!("Review {number}")}</a>
                </th>
                <td>{format!("{}–{}", tricks[0], tricks[1])}</td>
                {for sides.map(|side| html! { <td class="number">{points(&score, side)}</td> })}
            </tr>
        }
    };
    let heading = |side| html! { <th class="number">{names::side_briefly(players, side)}</th> };
    let scores = game.sheet().into_iter().map(|(_, score)| score);
    let target = rules.target.points();
    let honours = if rules.honours { ", plus honours" } else { "" };
    html! {
        <>
            <table class="table">
                <thead><tr><th>{"Hand"}</th><th>{"Tricks"}</th>{for sides.map(heading)}</tr></thead>
                <tbody>{for (1..).zip(scores).map(row)}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colspan="2">{"Points"}</th>
                        for side in sides {
                            <td class="number">{totals[side as usize]}</td>
                        }
                    </tr>
                </tfoot>
            </table>
            <p class="hint">
                {format!("A point for each trick over six{honours}. First to {target} wins.")}
            </p>
        </>
    }
}
