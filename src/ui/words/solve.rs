//! The solver: every occurrence of a list's words in any grid.

use std::rc::Rc;

use veranda::{
    browser::{self, assets, entropy},
    games::{
        common::{
            Id,
            text::{count, grouped},
        },
        read::{Content, Source, Stop, Wanted},
        words::{
            LoadedMatrix, MAX_FILE_BYTES, Occurrences, Puzzle, Solution, SolverAction, SolverSheet,
            TypedList,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::{
            GameHandle, ReaderHandle, ShelfHandle, use_forgetting, use_game, use_job, use_pause,
            use_reader, use_value,
        },
        widgets::{FileLoader, Tone, button, file_reading, not_read, reading, undo_button},
    },
};
use yew::prelude::*;

use super::{
    board::{Board, Mark, colour_class},
    handout::Handout,
    list_field::ListField,
    long_list::LongList,
    parts::{heading, invitation, notice_list, size_of},
};
use crate::{jobs, routes::play_list, saved};

/// A word's number, and which of its places is in the spotlight.
type Shown = Option<(usize, usize)>;

#[component]
pub fn SolveView() -> Html {
    let sheet = use_game(|_| (None, SolverSheet::default()));
    let (solved, shown) = (use_state(|| None::<Rc<Solution>>), use_state(Shown::default));
    let (unread, set_unread) = use_value(None::<Stop>);
    let solver = use_job::<Request>(Callback::from({
        let (solved, shown) = (solved.setter(), shown.setter());
        move |(_, reply)| match reply {
            Reply::Solved(solution) => {
                shown.set(None);
                set_unread.emit(None);
                solved.set(Some(solution));
            }
            Reply::Unread(stop) => set_unread.emit(Some(stop)),
            _ => {}
        }
    }));
    let (for_grid, for_list) = (sheet.clone(), sheet.clone());
    let load_grid = move |(_, LoadedMatrix { puzzle, list })| load(&for_grid, Some(puzzle), list);
    let grid_reader = use_reader(Wanted::Matrix, load_grid.into());
    let load_list = move |(_, list)| load(&for_list, None, list);
    let list_reader = use_reader(Wanted::WordSearchList, load_list.into());
    let subject = (sheet.puzzle.clone(), sheet.list.clone(), sheet.reading);
    use_forgetting(&grid_reader, subject.clone());
    use_forgetting(&list_reader, subject.clone());
    let engine = solver.clone();
    use_pause(
        subject.clone(),
        Callback::from(move |()| match subject.clone() {
            (Some(puzzle), list, choices) => engine.run(Request::Solve(puzzle, list, choices)),
            _ => engine.cancel(),
        }),
    );

    let grid = sheet.puzzle.as_ref().map(|puzzle| puzzle.grid().fingerprint());
    let solved = (*solved).clone().filter(|it| Some(it.puzzle.grid().fingerprint()) == grid);
    let marks = use_memo(solved.clone(), |solution| {
        let words = solution.iter().flat_map(|solution| &solution.found);
        let marks = words.flat_map(|(n, word)| word.places.iter().map(|&at| Mark::Word(at, *n)));
        marks.collect::<Vec<_>>()
    });
    let spotlight = shown.zip(solved.as_ref()).and_then(|((word, place), solution)| {
        solution.occurrences(word)?.places.get(place).copied()
    });
    let stage = match &sheet.puzzle {
        Some(puzzle) => html! {
            <div class="words-stage">
                {heading(puzzle.title(), &size_of(puzzle.grid()), Html::default())}
                <Board grid={puzzle.grid().clone()} {marks} {spotlight} />
            </div>
        },
        None => invitation(
            "Solve any word search",
            "Choose, drop or paste a grid of letters, as text or a spreadsheet, and see where each word is.",
            load_sample(&grid_reader),
        ),
    };
    let correct = sheet.on(SolverAction::Correct);
    let has_report = grid_reader.report().or(list_reader.report()).is_some_and(Result::is_ok);
    let typed_reading = match (unread, &solved) {
        _ if sheet.list.trim().is_empty() || sheet.puzzle.is_none() => Html::default(),
        (Some(stop), _) => not_read(&stop, sheet.reading, &correct),
        (None, Some(solution)) if !has_report => reading(&solution.reading, &correct),
        _ => Html::default(),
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
                    <FileLoader label="Matrix file" limit={MAX_FILE_BYTES} onload={grid_reader.onload()} />
                    {saved::button()}
                </div>
                {file_reading(&grid_reader)}
                <div class="stack" data-drop-zone="">
                    <ListField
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
                            onload={list_reader.onload()}
                        />
                        {undo_button("", &sheet)}
                    </div>
                    {file_reading(&list_reader)}
                    {typed_reading}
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
fn load(sheet: &GameHandle<SolverSheet>, grid: Option<Rc<Puzzle>>, list: TypedList) {
    let (now, list) =
        (sheet.latest(), (!list.text.is_empty()).then_some((list.text, list.choices)));
    if let (Some(grid), Some(_)) = (&grid, &now.puzzle) {
        let (list, reading) = list.unwrap_or_else(|| (now.list.clone(), now.reading));
        let new = SolverSheet { puzzle: Some(grid.clone()), list, reading };
        if !ShelfHandle::resume_latest(|old: &SolverSheet| *old == new) {
            ShelfHandle::open_and_keep(&Id::own(entropy::seed()), new);
        }
        return;
    }
    let list = list.map(|(text, choices)| SolverAction::LoadList(text, choices));
    [grid.map(SolverAction::LoadGrid), list].into_iter().flatten().for_each(|it| sheet.act(it));
}

fn load_sample(reader: &ReaderHandle<LoadedMatrix>) -> Callback<()> {
    let reader = reader.clone();
    Callback::from(move |()| {
        let reader = reader.clone();
        browser::spawn(async move {
            match assets::text("samples/picnic.txt").await {
                Ok(text) => {
                    let name = "picnic.txt".to_owned();
                    reader.onload().emit(Ok(Source { name, content: Content::Text(text) }));
                }
                Err(error) => reader.job.refuse(error.to_string()),
            }
        });
    })
}

fn results(solution: &Rc<Solution>, shown: &UseStateHandle<Shown>) -> Html {
    let (listed, puzzle) = (solution.texts().count(), solution.puzzle.clone());
    let play = Callback::from(move |()| play_list(puzzle.clone()));
    let found = solution.found.len();
    let places = solution.found.iter().map(|(_, word)| word.count).fold(0, usize::saturating_add);
    let item = Callback::from({
        let (solution, shown) = (solution.clone(), shown.clone());
        move |number: usize| result(number, &solution, &shown)
    });
    let summary = format!(
        "{} of {} found, in {}",
        grouped(found as u64),
        count(listed, "word"),
        count(places, "place")
    );
    html! {
        <div class="stack words-solution">
            {notice_list(Tone::Warning, &solution.notices)}
            if listed > 0 {
                <div role="status"><h3>{summary}</h3></div>
                <LongList class="words-log words-results" length={listed} {item} />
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
fn result(number: usize, solution: &Solution, shown: &UseStateHandle<Shown>) -> Html {
    let text = solution.texts().nth(number).unwrap_or_default().to_owned();
    let absent = Occurrences { text, count: 0, places: Vec::new() };
    let word = solution.occurrences(number).unwrap_or(&absent);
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
