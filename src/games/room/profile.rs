//! A player's name and network settings, kept for the next room.

use serde::{Deserialize, Serialize};

use crate::games::common::stored::Stored;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// As last typed.
    pub name: String,
    pub ice_server: IceServer,
    /// The page of the server for room codes, for a game with no choice of referee of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
}

impl Stored for Profile {
    const FORMAT: &'static str = "rooms.profile";
}

/// A STUN or TURN server, which helps two browsers on different networks to find each other.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct IceServer {
    /// Nothing is contacted until the user switches this on.
    pub enabled: bool,
    pub url: String,
    pub username: String,
    pub password: String,
}

/// The STUN server that friends who are far apart are offered. It is Cloudflare's, and needs no account.
pub const PUBLIC_STUN: &str = "stun.cloudflare.com";

impl IceServer {
    pub(super) fn public() -> Self {
        Self { enabled: true, url: format!("stun:{PUBLIC_STUN}:3478"), ..Self::default() }
    }
}

/// Who referees new games.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RefereeChoice {
    /// The server that served the page, if there is one, and otherwise this device.
    Automatic,
    Device,
    Server(String),
}
