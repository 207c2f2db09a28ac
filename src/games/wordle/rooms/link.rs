//! What one friend sends another to meet: a room's code, an invitation or a reply.

use std::str::FromStr;

use super::{Code, CodeError, Role, Signal, SignalError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RoomLink {
    /// A room on a server.
    Room(Code),
    Direct(Signal),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RoomLinkError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Signal(#[from] SignalError),
}

impl RoomLink {
    /// The names under which the query of a route holds one.
    pub const PARAMS: [&str; 3] = ["room", "invite", "reply"];

    /// `room=KTMRBX`, `invite=…` or `reply=…`.
    pub fn query(&self) -> String {
        let [room, invite, reply] = Self::PARAMS;
        match self {
            Self::Room(code) => format!("{room}={code}"),
            Self::Direct(signal) => {
                let name = if signal.role == Role::Reply { reply } else { invite };
                format!("{name}={}", signal.token())
            }
        }
    }
}

impl FromStr for RoomLink {
    type Err = RoomLinkError;

    /// Reads a code or a token, alone or at the end of a link.
    fn from_str(text: &str) -> Result<Self, RoomLinkError> {
        const SHORTEST_TOKEN: usize = 20;
        let last = text.rsplit('=').next().unwrap_or(text).trim();
        Ok(if last.len() < SHORTEST_TOKEN {
            Self::Room(last.parse()?)
        } else {
            Self::Direct(Signal::find_in(last)?)
        })
    }
}
