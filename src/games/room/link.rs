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
    #[error("That has more than one room code. Enter only the one that you want.")]
    SeveralCodes,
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

    /// Finds a code or a token: alone, in a link, or among the words of a message.
    fn from_str(text: &str) -> Result<Self, RoomLinkError> {
        if let Some((_, rest)) = text.split_once("?room=") {
            let is_end = |c: char| !c.is_ascii_alphanumeric() && c != '-';
            return Ok(Self::Room(rest.split(is_end).next().unwrap_or_default().parse()?));
        }
        if Signal::is_in(text) {
            return Ok(Self::Direct(Signal::find_in(text)?));
        }
        text.parse().or_else(|_| code_among_words(text)).map(Self::Room)
    }
}

/// Capitals are preferred, since “hmmmmm” has the shape of a code too.
fn code_among_words(text: &str) -> Result<Code, RoomLinkError> {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let halves = words.windows(2).filter(|pair| pair[0].len() == 3).map(<[&str]>::concat);
    let written = words.iter().map(|&word| word.to_owned()).chain(halves);
    let mut found: Vec<(bool, Code)> = written
        .filter_map(|word| Some((word == word.to_ascii_uppercase(), word.parse().ok()?)))
        .collect();
    let has_capitals = found.iter().any(|&(capitals, _)| capitals);
    found.retain(|&(capitals, _)| capitals == has_capitals);
    let &(_, code) = found.first().ok_or(CodeError)?;
    found.iter().all(|&(_, other)| other == code).then_some(code).ok_or(RoomLinkError::SeveralCodes)
}

/// Where a pasted text leads, from the `route` of rooms on the `page` at this address.
///
/// It is a route of this page, such as a challenge's. Only a room has an address of its own, as its
/// code means nothing to any other server.
pub fn address_in(text: &str, page: &str, route: &str) -> Result<String, RoomLinkError> {
    let Some((before, after)) = text.split_once("#/") else {
        return Ok(format!("{route}?{}", text.parse::<RoomLink>()?.query()));
    };
    let is_end = |c: char| !c.is_ascii_alphanumeric() && !"/?=&-_.%".contains(c);
    let linked = after.split(is_end).next().unwrap_or_default().trim_end_matches(['.', '?']);
    let (path, query) = linked.split_once('?').unwrap_or((linked, ""));
    if query.split('=').next().is_none_or(|name| !RoomLink::PARAMS.contains(&name)) {
        return Ok(format!("#/{linked}"));
    }
    let link: RoomLink = after.parse()?;
    let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
    let site = ["https://", "http://"].into_iter().find_map(|start| word.find(start));
    let site = site.map(|at| &word[at..]).filter(|&site| site != page);
    let site = site.filter(|_| matches!(link, RoomLink::Room(_))).unwrap_or_default();
    Ok(format!("{site}#/{path}?{}", link.query()))
}
