//! Changing the matrix: to a file's, to a themed one, or to the same one afresh.

use std::rc::Rc;

use veranda::{
    games::{
        common::text::count,
        read::Wanted,
        words::{HuntGame, LoadedMatrix, MAX_FILE_BYTES, Puzzle, Rules, Themed},
    },
    ui::{
        hooks::{ReaderHandle, ShelfHandle, use_reader, use_value},
        widgets::{FileLoader, Message, button, file_reading, notices},
    },
};
use yew::prelude::*;

use crate::{new_game::NewGame, routes::play_list};

/// The puzzle that the latest matrix came from, with its words.
#[derive(Clone)]
enum Origin {
    File(Rc<Puzzle>),
    Theme(Rc<Puzzle>),
}

pub struct Loader {
    onstart: Callback<Themed>,
    reader: ReaderHandle<LoadedMatrix>,
    origin: Option<Origin>,
}

/// A file is played under the present `rules`, and a themed matrix under those chosen for it.
#[hook]
pub fn use_loader(rules: Rules) -> Loader {
    let (origin, set_origin) = use_value(None);
    let hunt = |puzzle: &Puzzle, rules| {
        HuntGame::new(Puzzle::bare(puzzle.title(), puzzle.grid().clone()).into(), rules)
    };
    let on_read = set_origin.reform(move |(_, LoadedMatrix { puzzle, .. })| {
        let game = hunt(&puzzle, rules);
        ShelfHandle::open_and_keep(&game.id(), game);
        Some(Origin::File(puzzle))
    });
    let reader = use_reader(Wanted::Matrix, on_read);
    let onstart = Callback::from(move |themed: Themed| match themed.puzzle() {
        Ok(puzzle) => {
            let game = hunt(&puzzle, themed.rules.unwrap_or(rules));
            ShelfHandle::open(&game.id(), game);
            set_origin.emit(Some(Origin::Theme(puzzle)));
        }
        Err(why) => notices::warn(why.to_string()),
    });
    Loader { onstart, reader, origin }
}

impl Loader {
    pub fn is_busy(&self) -> bool {
        self.reader.job.is_busy()
    }

    /// Why a file was not read or, until the first move, what there is to say about `shown`.
    pub fn notes(&self, shown: &Puzzle, is_unplayed: bool) -> Html {
        let is_about = |puzzle: &Puzzle| is_unplayed && puzzle.grid() == shown.grid();
        match (self.reader.report(), self.origin.clone()) {
            (Some(Ok(_)), Some(Origin::File(puzzle))) if is_about(&puzzle) => {
                let has_words = !puzzle.words().is_empty();
                let play = Callback::from(move |()| play_list(puzzle.clone()));
                html! {
                    <>
                        {file_reading(&self.reader)}
                        if has_words {
                            {button("", None, "Play the file’s list instead", play)}
                        }
                    </>
                }
            }
            (None, Some(Origin::Theme(puzzle)))
                if is_about(&puzzle)
                    && !self.reader.job.is_busy()
                    && !self.reader.job.has_failed() =>
            {
                let words = count(puzzle.words().len(), "word");
                html! { <Message>{words + " on this theme are hidden here, among others."}</Message> }
            }
            (Some(Ok(_)), _) => Html::default(),
            _ => file_reading(&self.reader),
        }
    }

    pub fn buttons(&self, puzzle: &Rc<Puzzle>, rules: Rules) -> Html {
        let (start, puzzle) = (self.onstart.clone(), puzzle.clone());
        let reader = self.reader.clone();
        let onstart = move |request| {
            reader.forget();
            start.emit(request);
        };
        let onrestart = move |rules| ShelfHandle::start(HuntGame::new(puzzle.clone(), rules));
        html! {
            <>
                <NewGame {rules} {onstart} {onrestart} />
                <FileLoader label="Matrix file" limit={MAX_FILE_BYTES} onload={self.reader.onload()} />
            </>
        }
    }
}
