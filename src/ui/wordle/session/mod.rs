//! The page's side of one game: it takes the player's input in order, asks the referee, and
//! stores each report. The components only draw what is stored, and this [`State`].

mod exchange;
mod starting;
mod subject;

use std::{
    cell::{Cell, Ref, RefCell},
    collections::VecDeque,
    rc::Rc,
};

pub use starting::wanted;
pub use subject::Subject;
use veranda::{
    browser::{self, solo::RefereeConnection},
    games::{
        common::Id,
        wordle::{Key, player::Played, protocol::Action},
    },
    ui::hooks::{Mutable, ShelfHandle, use_mutable},
};
use yew::prelude::*;

/// More than anyone types during a slow reply, and little enough to bound an outage.
const MAX_QUEUED: usize = 200;

/// Something to do. Keys wait in line too, so fast typing is never lost to a slow referee.
#[derive(Clone, PartialEq)]
pub enum Command {
    Key(Key),
    /// Enter, pressed before the guess ahead of it had been answered.
    EnterAhead,
    Act(Action),
    /// Starts or resumes the slot's game, in step with the settings.
    Open,
    /// Asks how the game stands.
    Resume,
    /// Starts another game after a finished one.
    New,
    /// Goes on without a referee that cannot be reached.
    LeaveReferee,
}

impl Command {
    fn is_enter(&self) -> bool {
        matches!(self, Self::Key(Key::Enter) | Self::EnterAhead)
    }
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
    /// The draft is on its way to the referee.
    pub is_sending: bool,
}

pub struct Session {
    subject: Subject,
    state: Mutable<State>,
    /// The command at the front is the one in hand.
    commands: RefCell<VecDeque<Command>>,
    connection: RefCell<Option<Rc<RefereeConnection>>>,
    /// The player has left the page, or has stopped waiting for a server.
    closed: Cell<bool>,
}

/// A session that lives as long as its component, or until `subject` or `attempt` changes.
#[hook]
pub fn use_session(subject: &Subject, attempt: u32) -> Rc<Session> {
    let state = use_mutable();
    let session = use_memo((subject.clone(), attempt), |(subject, _)| {
        let (commands, connection, closed) = Default::default();
        Session { subject: subject.clone(), state, commands, connection, closed }
    });
    use_effect_with((subject.clone(), attempt), {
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
        self.state.get()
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
        let is_behind_a_guess = self.commands.borrow().iter().any(Command::is_enter);
        let command =
            if command.is_enter() && is_behind_a_guess { Command::EnterAhead } else { command };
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
                Command::Key(Key::Enter) => self.submit(false).await,
                Command::EnterAhead => self.submit(true).await,
                Command::Key(key) => {
                    self.edit(key);
                    Ok(())
                }
                Command::Act(action) => self.act(action).await,
                Command::Open => self.open().await,
                Command::Resume => self.resume().await,
                Command::New => self.renew().await,
                Command::LeaveReferee => self.leave_referee().await,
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
        self.change(|state| key.edit(&mut state.draft, played.game.board.length.into()));
    }

    /// The game as it is stored now, after its id.
    fn item(&self) -> Option<(Id, Rc<Played>)> {
        ShelfHandle::read(|shelf| {
            let id = self.subject.item(shelf)?.id.clone();
            shelf.game(&id).map(|played| (id, played))
        })
    }

    fn played(&self) -> Option<Rc<Played>> {
        self.item().map(|(_, played)| played)
    }

    /// A session that has been closed leaves the state to the next one.
    fn change(&self, change: impl FnOnce(&mut State)) {
        if !self.closed.get() {
            self.state.change(change);
        }
    }
}
