//! Changing the matrix: to a file's, to a themed one, or to the same one afresh.

use std::rc::Rc;

use veranda::{
    games::{
        common::text::count,
        words::{
            HuntGame, MAX_FILE_BYTES, Puzzle, Rules,
            engine::{Reply, Request},
        },
    },
    ui::{
        hooks::{ShelfHandle, use_job},
        widgets::{FileLoader, Tone, button},
    },
};
use yew::prelude::*;

use crate::{
    jobs::{self, Engine},
    new_game::NewGame,
    parts::notice_list,
    routes::play_list,
};

/// What there is to say about the matrix that was last loaded.
#[derive(Default)]
struct Notes {
    notices: Vec<String>,
    /// The file's puzzle, if it came with a word list.
    with_list: Option<Rc<Puzzle>>,
}

pub struct Loader {
    pub engine: Engine,
    notes: UseStateHandle<Notes>,
}

/// A file is played under the present `rules`, and a themed matrix under those chosen for it.
#[hook]
pub fn use_loader(rules: Rules) -> Loader {
    let notes = use_state(Notes::default);
    let set_notes = notes.setter();
    let engine = use_job::<Request>(Callback::from(move |(request, reply): (Rc<Request>, _)| {
        let (puzzle, rules, notes) = match (&*request, reply) {
            (_, Reply::Matrix(puzzle, list)) => {
                let with_list = (!puzzle.words().is_empty()).then(|| puzzle.clone());
                (puzzle, rules, Notes { notices: list.notices, with_list })
            }
            (&Request::Themed(_, _, Some(chosen), _), Reply::Puzzle(puzzle)) => {
                let words = count(puzzle.words().len(), "word");
                let notices = vec![format!("{words} on this theme are hidden here, among others.")];
                (puzzle, chosen, Notes { notices, with_list: None })
            }
            _ => return,
        };
        let game = HuntGame::new(Puzzle::bare(puzzle.title(), puzzle.grid().clone()).into(), rules);
        match *request {
            Request::ReadMatrix(_) => ShelfHandle::open_and_keep(&game.id(), game),
            _ => ShelfHandle::open(&game.id(), game),
        }
        set_notes.set(notes);
    }));
    Loader { engine, notes }
}

impl Loader {
    pub fn notes(&self) -> Html {
        let offer_list = |puzzle: Rc<Puzzle>| {
            let play = Callback::from(move |()| play_list(puzzle.clone()));
            button("", None, "Play the file’s list instead", play)
        };
        html! {
            <>
                {notice_list(Tone::Info, &self.notes.notices)}
                {self.notes.with_list.clone().map(offer_list)}
            </>
        }
    }

    pub fn buttons(&self, puzzle: &Rc<Puzzle>, rules: Rules) -> Html {
        let (engine, puzzle) = (self.engine.clone(), puzzle.clone());
        let onstart = move |request| engine.run(request);
        let onrestart = move |rules| ShelfHandle::start(HuntGame::new(puzzle.clone(), rules));
        html! {
            <>
                <NewGame {rules} {onstart} {onrestart} />
                <FileLoader
                    label="Matrix file"
                    limit={MAX_FILE_BYTES}
                    onload={jobs::read_file(&self.engine, Request::ReadMatrix)}
                />
            </>
        }
    }
}
