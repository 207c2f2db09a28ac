//! Deals in the two formats of bridge programs: PBN, and Bridge Base Online's LIN.

mod board;
mod export;
mod lin;
mod pbn;

pub use board::Board;
pub use export::to_pbn;
use rustc_hash::FxHashSet;

use crate::games::{
    common::text::{count, grouped, normalise},
    read::{self, Cause, Content, Note, Outcome, Reading},
};

/// In bytes.
pub const LARGEST_FILE: usize = 5_000_000;
pub const MOST_BOARDS: usize = 5000;

/// How many refusals are spelled out.
const REFUSALS_SHOWN: usize = 3;

/// Every different deal of a file. One that is no deal is refused by name, and the rest still open.
pub fn read(content: &Content) -> Outcome<Vec<Board>> {
    let (text, _) = read::decode(content, LARGEST_FILE).map_err(|stop| match stop.cause {
        // The reader's advice is about word lists.
        Cause::Unreadable => {
            stop.cause.says("This is not a PBN or LIN file: those are plain text.")
        }
        _ => stop,
    })?;
    let text = normalise(&text);
    let mut entries = pbn::entries(&text);
    if entries.is_empty() {
        entries = lin::entries(&text);
    }
    if entries.len() > MOST_BOARDS {
        let most = grouped(MOST_BOARDS as u64);
        return Err(Cause::OverLimit.says(format!("It holds more than the limit of {most} deals.")));
    }
    let (mut boards, mut refusals, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
    for (number, entry) in (1..).zip(entries) {
        match entry.check(number) {
            // A match lists each board twice, once for each room.
            Ok(board) if !seen.insert(board.hands.map(String::from)) => {}
            Ok(board) => boards.push(board),
            Err(why) => refusals.push(why),
        }
    }
    let more = refusals.len().saturating_sub(REFUSALS_SHOWN);
    refusals.truncate(REFUSALS_SHOWN);
    refusals.extend((more > 0).then(|| format!("Refused too: {}.", count(more, "other deal"))));
    match (boards.len(), refusals.is_empty()) {
        (0, true) => Err(Cause::Empty.says(
            "There is no deal in it. A PBN file has a line such as [Deal \"N:…\"], and a LIN file \
             has md|…|.",
        )),
        (0, false) => Err(Cause::Unreadable.says(refusals.join(" "))),
        (deals, _) => {
            let found = Note::plain(format!("Read {}.", count(deals, "deal")));
            let notes = [found].into_iter().chain(refusals.into_iter().map(Note::notice));
            Ok(Reading { found: boards, notes: notes.collect() })
        }
    }
}
