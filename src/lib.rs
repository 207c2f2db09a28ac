//! Veranda: word games, cards and a patio planner in one static WebAssembly page.
//!
//! Dependencies point one way, `ui → browser → games` and `native → games`, and the Cargo
//! features enforce it. `docs/architecture.md` has the code map.
//!
//! The items listed on this page are the library's whole stable API. The hidden modules are
//! public only so that this package's own binaries, tests and benchmarks can reach them.

#[doc(hidden)]
pub mod games;

#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod browser;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;

#[cfg(feature = "native")]
#[doc(hidden)]
pub mod native;

pub use games::cards::{Suit, is_valid_rank, is_valid_suit};
#[cfg(feature = "native")]
pub use native::console::tricks::get_trump;
