//! A player's name and network settings, kept for the next room.

use serde::{Deserialize, Serialize};

use crate::games::common::stored::Stored;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// As last typed.
    pub name: String,
    pub ice_server: IceServer,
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
