//! Starting a game: the first, the next, or the same one with another referee.

use std::rc::Rc;

use veranda::{
    browser::{clock, location, server::ServerAddress},
    games::{
        common::{
            Id,
            shelf::{Kind, Shelf},
        },
        wordle::{
            player::{ChosenList, Opening, OwnLists, Played, Settings, Slot, Update},
            protocol::{Action, FaultCode, Puzzle, Reply, Request},
        },
    },
    ui::{hooks::ShelfHandle, widgets::notices},
};

use super::{
    Session, State,
    exchange::{Done, NO_REFEREE, address_of, game_of},
};
use crate::{referee::chosen_server, routes::UNLIMITED};

/// The game that the settings ask for in a slot.
pub fn wanted(shelf: &Shelf, slot: &Slot) -> Puzzle {
    let (lists, chosen) = (OwnLists::on(shelf), shelf.setting::<ChosenList>());
    shelf.setting::<Settings>().puzzle(slot, lists.get(chosen.0.as_ref()))
}

impl Session {
    pub(super) async fn open(self: &Rc<Self>) -> Done {
        self.change(|state| state.interruption = None);
        let Some(played) = self.played() else { return self.start(false).await };
        let server = match played.is_untouched() {
            true => chosen_server().await.map(|server| server.page().to_owned()),
            false => None,
        };
        match played.opening(&self.wanted(), server.as_deref(), clock::today()) {
            Opening::Replace => self.start(false).await,
            Opening::StartAnother if !self.subject.is_picked() => self.start(true).await,
            Opening::Relax(strictness) => self.act(Action::Relax(strictness)).await,
            Opening::StartAnother | Opening::Resume => self.resume().await,
        }
    }

    pub(super) async fn renew(self: &Rc<Self>) -> Done {
        if self.played().is_some_and(|played| played.is_over()) {
            self.start(true).await
        } else {
            Ok(())
        }
    }

    /// A word that any referee knows goes on with another. Any other game stays on the shelf.
    pub(super) async fn leave_referee(self: &Rc<Self>) -> Done {
        self.change(|state| state.interruption = None);
        match self.item() {
            Some((id, played)) if played.is_under_way() && played.same_puzzle().is_some() => {
                self.move_to_another_referee(&id, &played).await
            }
            Some((_, played)) => self.start(!played.is_untouched()).await,
            None => self.start(false).await,
        }
    }

    /// For a game that its server no longer has. An unlimited one ends without a result.
    pub(super) async fn replace_lost(self: &Rc<Self>, lost: &Played) -> Done {
        let is_on_show = |(_, now): &(Id, Rc<Played>)| now.game.token == lost.game.token;
        let Some((id, _)) = self.item().filter(is_on_show).filter(|_| !self.closed.get()) else {
            return Ok(());
        };
        if lost.is_untouched() {
            return self.start(false).await;
        }
        if lost.same_puzzle().is_some() {
            return self.move_to_another_referee(&id, lost).await;
        }
        if lost.is_over() {
            notices::warn("The server no longer has that game, so it cannot say if it cheated.");
        } else {
            // Whatever was typed during the outage was meant for the old game.
            self.commands.borrow_mut().truncate(1);
            self.change(|state| state.draft.clear());
            notices::warn(
                "The server no longer has your game: it was restarted, or the game was idle for \
                 too long. No loss is recorded.",
            );
        }
        self.start(true).await?;
        ShelfHandle::run(|shelf, _| shelf.delete(Kind::of::<Played>(), &id));
        Ok(())
    }

    fn wanted(&self) -> Puzzle {
        ShelfHandle::read(|shelf| wanted(shelf, &self.subject.slot))
    }

    /// Unless it is to be `another` game, it takes the place only of an untouched one.
    async fn start(self: &Rc<Self>, another: bool) -> Done {
        let new = self.begin(self.wanted()).await?;
        let (old, length) = (self.item(), new.game.board.length);
        ShelfHandle::run(|shelf, now| match (&old, &self.subject.id) {
            _ if another => shelf.open(&Id::own(now.seed), new.clone()),
            (Some((id, _)), _) => {
                _ = shelf.apply::<Played>(id, Update::Replace(new.clone().into()), now)
            }
            (None, Some(id)) => shelf.look_at(id, new.clone()),
            (None, None) => _ = shelf.offer(&Id::own(now.seed), new.clone()),
        });
        if another && self.subject.is_picked() {
            location::go(UNLIMITED);
            return Ok(());
        }
        self.change(|state| {
            let typed =
                state.draft.chars().filter_map(|typed| new.game.board.alphabet.letter(typed));
            let draft = typed.take(length.into()).map(char::from).collect();
            *state = State { draft, ..State::default() };
        });
        let is_done_with = |old: &Played| old.is_untouched() || old.game.is_settled();
        if let Some((_, old)) = old.filter(|(_, old)| old.server == new.server && is_done_with(old))
        {
            // If this is lost, the game expires by itself.
            let connection = self.connection_to(address_of(&old))?;
            drop(connection.ask(Request::Leave { token: old.game.token }).await);
        }
        Ok(())
    }

    async fn move_to_another_referee(self: &Rc<Self>, id: &Id, old: &Played) -> Done {
        let Some(puzzle) = old.same_puzzle() else { return Ok(()) };
        self.play_again(id, old, self.begin(puzzle).await?).await
    }

    /// Plays the moves so far to a referee that lacks them, out of the player's sight.
    pub(super) async fn play_again(
        self: &Rc<Self>,
        id: &Id,
        old: &Played,
        mut new: Played,
    ) -> Done {
        for action in old.moves_from(&new.game) {
            let request = Request::Play { token: new.game.token, turn: new.game.turn, action };
            let reply = self.connection_to(address_of(&new))?.ask(request).await;
            new.game = game_of(reply.or(Err(NO_REFEREE))?)?;
        }
        ShelfHandle::apply::<Played>(id, Update::Replace(new.into())).map_err(|why| why.0)
    }

    async fn begin(self: &Rc<Self>, puzzle: Puzzle) -> Done<Played> {
        let request = Request::Start(puzzle.clone());
        let (reply, server) = match self.begin_on_server(&puzzle).await {
            Some((reply, server)) => (reply, Some(server.page().to_owned())),
            None => (self.connection_to(None)?.ask(request).await.or(Err(NO_REFEREE))?, None),
        };
        Ok(Played::new(puzzle, game_of(reply)?, server, clock::today()))
    }

    /// `None` when no server is chosen, or it fails and this device must stand in.
    async fn begin_on_server(self: &Rc<Self>, puzzle: &Puzzle) -> Option<(Reply, ServerAddress)> {
        let (request, is_challenge) =
            (Request::Start(puzzle.clone()), matches!(puzzle, Puzzle::Challenge { .. }));
        let server = chosen_server().await?;
        let why = match self.connection_to(Some(server.clone())).ok()?.ask(request).await {
            Ok(Reply::Error(fault)) if fault.code != FaultCode::BadSetup => fault.message,
            // An older server skips the fields that it does not know.
            Ok(Reply::Game(game)) if !is_challenge && game.board.alphabet != puzzle.alphabet() => {
                format!("The server at {} knows only English.", server.name())
            }
            Ok(reply) => return Some((reply, server)),
            Err(_) if self.closed.get() => return None,
            Err(_) => format!("The server at {} cannot be reached.", server.name()),
        };
        notices::warn(format!("{why} This device runs the game instead."));
        None
    }
}
