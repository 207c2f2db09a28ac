//! A page's part in a room: its seats, their lines, and the referee if that runs there.
//!
//! A [`Meeting`] takes [`Event`]s and the user's commands, and gives [`Effect`]s. It reads the shelf,
//! and changes it only through those effects. `browser::meeting` carries them out.

mod events;
mod handshake;
mod hosting;
mod io;
mod keeping;
mod opening;
mod parting;
mod state;
mod switchboard;

pub use handshake::Stage;
pub use io::{Change, Effect, Event, LineEvent, LineId, TabMessage, Target};
pub use state::{Meeting, Remedy, Stop};
