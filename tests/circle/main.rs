//! The circle: its links, what it makes of them, and its table.

#[path = "../common/mod.rs"]
mod common;

mod family;
mod links;
mod people;
mod table;
