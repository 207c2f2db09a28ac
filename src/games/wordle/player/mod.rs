//! A player's side of solo play: the [`Caller`] that asks the referee, and what the browser keeps.
//! That is settings, own lists, games and statistics, none of which holds a secret.

mod caller;
mod category;
mod list_round;
mod lists;
mod opening;
mod played;
mod score;
mod settings;
mod share;
mod stats;

pub use caller::Caller;
pub use category::{Category, Mode};
pub use list_round::ListRound;
pub use lists::{ChosenList, IgnoreAccents, OwnList, OwnLists, SavedList};
pub use opening::Opening;
pub use played::{Played, Slot, Update};
pub use score::Score;
pub use settings::Settings;
pub use stats::{Best, Day, Stats, Tally};
