//! A solved word list: the result, and for a pupil the means to hand it in.

use std::rc::Rc;

use veranda::{
    games::{
        circle::Contest,
        common::text::{count, minutes},
        paper::{Output, PaperJob},
        words::{Form, ListAction, ListGame, Origin, Printout, Records, Sides, circle},
    },
    ui::{
        circle::{NextDaily, ShareResult},
        hooks::{GameHandle, ShelfHandle, use_paper_files, use_record, use_today},
        widgets::{
            AfterResult, Icon, Message, ShareButton, TextField, Tone, brief_status, button, figures,
        },
    },
};
use yew::prelude::*;

use crate::handout::use_paper_choice;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameHandle<ListGame>,
}

#[component]
pub fn Finish(Props { game }: &Props) -> Html {
    let (records, today) = (use_record::<Records>(), use_today());
    let (puzzle, moves) = (game.puzzle(), game.moves());
    let mut results =
        vec![("Time", minutes(moves.seconds())), ("Hints", moves.hints_taken().to_string())];
    let best = moves.origin().difficulty().and_then(|level| records.best_seconds(level));
    results.extend(best.map(|seconds| ("Best time", minutes(seconds))));
    if let Origin::Daily(_) = moves.origin() {
        results.push(("Daily streak", records.streak(today).current.to_string()));
    }
    let for_circle =
        game.date().and_then(|date| circle::scored(date, moves.seconds(), moves.hints_taken()));
    let same = puzzle.clone();
    let again = move |()| ShelfHandle::start(ListGame::new(same.clone(), Origin::Own));
    html! {
        <section class="panel stack words-ending">
            <div role="status">
                <h3>{format!("Solved: you found {}", count(puzzle.words().len(), "word"))}</h3>
            </div>
            if !puzzle.message().is_empty() {
                <Message tone={Tone::Success}>
                    {"The leftover letters say: "}<b dir="auto">{puzzle.message()}</b>
                </Message>
            }
            {figures(&results)}
            if puzzle.is_for_pupils() {
                <HandIn game={game.clone()} />
            }
            <AfterResult>
                if let Some(result) = for_circle {
                    <ShareResult
                        text={format!("Lost for Words, {}: {}", result.entry.date.in_words(), result.in_words())}
                        {result}
                    />
                    <NextDaily contest={Contest::Search} />
                }
                {button("", None, "Play it again", again.into())}
            </AfterResult>
        </section>
    }
}

#[component]
fn HandIn(Props { game }: &Props) -> Html {
    let (files, (paper, _)) = (use_paper_files::<Printout>(), use_paper_choice());
    let (report, form) = (game.report(), Form::Solved(game.report()));
    let content =
        Rc::new(Printout { form, ..Printout::of(game.puzzle().clone(), Sides::Key, paper) });
    let save = {
        let files = files.clone();
        move |()| files.run(PaperJob { content: content.clone(), output: Output::Pdf })
    };
    html! {
        <>
            <TextField
                label="Your name"
                hint="Show this to your teacher, or hand it in."
                value={game.name().to_owned()}
                oninput={game.on(ListAction::Sign)}
            />
            <p><b>{&report}</b></p>
            <div class="cluster even" data-focus="">
                <ShareButton label="Hand it in" class="primary" text={move |()| report.clone()} />
                {button("once", Some(Icon::DOWNLOAD), "Save as PDF", save.into())}
            </div>
            {brief_status(&files, "Writing the file")}
        </>
    }
}
