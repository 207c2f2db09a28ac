//! A word's board, which is played again from its moves once the word lists have come.

use yew::prelude::*;

use crate::{
    browser::word_lists,
    games::{
        circle::{Contest, Entry},
        wordle::{
            BoardView, Daily, Language, Library, circle, protocol::Fault, word_list::Schedule,
        },
    },
    ui::{
        hooks::{use_task, use_value},
        letters::pieces::{PlayedRow, hidden_row, tile},
        widgets::failure,
    },
};

/// Whether the lists of a contest's language are at hand, and a message if they cannot be had.
#[hook]
pub fn use_word_lists(contest: Contest) -> (bool, Html) {
    let check = |language: Language| {
        let daily = Daily { date: Schedule::FIRST_DAY, language };
        move |library: &Library| circle::replay(daily, &[], library)
    };
    let missing = contest.language().filter(|&it| word_lists::at_hand(check(it)).is_err());
    let (fault, ended) = use_value(None::<Fault>);
    let fetch = use_task(|work| word_lists::with(work), ended.reform(Result::err));
    let start = Callback::from(move |()| {
        ended.emit(None);
        missing.into_iter().for_each(|language| fetch.emit(check(language)));
    });
    use_effect_with(missing, {
        let start = start.clone();
        move |missing| missing.iter().for_each(|_| start.emit(()))
    });
    let message = fault.filter(|_| missing.is_some()).map(|it| failure(&it.message, start));
    (contest.language().is_some() && missing.is_none(), message.unwrap_or_default())
}

/// `None` without its word lists, or if it is not a word's.
pub fn board_of(entry: &Entry) -> Option<BoardView> {
    let daily = Daily { date: entry.date, language: entry.contest.language()? };
    let replayed = word_lists::at_hand(|library| circle::replay(daily, &entry.moves, library));
    Some(replayed.ok()??.0)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: Entry,
    pub shows_letters: bool,
    pub has_lists: bool,
}

/// Empty tiles keep its place until the lists have come.
#[component]
pub fn Board(Props { entry, shows_letters, has_lists }: &Props) -> Html {
    let board = use_memo((entry.clone(), *has_lists), |(entry, _)| board_of(entry));
    html! {
        <div class="rooms-rows">
            if let Some(board) = &*board {
                for (number, row) in (1..).zip(board.spelt_rows()) {
                    if *shows_letters { <PlayedRow {number} {row} /> } else { {hidden_row(number, row.marks)} }
                }
            } else {
                for _ in 0..circle::guesses(entry) {
                    <div class="wordle-row">{for (0..5).map(|_| tile(None, None))}</div>
                }
            }
        </div>
    }
}
