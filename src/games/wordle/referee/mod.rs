//! The referee of solo games: a pure state machine that trusts nothing in a request.

mod challenge;
mod solo;

use std::collections::BTreeMap;

pub(super) use challenge::code_in_round;
use serde::{Deserialize, Serialize};
use solo::{Save, Solo};

use super::{
    Library,
    protocol::{Fault, FaultCode, Puzzle, Reply, Request, Token},
};
use crate::games::room::{Context, Exceeded, Load, Shares};

/// Bounds on what a shared referee holds.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// The games, and the words of their players' own lists.
    pub total: Load,
    pub per_client: Load,
    /// An unfinished game is forgotten after this long without a request.
    pub idle_seconds: u64,
    /// A finished game stays only long enough for a client that missed the last reply.
    pub finished_seconds: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            total: Load { count: 10_000, bulk: 4_000_000 },
            per_client: Load { count: 500, bulk: 800_000 },
            idle_seconds: 48 * 60 * 60,
            finished_seconds: 60 * 60,
        }
    }
}

struct Entry {
    solo: Solo,
    client: Option<u64>,
    last_used: u64,
}

impl Entry {
    fn load(&self) -> Load {
        Load::of(self.solo.own_words())
    }

    fn has_expired(&self, now: u64, limits: &Limits) -> bool {
        let finished = if self.solo.is_over() { limits.finished_seconds } else { u64::MAX };
        now.saturating_sub(self.last_used) >= limits.idle_seconds.min(finished)
    }
}

/// Every game of a server. It does not say whose they are, so it holds no network address.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedGames(Vec<SavedGame>);

#[derive(Serialize, Deserialize)]
struct SavedGame {
    token: Token,
    last_used: u64,
    game: Save,
}

/// Holds games by their tokens.
pub struct Referee {
    games: BTreeMap<Token, Entry>,
    /// `None` for a player's own referee.
    limits: Option<Limits>,
    shares: Shares,
}

impl Referee {
    /// A player's own referee. It lives only as long as the page, so it hands out saves.
    pub fn personal() -> Self {
        let any = Load { count: usize::MAX, bulk: usize::MAX };
        Self { games: BTreeMap::new(), limits: None, shares: Shares::new(any, any) }
    }

    /// A referee for strangers. It neither gives nor takes saves, so its secrets never leave it.
    pub fn shared(limits: Limits) -> Self {
        let shares = Shares::new(limits.total, limits.per_client);
        Self { games: BTreeMap::new(), limits: Some(limits), shares }
    }

    /// Answers one request. On a fault, no game has changed.
    pub fn handle(
        &mut self,
        request: &Request,
        library: &Library,
        context: Context,
    ) -> Result<Reply, Fault> {
        let gives_saves = self.limits.is_none();
        let (token, solo) = match request {
            Request::Start(puzzle) => {
                let token = self.start(puzzle, library, context)?;
                (token, self.find(token, context)?)
            }
            Request::Resume { token, save } => {
                if let Some(save) = save {
                    self.restore(*token, save, library, context)?;
                }
                (*token, self.find(*token, context)?)
            }
            Request::Play { token, turn, action } => {
                let solo = self.find(*token, context)?;
                solo.play(*turn, action)?;
                (*token, solo)
            }
            Request::Leave { token } => {
                return self.remove(*token).map(|()| Reply::Left).ok_or_else(unknown_game);
            }
            Request::Challenge { word, rounds, language, alphabet } => {
                return challenge::make(word, *rounds, (*language, alphabet.clone()), library);
            }
        };
        Ok(Reply::Game(solo.report(token, gives_saves)))
    }

    /// Frees the games that have been idle for too long.
    pub fn expire(&mut self, now: u64) {
        let Some(limits) = &self.limits else { return };
        for (_, entry) in self.games.extract_if(.., |_, entry| entry.has_expired(now, limits)) {
            self.shares.replace(entry.client, entry.load(), Load::default());
        }
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    pub fn save_all(&self) -> SavedGames {
        let save = |(&token, entry): (&Token, &Entry)| SavedGame {
            token,
            last_used: entry.last_used,
            game: entry.solo.save(),
        };
        SavedGames(self.games.iter().map(save).collect())
    }

    /// Opens what [`Self::save_all`] gave, on the same clock. Says how many games would not open.
    pub fn restore_all(&mut self, saved: SavedGames, library: &Library) -> usize {
        let restore = |SavedGame { token, last_used, game }| {
            Solo::open(game, library)
                .map(|solo| self.add(token, Entry { solo, client: None, last_used }))
        };
        saved.0.into_iter().map(restore).filter(Result::is_err).count()
    }

    fn start(
        &mut self,
        puzzle: &Puzzle,
        library: &Library,
        context: Context,
    ) -> Result<Token, Fault> {
        let [high, low, seed] = context.entropy;
        let words = if let Puzzle::Random { words, .. } = puzzle { words.own_words() } else { 0 };
        self.shares.check(context.client, Load::default(), Load::of(words)).map_err(full)?;
        let (token, solo) = (Token::new([high, low]), Solo::start(puzzle, library, seed)?);
        self.add(token, Entry { solo, client: context.client, last_used: context.now });
        Ok(token)
    }

    fn restore(
        &mut self,
        token: Token,
        save: &str,
        library: &Library,
        context: Context,
    ) -> Result<(), Fault> {
        if self.limits.is_some() {
            return Err(Fault::new(FaultCode::NotAllowed, "A server takes no saved games."));
        }
        let solo = Solo::restore(save, library)?;
        self.add(token, Entry { solo, client: context.client, last_used: context.now });
        Ok(())
    }

    fn add(&mut self, token: Token, entry: Entry) {
        self.remove(token);
        self.shares.replace(entry.client, Load::default(), entry.load());
        self.games.insert(token, entry);
    }

    fn remove(&mut self, token: Token) -> Option<()> {
        let entry = self.games.remove(&token)?;
        self.shares.replace(entry.client, entry.load(), Load::default());
        Some(())
    }

    fn find(&mut self, token: Token, context: Context) -> Result<&mut Solo, Fault> {
        let entry = self.games.get_mut(&token).ok_or_else(unknown_game)?;
        if self.limits.is_some_and(|limits| entry.has_expired(context.now, &limits)) {
            return Err(unknown_game());
        }
        entry.last_used = context.now;
        Ok(&mut entry.solo)
    }
}

fn unknown_game() -> Fault {
    let message = "The referee has no such game. It was restarted, or the game was idle too long.";
    Fault::new(FaultCode::UnknownGame, message)
}

fn full(whose: Exceeded) -> Fault {
    let message = match whose {
        Exceeded::Server => "The server is full. Try again later.",
        Exceeded::Client => {
            "Your network has too many games open on this server. Finish one, or try again later."
        }
    };
    Fault::new(FaultCode::ServerFull, message)
}
