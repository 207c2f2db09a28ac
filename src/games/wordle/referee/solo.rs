//! One player's game: a board, the count of its moves, and its saved form.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use crate::games::{
    common::{link, stored::Stored},
    wordle::{
        Board, BoardView, Daily, Host, Library, Refusal, Rules, WordChoice,
        board::Position,
        protocol::{Action, Fault, FaultCode, Game, Puzzle, Token, Verdict},
    },
};

pub(super) struct Solo {
    board: Board,
    words: Arc<WordChoice>,
    progress: Progress,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Progress {
    turn: u32,
    last: Option<Action>,
    undone: bool,
    accused: Option<bool>,
}

/// It holds the word and the player's own list, so it opens whatever becomes of the lists.
#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    position: Position,
    words: Arc<WordChoice>,
    progress: Progress,
}

impl Stored for Save {
    const FORMAT: &'static str = "wordle.save";
}

impl Solo {
    pub fn start(puzzle: &Puzzle, library: &Library, seed: u64) -> Result<Self, Fault> {
        let fixed = |words: WordChoice, answer, rules| -> Result<_, Fault> {
            Ok((Board::with_answer(words.lexicon(library)?, answer, rules)?, words))
        };
        let (board, words) = match puzzle {
            Puzzle::Random { host, rules, words } => {
                (Board::new(words.lexicon(library)?, *host, *rules, seed), words.clone())
            }
            &Puzzle::Daily { date, language, strictness } => {
                let rules = Rules { strictness, ..Rules::default() };
                let answer = library.daily(Daily { date, language })?;
                fixed(WordChoice::built_in(language, 5), answer, rules)?
            }
            Puzzle::Challenge { code, strictness } => {
                let challenge = Challenge::open(code)?;
                let rules = Rules { rounds: challenge.rounds, strictness: *strictness };
                fixed(challenge.words(), challenge.word, rules)?
            }
        };
        Ok(Self { board, words: words.into(), progress: Progress::default() })
    }

    pub fn restore(save: &str, library: &Library) -> Result<Self, Fault> {
        Self::open(link::unpack(save).map_err(|_| damaged())?, library)
    }

    pub fn open(
        Save { position, words, progress }: Save,
        library: &Library,
    ) -> Result<Self, Fault> {
        let board = Board::restore(words.lexicon(library)?, position).ok_or_else(damaged)?;
        Ok(Self { board, words, progress })
    }

    pub fn save(&self) -> Save {
        let (words, progress) = (self.words.clone(), self.progress.clone());
        Save { position: self.board.position().clone(), words, progress }
    }

    pub fn own_words(&self) -> usize {
        self.words.own_words()
    }

    pub fn is_over(&self) -> bool {
        self.board.outcome().is_some()
    }

    pub fn play(&mut self, turn: u32, action: &Action) -> Result<(), Fault> {
        let next = turn.checked_add(1);
        if next == Some(self.progress.turn) && self.progress.last.as_ref() == Some(action) {
            return Err(Fault::new(FaultCode::Repeated, "That move was already made."));
        }
        let Some(next) = next.filter(|_| turn == self.progress.turn) else {
            let message = format!("The game is at turn {}, not {turn}.", self.progress.turn);
            return Err(Fault::new(FaultCode::OutOfTurn, message));
        };
        self.apply(action)?;
        self.progress.turn = next;
        self.progress.last = Some(action.clone());
        Ok(())
    }

    fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Guess(text) => drop(self.board.guess(text)?),
            Action::Relax(strictness) => self.board.relax(*strictness)?,
            Action::Resign => self.board.resign()?,
            Action::Undo => {
                self.board.undo()?;
                self.progress.undone = true;
            }
            Action::Accuse(accused) => {
                let open = self.board.view().host == Host::Mystery && self.is_over();
                if !open || self.progress.accused.is_some() {
                    let rule = "You make one call, after a game against Mystery.";
                    return Err(Refusal::NotAllowed(rule));
                }
                self.progress.accused = Some(*accused);
            }
        }
        Ok(())
    }

    pub fn report(&self, token: Token, with_save: bool) -> Game {
        let Progress { turn, undone, accused, .. } = self.progress;
        let verdict = accused.map(|accused| Verdict { accused, cheated: self.board.cheats() });
        let board = BoardView { language: self.words.language, ..self.board.view() };
        let mut game = Game { token, turn, board, undone, verdict, save: None };
        if with_save && !game.is_settled() {
            game.save = Some(link::pack(&self.save()));
        }
        game
    }
}

fn damaged() -> Fault {
    Fault::new(FaultCode::BadSetup, "The saved game is damaged, or was made by a newer version.")
}
