//! What the fuzzer runs. A target reads its input as the product does, then uses whatever it got
//! as the page would: a value that reads and fails later is the likeliest fault.

mod circle;
mod deals;
mod grid;
mod link;
mod list;
mod patio;
mod recipe;
mod replies;
mod room;
mod saves;
mod signal;
mod solo;
mod typed;
mod whist;

use std::sync::LazyLock;

use veranda::games::{
    common::{
        Date,
        shelf::Moment,
        stored::{self, Stored},
    },
    read::{Choices, Fix, Outcome, Reading},
    room::Context,
    wordle::Library,
};

/// Panics on a fault, and says whether the product took the input.
pub type Target = fn(&[u8]) -> bool;

/// Each is named after its file.
pub const TARGETS: [(&str, Target); 14] = [
    ("circle", |bytes| as_text(bytes, circle::run)),
    ("deals", deals::run),
    ("grid", grid::run),
    ("link", |bytes| as_text(bytes, link::run)),
    ("list", list::run),
    ("patio", patio::run),
    ("recipe", |bytes| as_text(bytes, recipe::run)),
    ("replies", |bytes| as_text(bytes, replies::run)),
    ("room", |bytes| as_text(bytes, room::run)),
    ("saves", |bytes| as_text(bytes, saves::run)),
    ("signal", signal::run),
    ("solo", |bytes| as_text(bytes, solo::run)),
    ("typed", |bytes| as_text(bytes, typed::run)),
    ("whist", |bytes| as_text(bytes, whist::run)),
];

static LIBRARY: LazyLock<Library> = LazyLock::new(Library::embedded);

const TODAY: Date = Date::new(2026, 3, 8).expect("it is a date");

const NOW: Moment = Moment { time: 1_773_000_000_000, seed: 1 };

/// A browser hands over nothing but valid text.
fn as_text(bytes: &[u8], run: fn(&str) -> bool) -> bool {
    str::from_utf8(bytes).is_ok_and(run)
}

/// The referees' world for their `request`th request, as it was when the transcripts were made.
fn context(request: u64, now: u64) -> Context {
    Context { now, entropy: [request; 3], client: Some(1) }
}

/// Whatever the page can hold, it must get back after a reload.
#[track_caller]
fn reload<T: Stored>(value: &T) -> T {
    let saved = stored::write(value);
    let again = stored::read(&saved).unwrap_or_else(|error| panic!("{error} {saved}"));
    assert_eq!(stored::write(&again), saved);
    again
}

/// Builds a value that the page would only show.
fn show<T>(value: T) {
    std::hint::black_box(value);
}

/// What `read` makes of a file by itself, and after each correction that it then offers.
fn every_reading<T>(read: impl Fn(Choices) -> Outcome<T>) -> Vec<Reading<T>> {
    let first = read(Choices::default());
    let fixes: Vec<Fix> = match &first {
        Ok(reading) => reading.notes.iter().flat_map(|note| note.fixes.clone()).collect(),
        Err(stop) => stop.fixes.clone(),
    };
    std::iter::once(first).chain(fixes.iter().map(|fix| read(fix.choices))).flatten().collect()
}
