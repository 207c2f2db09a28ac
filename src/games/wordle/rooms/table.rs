//! A room's settings, its words and its game: the referee's half of Five Letters in a room.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FiveLetters, ListView, Move, Settings, Status, TableView, game::Game};
use crate::games::{
    common::stored::Stored,
    room::{self, Context, Fault, FaultCode, MemberId, MoveKind, Placing, Progress},
    wordle::{Lexicon, Library, Refusal, WordChoice},
};

pub struct Table {
    state: SavedTable,
    lexicon: Lexicon,
}

/// It holds the words in play, so it opens whatever becomes of the lists.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SavedTable {
    settings: Settings,
    words: Arc<WordChoice>,
    game: Option<Game>,
}

impl Stored for SavedTable {
    const FORMAT: &'static str = "rooms.save";
}

impl room::Table for Table {
    type Game = FiveLetters;
    type Library = Library;
    type Saved = SavedTable;

    fn is_sound(saved: &SavedTable, is_member: impl Fn(MemberId) -> bool) -> bool {
        saved.settings.rules.rounds.limit().is_some()
            && saved
                .game
                .as_ref()
                .is_none_or(|it| it.is_sound(saved.words.length.into(), is_member))
    }

    fn open(mut state: SavedTable, library: &Library, now: u64) -> Result<Self, Fault> {
        state.game.iter_mut().for_each(|game| game.restart_clocks(now));
        Ok(Self { lexicon: state.words.lexicon(library)?, state })
    }

    fn save(&self) -> SavedTable {
        self.state.clone()
    }

    fn kind(step: &Move) -> MoveKind {
        match step {
            Move::Configure(_) | Move::UseWords(_) => MoveKind::Setting,
            Move::SetWord(_) | Move::Guess(_) | Move::GiveUp => MoveKind::Play,
        }
    }

    fn set_up(&mut self, setting: &Move, library: &Library) -> Result<(), Fault> {
        match setting {
            Move::Configure(settings) if settings.rules.rounds.limit().is_none() => {
                return Err(Fault::new(FaultCode::BadSetup, "A room's game has 1 to 20 rounds."));
            }
            &Move::Configure(settings) => self.state.settings = settings,
            Move::UseWords(words) => {
                (self.lexicon, self.state.words) = (words.lexicon(library)?, words.clone().into());
            }
            Move::SetWord(_) | Move::Guess(_) | Move::GiveUp => {}
        }
        Ok(())
    }

    fn bulk(&self) -> usize {
        self.state.words.own_words()
    }

    fn bulk_after(&self, setting: &Move) -> usize {
        if let Move::UseWords(words) = setting { words.own_words() } else { self.bulk() }
    }

    fn start(&mut self, number: u32, players: &[MemberId], context: Context) {
        let (settings, seed) = (self.state.settings, context.entropy[2]);
        self.state.game =
            Some(Game::new(number, settings, &self.lexicon, players, seed, context.now));
    }

    fn play(&mut self, player: MemberId, step: &Move, now: u64) -> Result<(), Fault> {
        let game = self.state.game.as_mut().ok_or(Refusal::GameOver)?;
        match step {
            Move::SetWord(text) => game.set_word(player, text, &self.lexicon),
            Move::Guess(text) => game.guess(player, text, &self.lexicon, now),
            Move::GiveUp => {
                let was_in = game.forfeit(player, Status::GaveUp, now);
                if was_in { Ok(()) } else { Err(Refusal::GameOver.into()) }
            }
            Move::Configure(_) | Move::UseWords(_) => Ok(()),
        }
    }

    fn advance(&mut self, is_present: impl Fn(MemberId) -> bool, now: u64) -> bool {
        let Some(game) = &mut self.state.game else { return false };
        let mut changed = false;
        for player in game.players().into_iter().filter(|&player| !is_present(player)) {
            changed |= game.forfeit(player, Status::Left, now);
        }
        game.advance(&self.lexicon, now) || changed
    }

    fn call_off(&mut self) {
        self.state.game = None;
    }

    fn progress(&self) -> Option<Progress> {
        let game = self.state.game.as_ref()?;
        Some(Progress { number: game.number, is_over: game.is_over() })
    }

    fn standing(&self, member: MemberId) -> Option<Placing> {
        self.state.game.as_ref()?.standing(member)
    }

    fn view(&self, member: Option<MemberId>, now: u64) -> TableView {
        let SavedTable { settings, words, game } = &self.state;
        TableView {
            settings: *settings,
            list: ListView {
                length: words.length,
                own_words: words.own_words(),
                language: words.language,
                alphabet: words.alphabet(),
            },
            game: game
                .as_ref()
                .zip(member)
                .map(|(game, member)| game.view(member, &self.lexicon, now)),
        }
    }
}
