//! A signal as text to copy: packed bytes and their checksum, in base64url.

use std::net::IpAddr;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    Address, Candidate, Credential, MAX_CANDIDATES, Path, Role, Signal, SignalError, Ticket,
};

const VERSION: u8 = 1;
const ROLES: [Role; 2] = [Role::Invitation, Role::Reply];
const PATHS: [Path; 3] = [Path::Local, Path::Reflexive, Path::Relayed];

impl Signal {
    pub fn token(&self) -> String {
        let mut bytes = vec![VERSION, self.role as u8];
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

    /// Reads a token, alone or at the end of a link, even if a mail program has wrapped it.
    pub fn find_in(text: &str) -> Result<Self, SignalError> {
        let token: String = text.rsplit('=').next().unwrap_or(text).split_whitespace().collect();
        let bytes = URL_SAFE_NO_PAD.decode(token).or(Err(SignalError::Broken))?;
        match bytes.split_last_chunk() {
            Some((body, sum)) if *sum != checksum(body) => Err(SignalError::Broken),
            Some(([VERSION, body @ ..], _)) => Reader(body).signal().ok_or(SignalError::Broken),
            Some(([version, ..], _)) if *version > VERSION => Err(SignalError::Newer),
            _ => Err(SignalError::Broken),
        }
    }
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

    fn signal(mut self) -> Option<Signal> {
        let [role] = self.take()?;
        let mut signal = Signal {
            role: *ROLES.get(usize::from(role))?,
            ticket: Ticket {
                room: str::from_utf8(&self.take::<6>()?).ok()?.parse().ok()?,
                number: u16::from_be_bytes(self.take()?),
            },
            username: self.credential()?,
            password: self.credential()?,
            fingerprint: self.take()?,
            candidates: vec![self.candidate()?],
        };
        while !self.0.is_empty() && signal.candidates.len() < MAX_CANDIDATES {
            signal.candidates.push(self.candidate()?);
        }
        self.0.is_empty().then_some(signal)
    }
}
