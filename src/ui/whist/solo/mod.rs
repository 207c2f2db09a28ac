//! The table of one device, whose games are on the shelf.

mod bots;
mod deal_file;
mod flow;
mod panel;
mod props;
mod result;
mod table;

use props::Props;
pub use table::OwnTable;
