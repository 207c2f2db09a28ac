//! The messages between a client and a referee, wherever it runs. `docs/protocol.md` is the
//! reference.

use serde::{Deserialize, Deserializer, Serialize};

use super::{
    Alphabet, BoardView, Host, Language, LexiconError, Refusal, Rounds, Rules, Strictness,
    WordChoice,
};
use crate::games::common::{Date, is_default, stored};
pub use crate::games::room::{Envelope, Fault, FaultCode, MAX_MESSAGE_BYTES, Token};

/// What a client asks. Each request gets exactly one [`Reply`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Start(Puzzle),
    /// Asks how a game stands. A worker forgets its games, so it is also given its last save.
    Resume {
        token: Token,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        save: Option<String>,
    },
    /// `turn` is that of the last [`Game`] seen, so a move that is sent twice counts once.
    Play {
        token: Token,
        turn: u32,
        action: Action,
    },
    /// Lets the referee forget a game.
    Leave {
        token: Token,
    },
    /// Asks for the code of a challenge link.
    Challenge {
        word: String,
        #[serde(default)]
        rounds: Rounds,
        #[serde(default, skip_serializing_if = "is_default")]
        language: Language,
        /// In place of the language's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        alphabet: Option<Alphabet>,
    },
}

impl Request {
    /// The friend gets the keyboard that the setter plays with, or else the one that the word needs.
    pub fn challenge(word: &str, rounds: Rounds, in_use: &WordChoice) -> Self {
        let foreign = word.parse().ok().filter(|&word| !in_use.alphabet().spells(&[word]));
        let needed = foreign.and_then(|word| Alphabet::of(&[word], true).ok());
        let (language, alphabet) = (in_use.language, needed.or_else(|| in_use.alphabet.clone()));
        Self::Challenge { word: word.to_owned(), rounds, language, alphabet }
    }

    /// Whether it is a challenge whose keyboard would show which letters its word has.
    pub fn reveals_letters(&self, in_use: &WordChoice) -> bool {
        matches!(self, Self::Challenge { alphabet: Some(own), .. } if !own.is_known() && *own != in_use.alphabet())
    }
}

/// The game to start.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    Random {
        #[serde(default)]
        host: Host,
        #[serde(default)]
        rules: Rules,
        #[serde(default)]
        words: WordChoice,
    },
    /// Five letters, six rounds and an honest host, for everybody.
    Daily {
        date: Date,
        #[serde(default, skip_serializing_if = "is_default")]
        language: Language,
        #[serde(default)]
        strictness: Strictness,
    },
    Challenge {
        code: String,
        #[serde(default)]
        strictness: Strictness,
    },
}

impl Puzzle {
    /// That of its board, except that a challenge's code may hold another.
    pub fn alphabet(&self) -> Alphabet {
        match self {
            Self::Random { words, .. } => words.alphabet(),
            Self::Daily { language, .. } => language.alphabet(),
            Self::Challenge { .. } => Alphabet::default(),
        }
    }
}

/// A move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Guess(String),
    Undo,
    Relax(Strictness),
    Resign,
    /// After a game against Mystery: whether the player thinks that it cheated.
    Accuse(bool),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Game(Game),
    Left,
    /// When the word is not in the dictionary, the challenge takes any letters as a guess.
    Challenge {
        code: String,
        in_dictionary: bool,
    },
    Error(Fault),
}

/// How a game stands. It is always the whole state, so a client never has to merge.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub token: Token,
    /// How many moves have been made.
    pub turn: u32,
    #[serde(deserialize_with = "sound_board")]
    pub board: BoardView,
    /// Whether a guess was ever taken back.
    pub undone: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// From a worker only: all that it needs to resume the game, unreadable at a glance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub save: Option<String>,
}

impl Game {
    /// No move is left to make.
    pub fn is_settled(&self) -> bool {
        self.board.outcome.is_some() && (self.board.host != Host::Mystery || self.verdict.is_some())
    }
}

fn sound_board<'de, D: Deserializer<'de>>(from: D) -> Result<BoardView, D::Error> {
    stored::only_if(from, BoardView::is_sound, "the rows do not fit the board")
}

/// The player's call on Mystery, and the truth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub accused: bool,
    pub cheated: bool,
}

impl Verdict {
    pub fn is_right(self) -> bool {
        self.accused == self.cheated
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::GameOver => FaultCode::GameOver,
            Refusal::NotLetters(_) | Refusal::WrongLength(_) => FaultCode::BadWord,
            Refusal::NotInList => FaultCode::NotInList,
            Refusal::IgnoredClue(_) => FaultCode::IgnoredClue,
            Refusal::NotAllowed(_) => FaultCode::NotAllowed,
        };
        Self::new(code, refusal.to_string())
    }
}

impl From<LexiconError> for Fault {
    fn from(error: LexiconError) -> Self {
        Self::new(FaultCode::BadSetup, error.to_string())
    }
}
