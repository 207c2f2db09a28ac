//! The scored hunt.

mod answers;
mod dictionary;
mod matrix;
mod session;

use std::rc::Rc;

use veranda::{
    games::{
        common::text::count,
        words::{Find, Hint, Hunt, HuntAction, HuntGame, Records, Verdict},
    },
    ui::{
        hooks::{use_game, use_record},
        widgets::{Busy, Icon, Message, Tone, Unfinished, button},
    },
};
use yew::prelude::*;

use self::{
    matrix::use_loader,
    session::{Action, Session, use_session},
};
use super::{
    board::{Board, Mark, colour_class},
    handout::Handout,
    parts::{heading, size_of},
    timer::{Clock, use_timer},
    word_field::WordField,
};
use crate::{jobs, routes::TODAY, saved};

#[component]
pub fn HuntView() -> Html {
    let game = use_game(|_| (Some(HuntGame::default().id()), HuntGame::default()));
    let (puzzle, hunt) = (game.puzzle(), game.moves());
    let loader = use_loader(hunt.rules());
    let session = use_session(&game, loader.is_busy());
    let records = use_record::<Records>();
    let timer = use_timer(&Clock {
        game: &game,
        grid: puzzle.grid(),
        seconds: hunt.seconds(),
        is_running: hunt.is_under_way(),
        tick: HuntAction::Tick,
    });

    // A word that the player pointed at stays in the spotlight until the next move.
    let (pointed, moment) =
        (use_state(|| None), (puzzle.grid().fingerprint(), hunt.verdicts().len()));
    let onshow = use_callback(moment, {
        let pointed = pointed.setter();
        move |verdict: Verdict, &moment| pointed.set(Some((moment, verdict)))
    });
    let is_current = |(at, verdict): &&(_, Verdict)| {
        *at == moment && (hunt.has_ended() || hunt.has_played(&verdict.word))
    };
    let pointed = pointed.as_ref().filter(is_current).map(|(_, verdict)| verdict);
    let hinted = live_hint(hunt).and_then(Hint::start);
    let span_of = |verdict: &Verdict| verdict.find.map(Find::span);
    let spotlight =
        pointed.and_then(span_of).or(hinted).or_else(|| span_of(hunt.verdicts().last()?));

    let about = size_of(puzzle.grid()) + &hunt.rules().options();
    let act = |action: fn() -> Action| session.act.reform(move |()| action());
    html! {
        <div class="board-and-panel">
            <div class="words-stage">
                <p class="lead centre">
                    {"A hunt with no list: every word that you spot scores. For the familiar game, play "}
                    <a href={TODAY}>{"today’s word search"}</a>{"."}
                </p>
                {heading(puzzle.title(), &about, timer)}
                <Board
                    grid={puzzle.grid().clone()}
                    marks={marks(hunt, pointed)}
                    {spotlight}
                    onselect={(!hunt.has_ended()).then(|| session.act.reform(Action::Select))}
                />
            </div>
            <div class="stack words-panel">
                <div class="words-score">
                    <p>{format!("Total score: {}", hunt.total())}</p>
                    if let Some(best) = records.best_score(puzzle, hunt.rules()) {
                        <span class="hint">{format!("Best: {best}")}</span>
                    }
                    if !hunt.has_ended() {
                        {button("small", Some(Icon::BULB), "Hint", act(|| Action::Hint))}
                    }
                </div>
                if hunt.has_ended() {
                    {ending(hunt, &session, &onshow)}
                } else {
                    {controls(hunt, &session)}
                }
                {loader.notes(puzzle, hunt.verdicts().is_empty())}
                {log(hunt, &onshow)}
                <div class="cluster even words-more">
                    if !hunt.has_ended() {
                        {button("", Some(Icon::CHECK), "End game", act(|| Action::End))}
                    }
                    {loader.buttons(puzzle, hunt.rules())}
                    <Handout puzzle={puzzle.clone()} />
                    {saved::button()}
                    <Unfinished open={game.item().clone()} />
                </div>
            </div>
        </div>
    }
}

fn live_hint(hunt: &Hunt) -> Option<Hint> {
    hunt.hint().filter(|_| !hunt.has_ended())
}

fn marks(hunt: &Hunt, pointed: Option<&Verdict>) -> Rc<Vec<Mark>> {
    let verdicts = hunt.verdicts().iter().enumerate();
    let words = verdicts.filter_map(|(turn, verdict)| Some(Mark::Word(verdict.find?.span(), turn)));
    let jokers = hunt.verdicts().iter().chain(pointed).filter_map(Verdict::joker);
    let hints = live_hint(hunt).into_iter().flat_map(Hint::cells).map(Mark::Hint);
    Rc::new(words.chain(jokers.map(|(at, letter)| Mark::Joker(at, letter))).chain(hints).collect())
}

fn controls(hunt: &Hunt, session: &Session) -> Html {
    const INTRODUCTION: &str = "Type any word that you see, or drag across it. Rows, columns and \
                                the ↘ diagonal count, forwards or backwards.";
    const SCORING: &str = "A word scores its length, and twice that on a diagonal, where a joker may \
                           stand for one letter. A word that is not there costs 5.";
    let is_first_move = hunt.verdicts().is_empty() && !hunt.rules().all_directions;
    html! {
        <>
            <WordField
                onplay={session.act.reform(Action::Type)}
                hint={is_first_move.then_some(INTRODUCTION)}
            />
            if hunt.verdicts().is_empty() && hunt.rules().joker {
                <p class="hint">{SCORING}</p>
            }
            if let Some(refusal) = &session.refusal {
                <Message tone={Tone::Warning}>{refusal}</Message>
            }
            if let Some(hint) = hunt.hint() {
                <Message>{hint.to_string()}</Message>
            }
            {jobs::status(&session.surveyor)}
            if let Some(oncancel) = session.awaits_dictionary.clone() {
                <div class="brief"><Busy label="Waiting for the dictionary" {oncancel} /></div>
            }
        </>
    }
}

fn ending(hunt: &Hunt, session: &Session, onshow: &Callback<Verdict>) -> Html {
    let found = hunt.verdicts().iter().filter(|verdict| verdict.find.is_some()).count();
    let show_answers = session.act.reform(|()| Action::ShowAnswers);
    let played = count(hunt.verdicts().len(), "word");
    html! {
        <section class="panel stack words-ending">
            <div role="status">
                <h3>{"Game has ended."}</h3>
                <p class="hint">{format!("{played} played, {found} found.")}</p>
            </div>
            <div class="cluster" data-focus="">
                {button("", Some(Icon::UNDO), "Resume", session.act.reform(|()| Action::Resume))}
                if session.answers.is_none() {
                    {button("primary", None, "Show every word", show_answers)}
                }
            </div>
            if let Some(refusal) = &session.refusal {
                <Message tone={Tone::Warning}>{refusal}</Message>
            }
            {jobs::status(&session.surveyor)}
            if let Some(survey) = session.answers.clone() {
                <answers::Answers {survey} hunt={hunt.clone()} {onshow} />
            }
        </section>
    }
}

/// Each word's sentence, the latest first.
fn log(hunt: &Hunt, onshow: &Callback<Verdict>) -> Html {
    let entry = |(turn, verdict): (usize, &Verdict)| {
        let shown = verdict.clone();
        let colour = verdict.find.map(|_| colour_class(turn));
        html! {
            <li key={turn}>
                <button type="button" onclick={onshow.reform(move |_| shown.clone())}>
                    <b class={colour} aria-hidden="true">{format!("{:+}", verdict.points())}</b>
                    <span>{verdict.to_string()}</span>
                </button>
            </li>
        }
    };
    html! {
        <ol class="words-log" aria-live="polite">
            {for hunt.verdicts().iter().enumerate().rev().map(entry)}
        </ol>
    }
}
