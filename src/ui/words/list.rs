//! The word-list game, which opens on the daily puzzle.

use std::rc::Rc;

use veranda::{
    browser::location::{self, Route},
    games::{
        common::Id,
        words::{
            Checklist, Difficulty, Hint, ListAction, ListGame, Listed, MakeError, Origin, Puzzle,
            Records, Themed,
        },
    },
    ui::{
        hooks::{GameHandle, use_open_game, use_record, use_today, use_value},
        widgets::{Celebration, Icon, Message, Unfinished, button, notices},
    },
};
use yew::prelude::*;

use super::{
    board::{Board, Mark, colour_class},
    finish::Finish,
    handout::Handout,
    new_game::NewGame,
    parts::{heading, size_of},
    timer::{Clock, use_timer},
    word_field::WordField,
    word_list::{instruction, word_list},
};
use crate::{
    routes::{LIST, open_list},
    saved,
};

const SELECTING: &str = "Drag across each listed word, or tap its two ends.";
const TYPING: &str = "Typing a word shows where it is, and counts as a hint.";

#[component]
pub fn ListView() -> Html {
    let (game, today) = (use_open_game::<ListGame>(), use_today());
    let records = use_record::<Records>();
    let onstart = Callback::from(|it: Themed| begin(it.puzzle(), Origin::Themed(it.difficulty)));
    let start_daily =
        Callback::from(move |()| begin(Puzzle::daily(today).map(Rc::new), Origin::Daily(today)));

    // Arriving with nothing to go on with, or by `#/words/today`, the player gets the day's puzzle.
    let route = Route::current();
    let is_outdated =
        |game: &GameHandle<ListGame>| game.is_outdated(today) && route.param("keep").is_none();
    let (is_due, set_due) =
        use_value(route.view == "today" || game.as_ref().is_none_or(is_outdated));
    use_effect_with((), {
        let start_daily = start_daily.clone();
        move |()| {
            if is_due {
                start_daily.emit(());
                set_due.emit(false);
            }
            if route.view == "today" {
                location::replace(LIST);
            }
        }
    });
    if is_due {
        return Html::default();
    }

    let is_daily = game.as_ref().is_some_and(|game| *game.id() == Id::daily(today));
    let daily =
        if records.has_solved(today) { "Today’s puzzle (solved)" } else { "Today’s puzzle" };
    let more = html! {
        <div class="cluster even words-more" data-focus="">
            <NewGame {onstart} />
            if !is_daily {
                {button("", Some(Icon::CALENDAR), daily, start_daily)}
            }
            if let Some(game) = &game {
                <Handout puzzle={game.puzzle().clone()} />
            }
            {saved::button()}
            if let Some(game) = &game {
                <Unfinished open={game.item().clone()} />
            }
        </div>
    };
    match game {
        Some(game) => html! { <Game {game}>{more}</Game> },
        None => html! { <div class="stack words-empty">{more}</div> },
    }
}

fn begin(made: Result<Rc<Puzzle>, MakeError>, origin: Origin) {
    match made {
        Ok(puzzle) => open_list(puzzle, origin),
        Err(why) => notices::warn(why.to_string()),
    }
}

#[derive(PartialEq, Properties)]
struct GameProps {
    game: GameHandle<ListGame>,
    children: Html,
}

#[component]
fn Game(GameProps { game: handle, children }: &GameProps) -> Html {
    let (puzzle, game, is_complete) = (handle.puzzle(), handle.moves(), handle.is_complete());
    let timer = use_timer(&Clock {
        game: handle,
        grid: puzzle.grid(),
        seconds: game.seconds(),
        is_running: !is_complete,
        tick: ListAction::Tick,
    });
    let play = Callback::from({
        let handle = handle.clone();
        move |action| make_move(&handle, action)
    });
    let (onselect, onplay) = (play.reform(ListAction::Select), play.reform(ListAction::Type));
    let hinted = game.hint().and_then(Hint::start);
    let latest = game.found().last().map(|found| found.1).filter(|_| !is_complete);
    let finds: Vec<_> =
        game.found().iter().zip(0..).map(|(it, turn)| (it.0, colour_class(turn))).collect();
    html! {
        <div class="board-and-panel">
            <div class="words-stage">
                <p class="lead centre">{SELECTING}</p>
                {heading(puzzle.title(), &about(puzzle, game.origin()), timer)}
                <Board
                    grid={puzzle.grid().clone()}
                    marks={marks(puzzle, game)}
                    spotlight={hinted.or(latest)}
                    {onselect}
                    shortest={puzzle.shortest_word()}
                    lower_case={puzzle.lower_case()}
                />
            </div>
            <div class="stack words-panel">
                if is_complete {
                    <Finish game={handle.clone()} />
                } else {
                    <div class="words-score">
                        <p>{handle.standing()}</p>
                        if puzzle.help().hints {
                            {button("small", Some(Icon::BULB), "Hint", handle.on(|()| ListAction::Hint))}
                        }
                    </div>
                    {instruction(puzzle)}
                }
                {word_list(puzzle, &finds, None)}
                if let Some(hint) = game.hint() {
                    <Message>{hint.to_string()}</Message>
                }
                if !is_complete && puzzle.help().typing {
                    <WordField {onplay} hint={TYPING} />
                }
                {children.clone()}
                <><Celebration key={handle.id().to_string()} is_won={is_complete} /></>
            </div>
        </div>
    }
}

fn make_move(game: &GameHandle<ListGame>, action: ListAction) {
    if let Err(refusal) = game.apply(action) {
        return notices::say(refusal.0);
    }
    let game = game.latest();
    if let Some(&(number, _)) = game.moves().found().last() {
        let Listed { text, span, .. } = &game.puzzle().words()[number];
        notices::announce(format!("Found {text}: {}.", span.in_words()));
    }
}

fn about(puzzle: &Puzzle, origin: Origin) -> String {
    match origin {
        Origin::Daily(date) => format!("{} · {}", date.in_words(), Difficulty::of_day(date).name()),
        Origin::Themed(difficulty) => difficulty.name().to_owned(),
        Origin::Own => size_of(puzzle.grid()),
    }
}

fn marks(puzzle: &Puzzle, game: &Checklist) -> Rc<Vec<Mark>> {
    let words = game.found().iter().zip(0..).map(|(found, turn)| Mark::Word(found.1, turn));
    let hints = game.hint().into_iter().flat_map(Hint::cells).map(Mark::Hint);
    let message = if game.is_complete(puzzle) { puzzle.message_cells() } else { Vec::new() };
    Rc::new(words.chain(hints).chain(message.into_iter().map(Mark::Message)).collect())
}
