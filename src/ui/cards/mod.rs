//! Playing cards and the table, drawn as SVG. They hold no rules: a hand is told what is playable.

mod face;
mod fan;
mod felt;
mod shapes;
mod symbol;

pub use face::{Face, chip};
pub use fan::{Fan, Slot};
pub use felt::{Place, felt, trumps_corner};
pub use symbol::{SUITS, symbol};
