//! The saved game of each kind. Its puzzle is stored apart from its moves, so that a move on a
//! million cells writes only the move.

use std::{any::Any, cell::RefCell, rc::Rc};

use veranda::{
    browser::storage::{self, Tabs},
    games::{
        common::SavedInBrowser,
        words::{Checklist, Hunt, HuntPuzzle, ListPuzzle, Origin, Puzzle, Rules},
    },
    ui::{hooks::use_autosave, widgets::button},
};
use yew::prelude::*;

/// Up to this size a puzzle is saved with each move. The built-in one is saved in no other way.
const SMALL_CELLS: usize = 10_000;

pub trait Game: SavedInBrowser {
    type Saved: SavedInBrowser;

    fn puzzle(saved: &Self::Saved) -> Option<Rc<Puzzle>>;
    fn saved(puzzle: Rc<Puzzle>) -> Self::Saved;
    /// These moves, or a fresh start if they are of another puzzle.
    fn on(&self, puzzle: &Puzzle) -> Self;
    fn is_under_way(&self, puzzle: &Puzzle) -> bool;
    fn tick(&mut self);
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

    fn tick(&mut self) {
        Hunt::tick(self);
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

    fn tick(&mut self) {
        Checklist::tick(self);
    }
}

struct Displaced {
    puzzle: Rc<Puzzle>,
    game: Box<dyn Any>,
    /// Deleting or importing all data does away with this game too.
    edition: u32,
}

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

fn current<G: Game>() -> Option<(Rc<Puzzle>, G)> {
    let puzzle = G::puzzle(&storage::load(Tabs::Separate))?;
    let game = storage::load::<G>(Tabs::Separate).on(&puzzle);
    Some((puzzle, game))
}

fn in_progress<G: Game>() -> Option<(Rc<Puzzle>, G)> {
    current::<G>().filter(|(puzzle, game)| game.is_under_way(puzzle))
}

/// Makes a move in the current game and saves it.
pub fn update<G: Game, R>(change: impl FnOnce(&mut G, &Puzzle) -> R) -> Option<R> {
    let (puzzle, mut game) = current::<G>()?;
    let result = change(&mut game, &puzzle);
    // A tab that has saved its moves since has saved its puzzle too, which these moves do not fit.
    if puzzle.grid().cells().len() <= SMALL_CELLS || storage::is_superseded::<G>() {
        storage::save(G::saved(puzzle));
    }
    storage::save(game);
    Some(result)
}

/// Counts a second. That is no move, so it never saves over what another tab has played.
pub fn tick<G: Game>() {
    if let Some((_, mut game)) = current::<G>().filter(|_| !storage::is_superseded::<G>()) {
        game.tick();
        storage::save(game);
    }
}

/// Starts `game`. One that was under way can be gone back to until the page is closed.
pub fn start<G: Game>(game: G, puzzle: Rc<Puzzle>) {
    if let Some((puzzle, game)) = in_progress::<G>() {
        forget_displaced::<G>();
        let displaced = Displaced { puzzle, game: Box::new(game), edition: storage::edition() };
        DISPLACED.with_borrow_mut(|games| games.push(displaced));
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
        let mut live = games.iter().filter(|old| old.edition == storage::edition());
        live.find_map(|old| Some((old.puzzle.clone(), old.game.downcast_ref::<G>()?.clone())))
    });
    let Some((puzzle, game)) = displaced else { return Html::default() };
    let go_back = move |()| {
        forget_displaced::<G>();
        start(game.clone(), puzzle.clone());
    };
    button("quiet", None, "Back to your unfinished game", go_back.into())
}

fn forget_displaced<G: Game>() {
    DISPLACED.with_borrow_mut(|games| games.retain(|old| !old.game.is::<G>()));
}
