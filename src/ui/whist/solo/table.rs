//! The hand on the table, and the panel beside it.

use veranda::{
    games::whist::{Game, Occasion, bots::par},
    ui::widgets::undo_button,
};
use yew::prelude::*;

use super::{Props, flow::use_flow, panel::Panel, result::NextSteps};
use crate::{routes::LESSON, score, table::CardTable};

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
    let offer = html! {
        if session.game().is_some_and(|game| !game.has_begun()) {
            <a href={LESSON}>{"New to Whist? Play a guided hand"}</a>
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
        </>
    }
}
