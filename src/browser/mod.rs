//! The only door to storage, files, workers, sockets, the clipboard, the clock and entropy.

pub mod assets;
pub mod bridge;
pub mod canvas;
pub mod clock;
pub mod entropy;
pub mod word_lists;
pub mod worker_scope;

#[cfg(feature = "app")]
pub mod files;
#[cfg(feature = "app")]
pub mod job;
#[cfg(feature = "app")]
pub mod line;
#[cfg(feature = "app")]
pub mod location;
#[cfg(feature = "app")]
pub mod meeting;
#[cfg(feature = "app")]
pub mod offline;
#[cfg(feature = "app")]
pub mod page;
#[cfg(feature = "app")]
pub mod peer;
#[cfg(feature = "app")]
pub mod print;
#[cfg(feature = "app")]
pub mod server;
#[cfg(feature = "app")]
pub mod share;
#[cfg(feature = "app")]
pub mod simd;
#[cfg(feature = "app")]
pub mod socket;
#[cfg(feature = "app")]
pub mod solo;
#[cfg(feature = "app")]
pub mod sound;
#[cfg(feature = "app")]
pub mod storage;
#[cfg(feature = "app")]
pub mod tabs;
#[cfg(feature = "app")]
pub mod worker;

pub use wasm_bindgen_futures::spawn_local as spawn;
