//! Partnership Whist.
//!
//! What is known divides three ways. A [`Table`] holds what everybody has seen. A [`View`] adds
//! the hand of the player on turn, and is all that a bot is given. Only a [`Play`] holds the
//! other three hands, and no function leads from a `View` back to one.

pub mod bots;
mod deal;
pub mod engine;
mod game;
mod illegal;
mod info;
pub mod lesson;
mod migration;
mod occasion;
mod play;
mod review;
mod score;
mod seat;
mod session;
mod settings;
mod stats;
mod table;
mod view;

pub use deal::Deal;
pub use game::Game;
pub use illegal::Illegal;
pub use info::INFO;
pub use occasion::Occasion;
pub use play::Play;
pub use review::{Ratings, Review};
pub use score::{BOOK, HandScore, Rules, Target};
pub use seat::{Seat, Side};
pub use session::{Action, Session, Turn};
pub use settings::{Budget, Level, Player, Players, Settings, Speed};
pub use stats::{HandResult, Record, Stats};
pub use table::{SeatedTrick, Table};
pub use view::View;

/// How many tricks make a hand.
pub const TRICKS: usize = 13;
