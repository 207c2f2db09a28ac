//! Five Letters with friends: the same boards as a solo game, plugged into [`room`].

mod game;
mod lane;
mod narration;
mod player;
mod settings;
mod table;
mod view;

pub use player::{FiveLetters, Move};
pub use settings::{Clock, Mode, Settings};
pub use table::{SavedTable, Table};
pub use view::{GameView, LaneView, ListView, PLAYERS, PlayerView, RoomView, Status, TableView};

use crate::games::room;

pub type Action = room::Action<Move>;
pub type Request = room::Request<Move>;
pub type Reply = room::Reply<TableView>;
pub type RoomReferee = room::RoomReferee<Table>;
pub type SavedSeat = room::SavedSeat<FiveLetters>;
pub type Record = room::Record<FiveLetters>;
