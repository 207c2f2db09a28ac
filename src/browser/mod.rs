//! The only door to storage, files, workers, sockets, the clipboard, the clock and entropy.

pub mod assets;
pub mod clock;
pub mod entropy;
pub mod word_lists;
pub mod worker_scope;

#[cfg(feature = "app")]
pub(crate) mod boot;
#[cfg(feature = "app")]
pub(crate) mod files;
#[cfg(feature = "app")]
pub(crate) mod location;
#[cfg(feature = "app")]
pub(crate) mod offline;
#[cfg(feature = "app")]
pub(crate) mod page;
#[cfg(feature = "app")]
pub(crate) mod peer;
#[cfg(feature = "app")]
pub(crate) mod share;
#[cfg(feature = "app")]
pub(crate) mod simd;
#[cfg(feature = "app")]
pub(crate) mod socket;
#[cfg(feature = "app")]
pub(crate) mod storage;
#[cfg(feature = "app")]
pub(crate) mod tabs;
#[cfg(feature = "app")]
pub(crate) mod worker;

pub use wasm_bindgen_futures::spawn_local as spawn;
