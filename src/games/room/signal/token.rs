//! A signal as text to copy: packed bytes and their checksum, in base64url.

use std::{net::IpAddr, ops::RangeInclusive};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    Address, Candidate, Credential, MAX_CANDIDATES, Path, Role, Signal, SignalError, Ticket,
};

/// Version 2 is a reply that [is passive](Signal::is_passive), and is otherwise the same.
const VERSIONS: [u8; 2] = [1, 2];
/// In characters. The longest is well over what the most addresses and the longest keys make.
const TOKEN_LENGTHS: RangeInclusive<usize> = 30..=1200;
const ROLES: [Role; 2] = [Role::Invitation, Role::Reply];
const PATHS: [Path; 3] = [Path::Local, Path::Reflexive, Path::Relayed];

impl Signal {
    pub fn token(&self) -> String {
        let mut bytes = vec![VERSIONS[usize::from(self.is_passive)], self.role as u8];
        bytes.extend(self.ticket.room.to_string().bytes());
        bytes.extend(self.ticket.number.to_be_bytes());
        for Credential(text) in [&self.username, &self.password] {
            bytes.push(text.len() as u8);
            bytes.extend(text.bytes());
        }
        bytes.extend(self.fingerprint);
        for Candidate { path, address, port } in &self.candidates {
            let (kind, address) = match *address {
                Address::Ip(IpAddr::V4(ip)) => (0, ip.octets().to_vec()),
                Address::Ip(IpAddr::V6(ip)) => (1, ip.octets().to_vec()),
                Address::Hidden(uuid) => (2, uuid.to_be_bytes().to_vec()),
            };
            bytes.push((*path as u8) << 4 | kind);
            bytes.extend(address);
            bytes.extend(port.to_be_bytes());
        }
        bytes.extend(checksum(&bytes));
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// Whether a text seems to hold a token, whole or not.
    pub fn is_in(text: &str) -> bool {
        linked(text).is_some() || runs(text).any(|run| run.len() >= *TOKEN_LENGTHS.start())
    }

    /// Finds a token in a link or a message, even if a mail program has wrapped it.
    pub fn find_in(text: &str) -> Result<Self, SignalError> {
        let linked = linked(text);
        let is_prose = |run: &&str| linked.is_none() && run.len() < *TOKEN_LENGTHS.start();
        let mut token = String::new();
        for run in runs(linked.unwrap_or(text)).skip_while(is_prose) {
            token += run;
            if token.len() > *TOKEN_LENGTHS.end() {
                break;
            }
            match Self::read(&token) {
                Err(SignalError::Broken) => {}
                read => return read,
            }
        }
        Err(SignalError::Broken)
    }

    fn read(token: &str) -> Result<Self, SignalError> {
        let bytes = URL_SAFE_NO_PAD.decode(token).or(Err(SignalError::Broken))?;
        match bytes.split_last_chunk() {
            Some((body, sum)) if *sum != checksum(body) => Err(SignalError::Broken),
            Some(([version, body @ ..], _)) if VERSIONS.contains(version) => {
                Reader(body).signal(*version == VERSIONS[1]).ok_or(SignalError::Broken)
            }
            Some(([version, ..], _)) if *version > VERSIONS[1] => Err(SignalError::Newer),
            _ => Err(SignalError::Broken),
        }
    }
}

/// All that follows the start of a link's token.
fn linked(text: &str) -> Option<&str> {
    ["?invite=", "?reply="].iter().find_map(|name| Some(text.split_once(name)?.1))
}

/// The stretches of a text that could be parts of a token.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
        .filter(|it| !it.is_empty())
}

/// Fletcher's, begun at 1. It finds accidents, not forgeries.
fn checksum(bytes: &[u8]) -> [u8; 2] {
    bytes.iter().fold([1, 0], |[low, high]: [u8; 2], &byte| {
        let low = low.wrapping_add(byte);
        [low, high.wrapping_add(low)]
    })
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn credential(&mut self) -> Option<Credential> {
        let [length] = self.take()?;
        Credential::new(str::from_utf8(self.0.split_off(..usize::from(length))?).ok()?)
    }

    fn candidate(&mut self) -> Option<Candidate> {
        let [kinds] = self.take()?;
        let address = match kinds & 15 {
            0 => Address::Ip(self.take::<4>()?.into()),
            1 => Address::Ip(self.take::<16>()?.into()),
            2 => Address::Hidden(u128::from_be_bytes(self.take()?)),
            _ => return None,
        };
        let path = *PATHS.get(usize::from(kinds >> 4))?;
        Some(Candidate { path, address, port: u16::from_be_bytes(self.take()?) })
    }

    fn signal(mut self, is_passive: bool) -> Option<Signal> {
        let [role] = self.take()?;
        let mut signal = Signal {
            role: *ROLES.get(usize::from(role))?,
            ticket: Ticket {
                room: str::from_utf8(&self.take::<6>()?).ok()?.parse().ok()?,
                number: u16::from_be_bytes(self.take()?),
            },
            is_passive,
            username: self.credential()?,
            password: self.credential()?,
            fingerprint: self.take()?,
            candidates: vec![self.candidate()?],
        };
        while !self.0.is_empty() && signal.candidates.len() < MAX_CANDIDATES {
            signal.candidates.push(self.candidate()?);
        }
        (self.0.is_empty() && (signal.role == Role::Reply || !is_passive)).then_some(signal)
    }
}
