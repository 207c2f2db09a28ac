//! The one hook behind every game: it saves each move, undoes it, and follows other tabs.

use std::{ops::Deref, rc::Rc};

use yew::prelude::*;

use super::{ShelfHandle, use_on_show, use_shelf};
use crate::{
    browser::entropy,
    games::common::{
        Game, Id, Refusal,
        shelf::{Item, Shelf},
    },
    ui::widgets::notices,
};

/// A game as it was at this render, and the means to play it. It derefs to the game.
#[derive(Clone)]
pub struct GameHandle<G> {
    item: Rc<Item>,
    game: Rc<G>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The latest move was another tab's, which should then also make those that follow from it.
    pub is_followed: bool,
}

/// The game of this type that the tab has open. When there is none to open, `blank` gives one,
/// with an id if it is the same every time.
#[hook]
pub fn use_game<G: Game>(blank: fn(&Shelf) -> (Option<Id>, G)) -> GameHandle<G> {
    let handle = use_shelf((), move |shelf| {
        GameHandle::current(shelf).unwrap_or_else(|| {
            let (id, game) = blank(shelf);
            let item = shelf.offer(&id.unwrap_or_else(|| Id::own(entropy::seed())), game.clone());
            GameHandle::new(shelf, item.clone(), item.game().unwrap_or_else(|| game.into()))
        })
    });
    use_on_show(Some(&handle.item));
    handle
}

/// The same, for a game that takes a worker to start.
#[hook]
pub fn use_open_game<G: Game>() -> Option<GameHandle<G>> {
    let handle = use_shelf((), GameHandle::current);
    use_on_show(handle.as_ref().map(|handle| &*handle.item));
    handle
}

impl<G: Game> GameHandle<G> {
    fn current(shelf: &Shelf) -> Option<Self> {
        let item = shelf.current::<G>()?;
        Some(Self::new(shelf, item.clone(), item.game()?))
    }

    fn new(shelf: &Shelf, item: Rc<Item>, game: Rc<G>) -> Self {
        let (can_undo, can_redo) = shelf.can_step::<G>(&item);
        Self { is_followed: shelf.is_followed(&item), item, game, can_undo, can_redo }
    }

    pub fn item(&self) -> &Rc<Item> {
        &self.item
    }

    pub fn id(&self) -> &Id {
        &self.item.id
    }

    /// The game now, which may be further on than this handle's.
    pub fn latest(&self) -> Rc<G> {
        ShelfHandle::read(|shelf| shelf.game(self.id())).unwrap_or_else(|| self.game.clone())
    }

    /// Makes a move on the latest state, and saves it.
    pub fn apply(&self, action: G::Action) -> Result<(), Refusal> {
        ShelfHandle::apply::<G>(self.id(), action)
    }

    /// The same, but a refusal is shown as a notice.
    pub fn act(&self, action: G::Action) {
        self.apply(action).unwrap_or_else(say);
    }

    /// A callback that makes the move which `action` gives for its input.
    pub fn on<In>(&self, action: impl Fn(In) -> G::Action + 'static) -> Callback<In> {
        let handle = self.clone();
        Callback::from(move |input| handle.act(action(input)))
    }

    /// Makes the next edit a step of its own for Undo.
    pub fn end_step(&self) {
        ShelfHandle::read(|shelf| shelf.end_step(&self.item));
    }

    pub fn undo<In>(&self) -> Callback<In> {
        let id = self.id().clone();
        Callback::from(move |_| _ = ShelfHandle::run(|it, now| it.undo::<G>(&id, now)).map_err(say))
    }

    pub fn redo<In>(&self) -> Callback<In> {
        let id = self.id().clone();
        Callback::from(move |_| _ = ShelfHandle::run(|it, now| it.redo::<G>(&id, now)).map_err(say))
    }
}

fn say(refusal: Refusal) {
    notices::say(refusal.0);
}

impl<G> Deref for GameHandle<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G> PartialEq for GameHandle<G> {
    fn eq(&self, other: &Self) -> bool {
        let flags = |handle: &Self| (handle.can_undo, handle.can_redo, handle.is_followed);
        self.item == other.item && flags(self) == flags(other)
    }
}
