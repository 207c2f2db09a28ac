//! What surrounds every message: `{"v":1,"id":7,"body":…}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{Fault, FaultCode};
use crate::games::common::{from_json, stored, text};

/// Raised only by a change that an older client could not ignore.
pub const VERSION: u32 = 1;

/// Room for the longest word list that a referee takes.
pub const MAX_MESSAGE_BYTES: usize = 256 * 1024;

/// A message's body with its number. A reply has the number of its request, if that was readable.
#[derive(Debug, Clone, PartialEq)]
pub struct Envelope<T> {
    pub id: Option<u32>,
    pub body: T,
}

#[derive(Serialize, Deserialize)]
struct Message<Body> {
    v: u32,
    id: Option<u32>,
    body: Option<Body>,
}

/// A message whose body has yet to be read.
type Header<'a> = Message<&'a RawValue>;

impl<T: Serialize> Envelope<T> {
    pub fn encode(&self) -> String {
        stored::json(&Message { v: VERSION, id: self.id, body: Some(&self.body) })
    }
}

impl<T: DeserializeOwned> Envelope<Result<T, Fault>> {
    /// The number is read first, so that even a refusal can be matched to its request. A message
    /// over [`MAX_MESSAGE_BYTES`] is not read at all.
    pub fn decode(text: &str) -> Self {
        match open(text) {
            Ok(header) => Self {
                id: header.id,
                body: body(&header).and_then(|json| from_json(json).map_err(malformed)),
            },
            Err(fault) => Self { id: None, body: Err(fault) },
        }
    }
}

fn open(text: &str) -> Result<Header<'_>, Fault> {
    if text.len() > MAX_MESSAGE_BYTES {
        return Err(Fault::message_too_large());
    }
    serde_json::from_str(text).map_err(malformed)
}

fn body<'a>(header: &Header<'a>) -> Result<&'a str, Fault> {
    if header.v != VERSION {
        let message = "The page and the referee speak different versions. Update the older one.";
        return Err(Fault::new(FaultCode::UnsupportedVersion, message));
    }
    let missing = || Fault::new(FaultCode::Malformed, "The message has no body.");
    header.body.map(RawValue::get).ok_or_else(missing)
}

fn malformed(error: serde_json::Error) -> Fault {
    let cause = text::cause(&error);
    Fault::new(FaultCode::Malformed, format!("The message is malformed: {cause}."))
}
