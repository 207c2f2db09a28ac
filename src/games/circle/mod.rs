//! The circle: a family's table of daily results, which links alone keep up.
//!
//! A puzzle turns a finished daily into an [`Entry`], which is its moves. A [`Bundle`] carries
//! entries in a link. Whoever opens the link has the puzzle play the moves again, and only then
//! counts them in the [`Circle`]. `docs/circle.md` has the scoring and the link's format.

mod arrival;
mod chat;
mod check;
mod contest;
mod entry;
mod link;
mod next;
mod own;
mod period;
mod person;
mod players;
mod record;
mod table;

pub use arrival::Arrival;
pub use chat::{MAX_CHAT_BYTES, read_chat};
pub use contest::Contest;
pub use entry::{Entry, Score, Scored};
pub use link::{Bundle, BundleError, ROUTE, sealed, share_text};
pub use next::next_daily;
pub use own::{SETTINGS, You};
pub use period::{Period, Span};
pub use person::{Person, PersonId};
pub use players::{Edit, Player};
pub use record::{Circle, Event, Review};
pub use table::{HeadToHead, Standing, Table};
