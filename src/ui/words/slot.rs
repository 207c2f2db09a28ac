//! The saved game of each kind. Its puzzle is stored apart from its moves, so that a move on a
//! million cells writes only the move.

use std::{any::Any, cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::storage::{self, Tabs},
    games::{
        saves::Kept,
        word_search::{Checklist, Hunt, HuntPuzzle, ListPuzzle, Origin, Puzzle, Rules},
    },
    ui::hooks::use_autosave,
};

/// Up to this size a puzzle is saved again with each move, in case another tab has replaced it.
const SMALL_CELLS: usize = 10_000;

pub trait Game: Kept {
    type Saved: Kept;

    fn puzzle(saved: &Self::Saved) -> Option<Rc<Puzzle>>;
    fn saved(puzzle: Rc<Puzzle>) -> Self::Saved;
    /// These moves, or a fresh start if they are of another puzzle.
    fn on(&self, puzzle: &Puzzle) -> Self;
    fn is_under_way(&self, puzzle: &Puzzle) -> bool;
}

impl Game for Hunt {
    type Saved = HuntPuzzle;

    fn puzzle(saved: &HuntPuzzle) -> Option<Rc<Puzzle>> {
        Some(saved.0.clone())
    }

    fn saved(puzzle: Rc<Puzzle>) -> HuntPuzzle {
        HuntPuzzle(puzzle)
    }

    fn on(&self, puzzle: &Puzzle) -> Self {
        let grid = puzzle.grid();
        if self.belongs_to(grid) { self.clone() } else { Self::new(grid, Rules::default()) }
    }

    fn is_under_way(&self, _: &Puzzle) -> bool {
        Hunt::is_under_way(self)
    }
}

impl Game for Checklist {
    type Saved = ListPuzzle;

    fn puzzle(saved: &ListPuzzle) -> Option<Rc<Puzzle>> {
        saved.0.clone()
    }

    fn saved(puzzle: Rc<Puzzle>) -> ListPuzzle {
        ListPuzzle(Some(puzzle))
    }

    fn on(&self, puzzle: &Puzzle) -> Self {
        if self.belongs_to(puzzle) { self.clone() } else { Self::new(puzzle, Origin::Own) }
    }

    fn is_under_way(&self, puzzle: &Puzzle) -> bool {
        Checklist::is_under_way(self, puzzle)
    }
}

type Displaced = (Rc<Puzzle>, Rc<dyn Any>);

thread_local! {
    /// Unfinished games that a new one took the place of: the latest of each kind.
    static DISPLACED: RefCell<Vec<Displaced>> = RefCell::default();
}

#[hook]
pub fn use_game<G: Game>() -> Option<(Rc<Puzzle>, G)> {
    use_autosave::<G::Saved>();
    use_autosave::<G>();
    current()
}

pub fn current<G: Game>() -> Option<(Rc<Puzzle>, G)> {
    let puzzle = G::puzzle(&storage::load(Tabs::Separate))?;
    let game = storage::load::<G>(Tabs::Separate).on(&puzzle);
    Some((puzzle, game))
}

pub fn in_progress<G: Game>() -> Option<(Rc<Puzzle>, G)> {
    current::<G>().filter(|(puzzle, game)| game.is_under_way(puzzle))
}

/// Makes a move in the current game and saves it.
pub fn update<G: Game, R>(change: impl FnOnce(&mut G, &Puzzle) -> R) -> Option<R> {
    let (puzzle, mut game) = current::<G>()?;
    let result = change(&mut game, &puzzle);
    if puzzle.grid().cells().len() <= SMALL_CELLS {
        storage::save(G::saved(puzzle));
    }
    storage::save(game);
    Some(result)
}

/// Starts `game`. One that was under way can be gone back to until the page is closed.
pub fn start<G: Game>(game: G, puzzle: Rc<Puzzle>) {
    if let Some((puzzle, game)) = in_progress::<G>() {
        forget_displaced::<G>();
        DISPLACED.with_borrow_mut(|games| games.push((puzzle, Rc::new(game))));
    }
    storage::save(G::saved(puzzle));
    storage::save(game);
}

/// Like [`start`], but carries on if that very puzzle is under way.
pub fn open<G: Game>(game: G, puzzle: Rc<Puzzle>) {
    if in_progress::<G>().is_none_or(|(current, _)| current != puzzle) {
        start(game, puzzle);
    }
}

/// A button that brings back the game which the current one displaced, if there is one.
pub fn back_button<G: Game>() -> Html {
    let displaced = DISPLACED.with_borrow(|games| {
        games
            .iter()
            .find_map(|(puzzle, game)| Some((puzzle.clone(), game.downcast_ref::<G>()?.clone())))
    });
    let Some((puzzle, game)) = displaced else { return Html::default() };
    let onclick = move |_| {
        forget_displaced::<G>();
        start(game.clone(), puzzle.clone());
    };
    html! {
        <button type="button" class="button quiet" {onclick}>
            {"Back to your unfinished game"}
        </button>
    }
}

fn forget_displaced<G: Game>() {
    DISPLACED.with_borrow_mut(|games| games.retain(|(_, game)| !game.is::<G>()));
}
