//! What the two pages of Five Letters share: the game itself, and its rooms for friends.

mod legend;
mod lists;
mod menus;
pub mod pieces;
pub mod referee;
pub mod routes;
pub mod saved;

pub use legend::{about_host, legend};
pub use lists::Lists;
pub use menus::{KeyboardMenu, any_rounds, language_menu, length_menu, rounds_menu};
