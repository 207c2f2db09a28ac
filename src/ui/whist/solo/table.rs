//! The hand on the table, and the panel beside it.

use veranda::{
    games::whist::{Game, Occasion, bots::par},
    ui::widgets::{Celebration, undo_button},
};
use yew::prelude::*;

use super::{Props, flow::use_flow, panel::Panel, result::NextSteps};
use crate::{
    routes::LESSON,
    score,
    table::{CardTable, Stage},
};

#[component]
pub fn OwnTable(props: &Props) -> Html {
    let Props { session, settings, seating } = props;
    let (play, sheet) = (session.play(), session.game().map(Game::sheet));
    let (flow, occasion) = (use_flow(session, **settings), session.occasion());
    let learning = occasion == Some(Occasion::Lesson);
    let standing = match (occasion, &sheet) {
        (_, Some(sheet)) => score::corner(sheet, seating),
        (None | Some(Occasion::Lesson), _) => html! { <b>{occasion.map(Occasion::name)}</b> },
        (Some(occasion), _) => html! {
            <>
                <span>{occasion.name()}{" "}</span>
                <b>{format!("Par {}", par(play.deal(), seating.sides()[0]))}</b>
            </>
        },
    };
    let summary = html! {
        if let Some(score) = session.score() {
            {score::summary(play, score, sheet.as_ref(), seating)}
            if learning {
                <p>
                    {"Each trick over six is a point, and a game is as many hands as it takes one \
                      side to reach 5. That is all of Whist."}
                </p>
            }
        }
    };
    let side = seating.sides()[0];
    let is_won = flow.stage == Stage::Over
        && match &sheet {
            Some(sheet) => sheet.latest().winner == Some(side),
            None => play.table().tricks_won(side) >= par(play.deal(), side),
        };
    let is_start = match session.game() {
        Some(game) => !game.has_begun(),
        None => !learning && play.table().tricks_done() == 0,
    };
    let offer = html! {
        if is_start {
            <p class="lead">
                {"Take most tricks with your partner. "}<a href={LESSON}>{"Show me how"}</a>
            </p>
        }
    };
    html! {
        <>
            <CardTable
                table={play.table().clone()}
                seating={seating.clone()}
                result={html! { <NextSteps ..props.clone() /> }}
                tools={undo_button("", session)}
                {flow} {standing} {summary} {learning} {offer}
            />
            <Panel ..props.clone() />
            <><Celebration key={session.id().to_string()} {is_won} /></>
        </>
    }
}
