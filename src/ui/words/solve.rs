//! The solver: every occurrence of a list's words in any grid.

use std::rc::Rc;

use veranda::{
    browser::{self, assets, entropy},
    games::{
        common::{
            Id,
            text::{count, grouped},
        },
        words::{
            MAX_FILE_BYTES, Occurrences, Puzzle, SolverAction, SolverSheet,
            engine::{Reply, Request, Solution, Upload},
        },
    },
    ui::{
        hooks::{GameHandle, ShelfHandle, use_game, use_job, use_pause},
        widgets::{FileLoader, TextArea, Tone, button, undo_button},
    },
};
use yew::prelude::*;

use super::{
    board::{Board, Mark, colour_class},
    handout::Handout,
    long_list::LongList,
    parts::{heading, invitation, notice_list, size_of},
};
use crate::{
    jobs::{self, Engine},
    routes::play_list,
    saved,
};

/// A word's number, and which of its places is in the spotlight.
type Shown = Option<(usize, usize)>;

#[component]
pub fn SolveView() -> Html {
    let sheet = use_game(|_| (None, SolverSheet::default()));
    let (solved, shown) = (use_state(|| None::<Rc<Solution>>), use_state(Shown::default));
    let file_notices = use_state(Vec::new);
    let receive = Callback::from({
        let (sheet, solved) = (sheet.clone(), solved.setter());
        let (shown, file_notices) = (shown.setter(), file_notices.setter());
        move |(_, reply)| {
            shown.set(None);
            let (grid, words) = match reply {
                Reply::Solved(solution) => return solved.set(Some(solution)),
                Reply::Matrix(puzzle, words) => (Some(puzzle), words),
                Reply::Words(words) => (None, words),
                _ => return,
            };
            load(&sheet, grid, (!words.words.is_empty()).then(|| words.to_text()));
            file_notices.set(words.notices);
        }
    });
    let (reader, solver) = (use_job::<Request>(receive.clone()), use_job::<Request>(receive));
    let (subject, engine) = ((sheet.puzzle.clone(), sheet.list.clone()), solver.clone());
    use_pause(
        subject.clone(),
        Callback::from(move |()| match subject.clone() {
            (Some(puzzle), list) => engine.run(Request::Solve(puzzle, list)),
            (None, _) => engine.cancel(),
        }),
    );

    let grid = sheet.puzzle.as_ref().map(|puzzle| puzzle.grid().fingerprint());
    let solved = (*solved).clone().filter(|it| Some(it.puzzle.grid().fingerprint()) == grid);
    let marks = use_memo(solved.clone(), |solution| {
        let words = solution.iter().flat_map(|solution| solution.words.iter().zip(0..));
        let marks =
            words.flat_map(|(word, n)| word.places.iter().map(move |&at| Mark::Word(at, n)));
        marks.collect::<Vec<_>>()
    });
    let spotlight = shown
        .zip(solved.as_ref())
        .and_then(|((word, place), solution)| solution.words.get(word)?.places.get(place).copied());
    let stage = match &sheet.puzzle {
        Some(puzzle) => html! {
            <div class="words-stage">
                {heading(puzzle.title(), &size_of(puzzle.grid()), Html::default())}
                <Board grid={puzzle.grid().clone()} {marks} {spotlight} />
            </div>
        },
        None => invitation(
            "Solve any word search",
            "Choose, drop or paste a grid in text, CSV or JSON, of up to a million letters.",
            load_sample(&reader),
        ),
    };
    // On a phone the results come before the form, which they would push down as they arrive.
    let is_resuming = *use_memo((), |()| sheet.puzzle.is_some()) && solver.is_starting();
    html! {
        <div class="board-and-panel">
            {stage}
            if is_resuming {
                {jobs::status(&solver)}
            }
            <div class="stack" hidden={is_resuming}>
                <div class="cluster">
                    <FileLoader
                        label="Matrix file"
                        limit={MAX_FILE_BYTES}
                        onload={jobs::read_file(&reader, Request::ReadMatrix)}
                    />
                    {saved::button()}
                </div>
                {jobs::status(&reader)}
                {notice_list(Tone::Info, &file_notices)}
                <div class="stack" data-drop-zone="">
                    <TextArea
                        label="Words to find"
                        hint="One a line, or with commas between."
                        value={sheet.list.clone()}
                        oninput={sheet.on(SolverAction::TypeList)}
                    />
                    <div class="cluster">
                        <FileLoader
                            label="Word list file"
                            limit={MAX_FILE_BYTES}
                            paste=false
                            onload={jobs::read_file(&reader, Request::ReadWords)}
                        />
                        {undo_button("", &sheet)}
                    </div>
                </div>
                {jobs::status(&solver)}
                if let Some(solution) = &solved {
                    {results(solution, &shown)}
                }
            </div>
        </div>
    }
}

/// Another grid is another sheet, which takes the list along unless its file has one.
fn load(sheet: &GameHandle<SolverSheet>, grid: Option<Rc<Puzzle>>, list: Option<String>) {
    let now = sheet.latest();
    if let (Some(grid), Some(_)) = (&grid, &now.puzzle) {
        let list = list.unwrap_or_else(|| now.list.clone());
        let new = SolverSheet { puzzle: Some(grid.clone()), list };
        if !ShelfHandle::resume_latest(|old: &SolverSheet| *old == new) {
            ShelfHandle::open_and_keep(&Id::own(entropy::seed()), new);
        }
        return;
    }
    let actions = [grid.map(SolverAction::LoadGrid), list.map(SolverAction::LoadList)];
    actions.into_iter().flatten().for_each(|action| sheet.act(action));
}

fn load_sample(reader: &Engine) -> Callback<()> {
    let reader = reader.clone();
    Callback::from(move |()| {
        let reader = reader.clone();
        browser::spawn(async move {
            match assets::text("samples/picnic.txt").await {
                Ok(text) => {
                    let file = Upload::new("picnic.txt", text.as_bytes());
                    reader.run(Request::ReadMatrix(file));
                }
                Err(error) => reader.refuse(error.to_string()),
            }
        });
    })
}

fn results(solution: &Rc<Solution>, shown: &UseStateHandle<Shown>) -> Html {
    let (words, puzzle) = (&solution.words, solution.puzzle.clone());
    let play = Callback::from(move |()| play_list(puzzle.clone()));
    let found = words.iter().filter(|word| word.count > 0).count();
    let places = words.iter().map(|word| word.count).fold(0, usize::saturating_add);
    let item = Callback::from({
        let (solution, shown) = (solution.clone(), shown.clone());
        move |number: usize| result(number, &solution.words[number], &shown)
    });
    let summary = format!(
        "{} of {} found, in {}",
        grouped(found as u64),
        count(words.len(), "word"),
        count(places, "place")
    );
    html! {
        <div class="stack words-solution">
            {notice_list(Tone::Warning, &solution.notices)}
            if !words.is_empty() {
                <div role="status"><h3>{summary}</h3></div>
                <LongList class="words-log words-results" length={words.len()} {item} />
            }
            if found > 0 {
                <div class="cluster even words-more">
                    {button("", None, "Play it", play)}
                    <Handout puzzle={solution.puzzle.clone()} />
                </div>
            }
        </div>
    }
}

/// A word's count and one of its places. Each press shows the next place.
fn result(number: usize, word: &Occurrences, shown: &UseStateHandle<Shown>) -> Html {
    let current = shown.filter(|shown| shown.0 == number).map(|shown| shown.1);
    let (index, kept) = (current.unwrap_or(0), word.places.len());
    let place = match word.places.get(index) {
        None => "Not found".to_owned(),
        Some(span) if word.count == 1 => span.in_words(),
        Some(span) if word.count == kept => format!("{} of {kept}: {}", index + 1, span.in_words()),
        Some(span) => format!("{} of the {kept} kept: {}", index + 1, span.in_words()),
    };
    let (next, shown) = (current.map_or(0, |index| (index + 1) % kept.max(1)), shown.setter());
    html! {
        <button type="button" onclick={move |_| shown.set(Some((number, next)))}>
            <b class={(kept > 0).then(|| colour_class(number))}>
                {grouped(word.count as u64) + "×"}
            </b>
            <span>
                <strong dir="auto">{&word.text}</strong>{" "}<span class="hint">{place}</span>
            </span>
        </button>
    }
}
