//! The page's side of one game: it takes the player's input in order, asks the referee, and
//! stores each report. The components only draw what is stored, and this [`State`].

mod connection;
mod exchange;

use std::{
    cell::{Cell, Ref, RefCell},
    collections::VecDeque,
    rc::Rc,
};

pub use connection::RefereeConnection;
pub use exchange::abandon;
use veranda::{
    browser::{
        self,
        storage::{self, Tabs},
    },
    games::wordle::{
        player::{Games, Played, Slot},
        protocol::Action,
    },
};
use yew::prelude::*;

use super::pieces::Key;

/// More than anyone types during a slow reply, and little enough to bound an outage.
const MAX_QUEUED: usize = 200;

/// Something to do. Keys wait in line too, so fast typing is never lost to a slow referee.
#[derive(Clone, PartialEq)]
pub enum Command {
    Key(Key),
    Act(Action),
    /// Starts or resumes the slot's game, in step with the settings.
    Open,
    /// Asks how the game stands.
    Resume,
    /// Starts another game in place of a finished one.
    New,
}

/// Why play cannot go on just now.
#[derive(Clone, PartialEq)]
pub enum Interruption {
    Reconnecting,
    Failed(String),
}

/// What is on show and is not stored.
#[derive(Clone, Default)]
pub struct State {
    pub draft: String,
    /// Refusals of the current row.
    pub refusals: u32,
    /// The first row that was played since the page was opened.
    pub fresh_from: Option<usize>,
    pub interruption: Option<Interruption>,
}

pub struct Session {
    pub slot: Slot,
    state: RefCell<State>,
    /// The command at the front is the one in hand.
    commands: RefCell<VecDeque<Command>>,
    connection: RefCell<Option<Rc<RefereeConnection>>>,
    /// The player has left the page, or has stopped waiting for a server.
    closed: Cell<bool>,
    redraw: UseForceUpdateHandle,
}

/// A session that lives as long as its component, or until `slot` or `attempt` changes.
#[hook]
pub fn use_session(slot: &Slot, attempt: u32) -> Rc<Session> {
    let redraw = use_force_update();
    let session = use_memo((slot.clone(), attempt), |(slot, _)| {
        let (state, commands, connection, closed) = Default::default();
        Session { slot: slot.clone(), state, commands, connection, closed, redraw }
    });
    use_effect_with((slot.clone(), attempt), {
        let session = session.clone();
        move |_| {
            move || {
                session.closed.set(true);
                session.connection.take().inspect(|connection| connection.hang_up());
            }
        }
    });
    session
}

impl Session {
    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    pub fn callback(self: &Rc<Self>) -> Callback<Command> {
        let session = Rc::downgrade(self);
        Callback::from(move |command| {
            if let Some(session) = session.upgrade() {
                session.push(command);
            }
        })
    }

    pub fn push(self: &Rc<Self>, command: Command) {
        let ahead = self.commands.borrow().len();
        // A resume leaves the draft alone, so the player may type on through a reconnection.
        let only_resuming =
            self.commands.borrow().iter().all(|command| *command == Command::Resume);
        match command {
            Command::Key(key) if key != Key::Enter && only_resuming => return self.edit(key),
            _ if ahead < MAX_QUEUED => self.commands.borrow_mut().push_back(command),
            _ => {}
        }
        if ahead == 0 {
            browser::spawn(self.clone().work());
        }
    }

    async fn work(self: Rc<Self>) {
        let next = || self.commands.borrow().front().cloned().filter(|_| !self.closed.get());
        while let Some(command) = next() {
            let done = match command {
                Command::Key(Key::Enter) => self.submit().await,
                Command::Key(key) => {
                    self.edit(key);
                    Ok(())
                }
                Command::Act(action) => self.act(action).await,
                Command::Open => self.open().await,
                Command::Resume => self.resume().await,
                Command::New => self.renew().await,
            };
            self.commands.borrow_mut().pop_front();
            if let Err(message) = done {
                self.commands.borrow_mut().clear();
                self.change(|state| state.interruption = Some(Interruption::Failed(message)));
            }
        }
    }

    fn edit(&self, key: Key) {
        let Some(played) = self.played().filter(|played| !played.is_over()) else { return };
        self.change(|State { draft, .. }| match key {
            Key::Letter(letter) if draft.len() < played.game.board.length.into() => {
                draft.push(letter)
            }
            Key::Erase => drop(draft.pop()),
            _ => {}
        });
    }

    fn played(&self) -> Option<Played> {
        storage::load::<Games>(Tabs::Shared).get(&self.slot).cloned()
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.borrow_mut());
        self.redraw.force_update();
    }
}
