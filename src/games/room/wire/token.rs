//! The key to a game or a seat.

use serde::{Deserialize, Serialize};

/// 128 random bits, written as 32 hexadecimal digits. Whoever holds it may play the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token([u64; 2]);

impl Token {
    /// `bits` must come from the system's secure source.
    pub fn new(bits: [u64; 2]) -> Self {
        Self(bits)
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let sound = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let half = |from: usize| u64::from_str_radix(text.get(from..from + 16)?, 16).ok();
        match (half(0), half(16)) {
            (Some(high), Some(low)) if sound => Ok(Self([high, low])),
            _ => Err("a token is 32 hexadecimal digits"),
        }
    }
}

impl From<Token> for String {
    fn from(Token([high, low]): Token) -> Self {
        format!("{high:016x}{low:016x}")
    }
}
