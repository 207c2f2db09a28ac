//! What the user gave us to read.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub content: Content,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    /// Sent to a worker as base64: a JSON list of numbers would be three times the size.
    File(#[serde(serialize_with = "to_base64", deserialize_with = "from_base64")] Vec<u8>),
    /// Typed or pasted.
    Text(String),
}

impl Content {
    /// The text of one of our own JSON files, which are UTF-8.
    pub fn as_utf8(&self) -> Option<&str> {
        let text = match self {
            Self::File(bytes) => str::from_utf8(bytes).ok()?,
            Self::Text(text) => text,
        };
        Some(text.trim_start_matches('\u{FEFF}'))
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        match self {
            Self::File(bytes) => bytes.len(),
            Self::Text(text) => text.len(),
        }
    }
}

fn to_base64<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&STANDARD.encode(bytes))
}

fn from_base64<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
    STANDARD.decode(String::deserialize(from)?).map_err(D::Error::custom)
}
