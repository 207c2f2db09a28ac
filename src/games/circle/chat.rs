//! An exported chat, as the `reader` worker opens it.

use crate::games::read::{self, Cause, Content, Outcome, Reading};

pub const MAX_CHAT_BYTES: usize = 5_000_000;

/// Its text, in whatever encoding it was saved.
pub fn read_chat(content: &Content) -> Outcome<String> {
    let (text, _) = read::decode(content, MAX_CHAT_BYTES).map_err(|stop| match stop.cause {
        // The reader's advice is about word lists.
        Cause::Unreadable => stop
            .cause
            .says("This is not a text file. If the chat came as a ZIP file, unpack it first."),
        _ => stop,
    })?;
    Ok(Reading { found: text.into_owned(), notes: Vec::new() })
}
