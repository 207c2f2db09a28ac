//! What a session says to the referee, and what it makes of the replies.

use std::{rc::Rc, time::Duration};

use veranda::{
    browser::{
        clock,
        socket::ServerAddress,
        storage::{self, Tabs},
    },
    games::{
        common::text::count,
        wordle::{
            player::{Games, OwnLists, Played, Settings, Slot, Stats},
            protocol::{Action, Fault, FaultCode, Game, Puzzle, Reply, Request},
        },
    },
    ui::widgets::notices,
};
use yew::platform::time::sleep;

use super::{Command, Interruption, RefereeConnection, Session, State};
use crate::{pieces::row_name, referee::chosen_server};

/// The error is for the player, who can then try again.
type Done<T = ()> = Result<T, String>;

const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);
const NO_REFEREE: &str = "The referee could not start, or stopped. Nothing is lost: try again.";

impl Session {
    pub(super) async fn open(self: &Rc<Self>) -> Done {
        self.change(|state| state.interruption = None);
        let Some(played) = self.played() else { return self.start().await };
        let wanted = storage::load::<Settings>(Tabs::Shared).rules.strictness;
        let strictness = played.game.board.rules.strictness;
        let other_options = played.differs_from(&self.puzzle());
        let outdated = if played.is_untouched() {
            let other_day = played.began != clock::today();
            other_options
                || other_day
                || wanted != strictness
                || chosen_server().await != address_of(&played)
        } else {
            other_options && played.game.is_settled()
        };
        if outdated {
            self.start().await
        } else if wanted < strictness && !played.is_over() {
            self.act(Action::Relax(wanted)).await
        } else {
            self.resume().await
        }
    }

    pub(super) async fn renew(self: &Rc<Self>) -> Done {
        if self.played().is_some_and(|played| played.is_over()) {
            self.start().await
        } else {
            Ok(())
        }
    }

    pub(super) async fn submit(self: &Rc<Self>) -> Done {
        let Some(played) = self.played().filter(|played| !played.is_over()) else { return Ok(()) };
        let (draft, length) = (self.state().draft.clone(), played.game.board.length.into());
        match draft.len() {
            0 => {}
            typed if typed < length => {
                self.refuse(format!("A guess has {}.", count(length, "letter")))
            }
            _ => self.act(Action::Guess(draft)).await?,
        }
        Ok(())
    }

    pub(super) async fn act(self: &Rc<Self>, action: Action) -> Done {
        // A worker knows neither this game after a reload, nor the moves of another tab.
        if self.played().is_some_and(|played| played.server.is_none()) {
            self.resume().await?;
        }
        let Some(played) = self.played() else { return Ok(()) };
        let request = Request::Play { token: played.game.token, turn: played.game.turn, action };
        match self.ask(&played, &request).await? {
            Reply::Error(fault) => match fault.code {
                FaultCode::Repeated | FaultCode::OutOfTurn => self.resume().await?,
                FaultCode::UnknownGame => self.replace_lost(&played).await?,
                _ => self.refuse(fault.message),
            },
            reply => self.accept(game_of(reply)?),
        }
        Ok(())
    }

    pub(super) async fn resume(self: &Rc<Self>) -> Done {
        let Some(played) = self.played().filter(|played| !played.game.is_settled()) else {
            return Ok(());
        };
        let request = Request::Resume { token: played.game.token, save: played.game.save.clone() };
        match self.ask(&played, &request).await? {
            Reply::Error(fault) if fault.code == FaultCode::UnknownGame => {
                self.replace_lost(&played).await?;
            }
            reply => self.accept(game_of(reply)?),
        }
        Ok(())
    }

    fn puzzle(&self) -> Puzzle {
        let lists = storage::load::<OwnLists>(Tabs::Shared);
        storage::load::<Settings>(Tabs::Shared).puzzle(&self.slot, &lists)
    }

    async fn start(self: &Rc<Self>) -> Done {
        let (puzzle, replacing) = (self.puzzle(), self.played());
        let request = Request::Start(puzzle.clone());
        let (reply, server) = match self.start_on_server(&request).await {
            Some((reply, server)) => (reply, Some(server.page().to_owned())),
            None => (self.connection_to(None)?.ask(&request).await.or(Err(NO_REFEREE))?, None),
        };
        self.seat(Played::new(puzzle, game_of(reply)?, server, clock::today()), replacing).await
    }

    /// `None` when no server is chosen, or it fails and this device must stand in.
    async fn start_on_server(self: &Rc<Self>, request: &Request) -> Option<(Reply, ServerAddress)> {
        let server = chosen_server().await?;
        let why = match self.connection_to(Some(server.clone())).ok()?.ask(request).await {
            Ok(Reply::Error(fault)) if fault.code != FaultCode::BadSetup => fault.message,
            Ok(reply) => return Some((reply, server)),
            Err(_) if self.closed.get() => return None,
            Err(_) => format!("The server at {} cannot be reached.", server.name()),
        };
        notices::warn(format!("{why} This device referees the game instead."));
        None
    }

    async fn seat(self: &Rc<Self>, new: Played, replacing: Option<Played>) -> Done {
        let (server, length) = (new.server.clone(), new.game.board.length);
        let unwanted = storage::update(Tabs::Shared, |games: &mut Games| {
            // Another tab may have made a move in the meantime.
            let held = games.get(&self.slot).filter(|held| !held.is_untouched());
            let taken =
                held.is_some_and(|held| held.is_under_way() || Some(held) != replacing.as_ref());
            if taken { Some(new) } else { games.put(new) }
        });
        self.change(|state| {
            let draft = state.draft.chars().take(length.into()).collect();
            *state = State { draft, ..State::default() };
        });
        if let Some(old) = unwanted.filter(|old| old.server == server) {
            // If this is lost, the game expires by itself.
            let connection = self.connection_to(address_of(&old))?;
            drop(connection.ask(&Request::Leave { token: old.game.token }).await);
        }
        Ok(())
    }

    /// The game ends without a result.
    async fn replace_lost(self: &Rc<Self>, lost: &Played) -> Done {
        if self.closed.get() || self.played().is_none_or(|now| now.game.token != lost.game.token) {
            return Ok(());
        }
        if lost.is_over() {
            notices::warn("The server no longer has that game, so it cannot say if it cheated.");
        } else if !lost.is_untouched() {
            // Whatever was typed during the outage was meant for the old game.
            self.commands.borrow_mut().truncate(1);
            self.change(|state| state.draft.clear());
            notices::warn(
                "The server no longer has your game: it was restarted, or the game was idle for \
                 too long. No loss is recorded.",
            );
        }
        storage::update(Tabs::Shared, |games: &mut Games| games.remove(&self.slot));
        self.start().await
    }

    /// A server is asked again until it answers. That is safe, as a move carries its turn.
    async fn ask(self: &Rc<Self>, played: &Played, request: &Request) -> Done<Reply> {
        let mut pause = FIRST_RETRY;
        loop {
            match self.connection_to(address_of(played))?.ask(request).await {
                Ok(Reply::Error(fault)) if fault.code == FaultCode::RateLimited => {}
                Ok(reply) => {
                    self.change(|state| state.interruption = None);
                    return Ok(reply);
                }
                Err(_) if played.server.is_none() => return Err(NO_REFEREE.into()),
                // There is nothing to wait for in a game that has not begun.
                Err(_) if played.is_untouched() && matches!(request, Request::Resume { .. }) => {
                    return Ok(Reply::Error(Fault::new(FaultCode::UnknownGame, "")));
                }
                Err(_) => {
                    self.change(|state| state.interruption = Some(Interruption::Reconnecting))
                }
            }
            sleep(pause).await;
            pause = SLOWEST_RETRY.min(pause * 2);
        }
    }

    fn connection_to(
        self: &Rc<Self>,
        server: Option<ServerAddress>,
    ) -> Done<Rc<RefereeConnection>> {
        if self.closed.get() {
            return Err(String::new());
        }
        let connection = self.connection.take().filter(|connection| connection.server == server);
        let connection = connection.unwrap_or_else(|| {
            RefereeConnection::new(server, self.callback().reform(|()| Command::Resume))
        });
        Ok(self.connection.borrow_mut().insert(connection).clone())
    }

    fn accept(&self, game: Game) {
        // Another tab's writes arrive late, so writing back an unchanged game could undo its move.
        if self.played().is_none_or(|held| held.game.turn >= game.turn) {
            return;
        }
        let advanced =
            storage::update(Tabs::Shared, |games: &mut Games| games.advance(&self.slot, game));
        let Some((before, after)) = advanced else { return };
        if after.is_over() {
            self.change(|state| state.draft.clear());
            storage::update(Tabs::Shared, |stats: &mut Stats| stats.record(&before, &after));
        }
        let (earlier, rows) = (before.board.rows.len(), &after.game.board.rows);
        if let Some(row) = rows.last().filter(|_| rows.len() > earlier) {
            notices::announce(row_name(rows.len(), row));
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

/// Drops a game without a result, for a player who cannot reach its referee.
pub fn abandon(slot: &Slot) {
    storage::update(Tabs::Shared, |games: &mut Games| games.remove(slot));
}

fn address_of(played: &Played) -> Option<ServerAddress> {
    ServerAddress::parse(played.server.as_ref()?).ok()
}

fn game_of(reply: Reply) -> Done<Game> {
    match reply {
        Reply::Game(game) => Ok(game),
        Reply::Error(fault) => Err(fault.message),
        _ => Err("The referee gave a reply that makes no sense here.".into()),
    }
}
