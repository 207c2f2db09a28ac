//! The name by which a room is found.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::games::common::stored_as_text;

/// Six consonants: easy to read aloud, never mistaken for digits, and never a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; 6]);

const ALPHABET: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("A room code is six letters with no vowels, such as KTM-RBX.")]
pub struct CodeError;

impl Code {
    pub fn from_seed(mut seed: u64) -> Self {
        Self([(); 6].map(|()| {
            let letter = ALPHABET[(seed % ALPHABET.len() as u64) as usize];
            seed /= ALPHABET.len() as u64;
            letter
        }))
    }

    /// `KTM-RBX`.
    pub fn for_reading(self) -> String {
        let mut text = self.to_string();
        text.insert(3, '-');
        text
    }
}

impl FromStr for Code {
    type Err = CodeError;

    /// Takes either case, and ignores spaces and hyphens.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let letters = text.bytes().filter(|&b| b != b'-' && !b.is_ascii_whitespace());
        let letters: Vec<u8> = letters.map(|b| b.to_ascii_uppercase()).collect();
        let code = letters.try_into().map(Self).or(Err(CodeError))?;
        if code.0.iter().all(|letter| ALPHABET.contains(letter)) {
            Ok(code)
        } else {
            Err(CodeError)
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).unwrap_or_default())
    }
}

stored_as_text!(Code);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_as_people_type_it() {
        let code = Code::from_seed(123_456_789);
        assert_eq!(code.for_reading().parse(), Ok(code));
        assert_eq!(" ktm rbx\n".parse::<Code>().map(Code::for_reading).as_deref(), Ok("KTM-RBX"));
        for text in ["", "KTMRB", "KTMRBXX", "KTMRBA", "KTM0BX", "KTMRé"] {
            assert_eq!(text.parse::<Code>(), Err(CodeError), "{text}");
        }
    }
}
