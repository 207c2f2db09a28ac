//! Partnership Whist.
//!
//! What is known divides three ways. A [`Table`] holds what everybody has seen. A [`View`] adds
//! the hand of the player on turn, and is all that a bot is given. Only a [`Play`] holds the
//! other three hands, and no function leads from a `View` back to one.

pub mod bots;
pub mod circle;
mod claim;
pub mod coach;
pub mod course;
mod deal;
pub mod deal_file;
pub mod engine;
mod finished;
mod game;
mod illegal;
mod info;
pub mod lesson;
mod migration;
mod occasion;
mod play;
pub mod rooms;
mod score;
mod seat;
mod seating;
mod session;
mod settings;
mod shared_result;
mod sheet;
mod stats;
mod table;
mod view;

pub use claim::can_claim;
pub use deal::Deal;
pub use finished::FinishedHand;
pub use game::{Game, Turn};
pub use illegal::Illegal;
pub use info::INFO;
pub use occasion::Occasion;
pub use play::Play;
pub use score::{BOOK, HandScore, Rules, Target};
pub use seat::{Seat, Side};
pub use seating::Seating;
pub use session::{Action, Session};
pub use settings::{Budget, Level, Names, Player, Players, Settings, Speed};
pub use shared_result::SharedResult;
pub(crate) use shared_result::par_in_words;
pub use sheet::{GameScore, RUBBER_BONUS, Sheet, Worth};
pub use stats::{HandResult, Record, Stats};
pub use table::{SeatedTrick, Table};
pub use view::View;

/// How many tricks make a hand.
pub const TRICKS: usize = 13;
