//! Rules and engines.
//!
//! Nothing here touches the browser, I/O, a clock or entropy: dates and seeds are arguments.

pub mod cards;
pub mod coach;
pub mod common;
pub mod patio;
pub mod rooms;
pub mod saves;
pub mod word_list;
pub mod word_search;
pub mod wordle;
