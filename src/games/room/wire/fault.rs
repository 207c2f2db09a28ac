//! Typed errors.

use serde::{Deserialize, Serialize};

/// Why a request was refused. A refused request changes nothing, and so costs no round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    /// For programs.
    pub code: FaultCode,
    /// For the player.
    pub message: String,
    /// The file of the site whose absence is the cause: fetch it and ask again. It is never sent.
    #[serde(skip)]
    pub missing: Option<String>,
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

    pub fn not_allowed(message: &str) -> Self {
        Self::new(FaultCode::NotAllowed, message)
    }

    pub fn message_too_large() -> Self {
        Self::new(FaultCode::TooLarge, "A message holds at most 256 KiB.")
    }
}
