//! The scored hunt.

mod answers;
mod session;

use std::rc::Rc;

use yew::prelude::*;

use self::session::{Action, Session, use_session};
use super::{
    board::{Board, Mark, colour_class},
    engine::{Engine, use_engine},
    handout::Handout,
    new_game::NewGame,
    parts::{WordField, button, heading, notice_list, size_of, use_timer},
    slot,
};
use crate::{
    browser::page,
    games::{
        common::text::count,
        word_search::{
            Find, Hint, Hunt, HuntPuzzle, MAX_FILE_BYTES, Puzzle, Records, Rules, Verdict,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::use_stored,
        widgets::{FileLoader, Icon, Message, Tone},
    },
};

/// What there is to say about the matrix that was last loaded.
#[derive(Default)]
struct Loaded {
    notices: Vec<String>,
    /// The file's puzzle, if it came with a word list.
    with_list: Option<Rc<Puzzle>>,
}

#[component]
pub fn HuntView() -> Html {
    let game = slot::use_game::<Hunt>();
    let (puzzle, hunt) = game.unwrap_or_else(|| (HuntPuzzle::default().0, Hunt::default()));
    let (loaded, next_rules) = (use_state(Loaded::default), use_mut_ref(Rules::default));
    let loader = use_engine(Callback::from({
        let (loaded, next_rules, rules) = (loaded.setter(), next_rules.clone(), hunt.rules());
        move |reply| loaded.set(begin(reply, rules, *next_rules.borrow()))
    }));
    let session = use_session(&puzzle, hunt.rules(), loader.is_busy());
    let records = use_stored::<Records>();
    let is_running = !hunt.verdicts().is_empty() && !hunt.has_ended();
    let tick = |()| slot::update(|hunt: &mut Hunt, _| hunt.tick()).unwrap_or(());
    let timer = use_timer(hunt.seconds(), is_running, tick.into());

    // A word that the player pointed at stays in the spotlight until the next move.
    let (pointed, moment) =
        (use_state(|| None), (puzzle.grid().fingerprint(), hunt.verdicts().len()));
    let onshow = Callback::from({
        let pointed = pointed.setter();
        move |verdict: Verdict| pointed.set(Some((moment, verdict)))
    });
    let is_current = |(at, verdict): &&(_, Verdict)| {
        *at == moment && (hunt.has_ended() || hunt.has_played(&verdict.word))
    };
    let pointed = pointed.as_ref().filter(is_current).map(|(_, verdict)| verdict);
    let hinted = hunt.hint().and_then(Hint::start);
    let span_of = |verdict: &Verdict| verdict.find.map(Find::span);
    let spotlight =
        pointed.and_then(span_of).or(hinted).or_else(|| span_of(hunt.verdicts().last()?));

    use_focus_after_ending(hunt.has_ended());
    let about = size_of(puzzle.grid()) + &hunt.rules().options();
    let act = |action: fn() -> Action| session.act.reform(move |()| action());
    html! {
        <div class="board-and-panel">
            <div class="words-stage">
                {heading(puzzle.title(), &about, timer)}
                <Board
                    grid={puzzle.grid().clone()}
                    marks={marks(&hunt, pointed)}
                    {spotlight}
                    onselect={(!hunt.has_ended()).then(|| session.act.reform(Action::Select))}
                />
            </div>
            <div class="stack words-panel">
                <div class="words-score">
                    <p>{format!("Total score: {}", hunt.total())}</p>
                    if let Some(best) = records.best_score(&puzzle, hunt.rules()) {
                        <span class="hint">{format!("Best: {best}")}</span>
                    }
                    if !hunt.has_ended() {
                        {button("small", Some(Icon::BULB), "Hint", act(|| Action::Hint))}
                    }
                </div>
                if hunt.has_ended() {
                    {ending(&hunt, &session, &onshow)}
                } else {
                    {controls(&hunt, &session)}
                }
                {loader.view()}
                {file_notes(&loaded, &hunt)}
                {log(&hunt, &onshow)}
                <div class="cluster words-more">
                    if !hunt.has_ended() {
                        {button("", Some(Icon::CHECK), "End game", act(|| Action::End))}
                    }
                    {other_games(&puzzle, hunt.rules(), &loader, next_rules)}
                </div>
            </div>
        </div>
    }
}

/// Starts a hunt on a file under the present rules, or on a themed matrix under the chosen ones.
fn begin(reply: Reply, present: Rules, chosen: Rules) -> Loaded {
    let (puzzle, rules, loaded) = match reply {
        Reply::Matrix(puzzle, list) => {
            let with_list = (!puzzle.words().is_empty()).then(|| puzzle.clone());
            (puzzle, present, Loaded { notices: list.notices, with_list })
        }
        Reply::Puzzle(puzzle) => {
            let words = count(puzzle.words().len(), "word");
            let notices = vec![format!("{words} on this theme are hidden here, among others.")];
            (puzzle, chosen, Loaded { notices, with_list: None })
        }
        _ => return Loaded::default(),
    };
    let bare = Puzzle::bare(puzzle.title(), puzzle.grid().clone());
    slot::start(Hunt::new(bare.grid(), rules), Rc::new(bare));
    loaded
}

/// The control that had the focus is gone, so it goes to the one that took its place.
#[hook]
fn use_focus_after_ending(has_ended: bool) {
    let before = use_mut_ref(|| has_ended);
    use_effect_with(has_ended, move |&has_ended| {
        if before.replace(has_ended) != has_ended && page::find(":focus").is_none() {
            page::focus(if has_ended { ".words-ending button" } else { ".words-panel input" });
        }
    });
}

fn marks(hunt: &Hunt, pointed: Option<&Verdict>) -> Rc<Vec<Mark>> {
    let verdicts = hunt.verdicts().iter().enumerate();
    let words = verdicts.filter_map(|(turn, verdict)| Some(Mark::Word(verdict.find?.span(), turn)));
    let jokers = hunt.verdicts().iter().chain(pointed).filter_map(Verdict::joker);
    let hints = hunt.hint().into_iter().flat_map(Hint::cells).map(Mark::Hint);
    Rc::new(words.chain(jokers.map(|(at, letter)| Mark::Joker(at, letter))).chain(hints).collect())
}

fn controls(hunt: &Hunt, session: &Session) -> Html {
    const INTRODUCTION: &str = "Type any word that you see, or drag across it. Rows, columns and \
                                the ↘ diagonal count, forwards or backwards.";
    let is_first_move = hunt.verdicts().is_empty() && !hunt.rules().all_directions;
    html! {
        <>
            <WordField
                onplay={session.act.reform(Action::Type)}
                hint={is_first_move.then_some(INTRODUCTION)}
            />
            if let Some(refusal) = &session.refusal {
                <Message tone={Tone::Warning}>{refusal}</Message>
            }
            if let Some(hint) = hunt.hint() {
                <Message>{hint.to_string()}</Message>
            }
            {session.surveyor.view()}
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
            <div class="cluster">
                {button("", Some(Icon::UNDO), "Resume", session.act.reform(|()| Action::Resume))}
                if session.answers.is_none() {
                    {button("primary", None, "Show every word", show_answers)}
                }
            </div>
            if let Some(refusal) = &session.refusal {
                <Message tone={Tone::Warning}>{refusal}</Message>
            }
            {session.surveyor.view()}
            if let Some(survey) = session.answers.clone() {
                <answers::Answers {survey} hunt={hunt.clone()} {onshow} />
            }
        </section>
    }
}

/// Shown until the first word is played.
fn file_notes(loaded: &Loaded, hunt: &Hunt) -> Html {
    let play_list = |puzzle: Rc<Puzzle>| {
        let play = Callback::from(move |()| super::play_list(puzzle.clone()));
        button("", None, "Play the file’s list instead", play)
    };
    html! {
        if hunt.verdicts().is_empty() {
            {notice_list(Tone::Info, &loaded.notices)}
            {loaded.with_list.clone().map(play_list)}
        }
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

fn other_games(
    puzzle: &Rc<Puzzle>,
    rules: Rules,
    loader: &Engine,
    next_rules: Rc<std::cell::RefCell<Rules>>,
) -> Html {
    let (engine, current) = (loader.clone(), puzzle.clone());
    let onstart = move |request| {
        if let Request::Themed(_, _, Some(rules), _) = request {
            next_rules.replace(rules);
        }
        engine.run("Making a matrix", &request);
    };
    let onrestart = move |rules| slot::start(Hunt::new(current.grid(), rules), current.clone());
    html! {
        <>
            <NewGame {rules} {onstart} {onrestart} />
            <FileLoader
                label="Matrix file"
                limit={MAX_FILE_BYTES}
                onload={loader.reader(Request::ReadMatrix)}
            />
            <Handout puzzle={puzzle.clone()} />
            {slot::back_button::<Hunt>()}
        </>
    }
}
