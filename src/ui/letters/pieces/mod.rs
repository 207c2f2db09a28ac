//! Tiles, rows, the grid and the keyboard. They hold no rules: they show what they are handed.

mod grid;
mod keyboard;
mod row;

pub use grid::Grid;
pub use keyboard::Keyboard;
pub use row::{PlayedRow, hidden_row, tile};
