//! Typed errors.

use serde::{Deserialize, Serialize};

use crate::games::wordle::{LexiconError, ListFile, Refusal};

/// Why a request was refused. A refused request changes nothing, and so costs no round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    /// For programs.
    pub code: FaultCode,
    /// For the player.
    pub message: String,
    /// The list whose absence is the cause. It is never sent.
    #[serde(skip)]
    pub missing: Option<ListFile>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultCode {
    Malformed,
    UnsupportedVersion,
    TooLarge,
    RateLimited,
    ServerFull,
    BadSetup,
    ListUnavailable,
    UnknownGame,
    OutOfTurn,
    Repeated,
    GameOver,
    BadWord,
    NotInList,
    IgnoredClue,
    NotAllowed,
    UnknownRoom,
    RoomFull,
    CodeTaken,
    /// A code of a later release.
    #[serde(other)]
    Other,
}

impl Fault {
    pub fn new(code: FaultCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), missing: None }
    }

    pub fn message_too_large() -> Self {
        Self::new(FaultCode::TooLarge, "A message holds at most 256 KiB.")
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::GameOver => FaultCode::GameOver,
            Refusal::NotLetters | Refusal::WrongLength(_) => FaultCode::BadWord,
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
