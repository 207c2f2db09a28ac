//! What a session says to the referee, and what it makes of the replies.

use std::rc::Rc;

use veranda::{
    browser::{
        server::ServerAddress,
        solo::{RefereeConnection, Trouble},
    },
    games::{
        common::{Id, text::count},
        wordle::{
            player::{Played, Update},
            protocol::{Action, Fault, FaultCode, Game, Reply, Request},
        },
    },
    ui::{hooks::ShelfHandle, widgets::notices},
};

use super::{Command, Interruption, Session, State};

/// The error is for the player, who can then try again.
pub type Done<T = ()> = Result<T, String>;

pub const NO_REFEREE: &str = "The game could not start, or stopped. Nothing is lost: try again.";

impl Session {
    /// `is_ahead` says that the player had not seen the reply to their last guess.
    pub(super) async fn submit(self: &Rc<Self>, is_ahead: bool) -> Done {
        let Some(played) = self.played().filter(|played| !played.is_over()) else { return Ok(()) };
        let (draft, length) = (self.state().draft.clone(), played.game.board.length.into());
        match draft.chars().count() {
            0 => {}
            typed if typed < length => {
                self.refuse(format!("A guess has {}.", count(length, "letter")))
            }
            _ if is_ahead && played.is_sent_again(&draft) => {
                self.change(|state| state.draft.clear())
            }
            _ => {
                self.change(|state| state.is_sending = true);
                let done = self.act(Action::Guess(draft)).await;
                self.change(|state| state.is_sending = false);
                done?;
            }
        }
        Ok(())
    }

    pub(super) async fn act(self: &Rc<Self>, action: Action) -> Done {
        // A worker knows neither this game after a reload, nor the moves of another tab.
        if self.played().is_some_and(|played| played.server.is_none()) {
            self.resume().await?;
        }
        if !self.try_move(action.clone()).await? {
            self.try_move(action).await?;
        }
        Ok(())
    }

    /// Says whether the referee had the game as this page has it. If not, it has now.
    async fn try_move(self: &Rc<Self>, action: Action) -> Done<bool> {
        let Some((id, played)) = self.item() else { return Ok(true) };
        let request = Request::Play { token: played.game.token, turn: played.game.turn, action };
        match self.ask(&played, request).await? {
            Reply::Error(fault) if fault.code != FaultCode::UnknownGame => {
                self.refuse(fault.message)
            }
            reply => return self.follow(&id, &played, reply).await,
        }
        Ok(true)
    }

    pub(super) async fn resume(self: &Rc<Self>) -> Done {
        let Some((id, played)) = self.item().filter(|(_, played)| !played.game.is_settled()) else {
            return Ok(());
        };
        let request = Request::Resume { token: played.game.token, save: played.game.save.clone() };
        let reply = self.ask(&played, request).await?;
        self.follow(&id, &played, reply).await.map(drop)
    }

    /// Takes a report on `played`. Says `false` if a crash had cost the server some of its moves.
    async fn follow(self: &Rc<Self>, id: &Id, played: &Played, reply: Reply) -> Done<bool> {
        match reply {
            Reply::Error(fault) if fault.code == FaultCode::UnknownGame => {
                self.replace_lost(played).await?;
            }
            Reply::Game(game) if game.turn < played.game.turn => {
                self.play_again(id, played, Played { game, ..played.clone() }).await?;
                return Ok(false);
            }
            reply => self.accept(id, game_of(reply)?),
        }
        Ok(true)
    }

    /// A server is asked again until it answers. That is safe, as a move carries its turn.
    async fn ask(self: &Rc<Self>, played: &Played, request: Request) -> Done<Reply> {
        let connection = self.connection_to(address_of(played))?;
        // There is nothing to wait for in a game that has not begun.
        let is_dispensable = played.is_untouched() && matches!(request, Request::Resume { .. });
        let reply = match is_dispensable && played.server.is_some() {
            true => connection
                .ask(request)
                .await
                .unwrap_or(Reply::Error(Fault::new(FaultCode::UnknownGame, ""))),
            false => connection.insist(request).await.or(Err(NO_REFEREE))?,
        };
        self.change(|state| state.interruption = None);
        Ok(reply)
    }

    pub(super) fn connection_to(
        self: &Rc<Self>,
        server: Option<ServerAddress>,
    ) -> Done<Rc<RefereeConnection>> {
        if self.closed.get() {
            return Err(String::new());
        }
        let session = Rc::downgrade(self);
        let on_trouble = move |trouble| match (session.upgrade(), trouble) {
            (Some(session), Trouble::IdleDrop) => session.push(Command::Resume),
            (Some(session), Trouble::Reconnecting) => {
                session.change(|state| state.interruption = Some(Interruption::Reconnecting));
            }
            (None, _) => {}
        };
        let connection = self.connection.take().filter(|connection| connection.server == server);
        let connection = connection.unwrap_or_else(|| RefereeConnection::new(server, on_trouble));
        Ok(self.connection.borrow_mut().insert(connection).clone())
    }

    fn accept(&self, id: &Id, game: Game) {
        let stored = || ShelfHandle::read(|shelf| shelf.game::<Played>(id));
        let before = stored();
        _ = ShelfHandle::apply::<Played>(id, Update::Report(game));
        let Some((before, after)) = before.zip(stored()).filter(|(then, now)| then != now) else {
            return;
        };
        if after.is_over() {
            self.change(|state| state.draft.clear());
        }
        let (earlier, rows) = (before.game.board.rows.len(), &after.game.board.rows);
        if let Some(row) = rows.last().filter(|_| rows.len() > earlier) {
            notices::unsay();
            notices::announce(row.name(rows.len()));
            let fresh_from = Some(self.state().fresh_from.unwrap_or(earlier).min(earlier));
            self.change(|state| *state = State { fresh_from, ..State::default() });
        } else if rows.len() < earlier {
            notices::announce(format!("Row {earlier} was taken back."));
        } else {
            // No row turns over, so the result of giving up has nothing to wait for.
            self.change(|state| state.fresh_from = None);
        }
    }

    fn refuse(&self, why: String) {
        notices::say(why);
        self.change(|state| state.refusals += 1);
    }
}

pub fn address_of(played: &Played) -> Option<ServerAddress> {
    ServerAddress::parse(played.server.as_ref()?).ok()
}

pub fn game_of(reply: Reply) -> Done<Game> {
    match reply {
        Reply::Game(game) => Ok(game),
        Reply::Error(fault) => Err(fault.message),
        _ => Err("The game got a reply that makes no sense here.".into()),
    }
}
