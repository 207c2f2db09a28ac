//! Helpers for the integration tests and the benchmarks.

// Each test program uses only some of these.
#![allow(dead_code, unused_imports)]

pub mod advice;
pub mod cards;
pub mod network;
pub mod paper;
pub mod party;
pub mod released;
pub mod shelf;
#[cfg(feature = "native")]
mod tool;
pub mod transcript;
pub mod word_search;
pub mod world;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
#[cfg(feature = "native")]
pub use tool::*;

/// A file of this repository.
pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file of the public reference data, which is not part of the repository. A test that reads it
/// must be ignored unless `cfg(reference_data)`, and a benchmark must say that it is skipped.
pub fn reference_data(path: &str) -> PathBuf {
    let folder = std::env::var_os("VERANDA_DATA");
    folder.map_or_else(|| project_file("../shared/data"), PathBuf::from).join(path)
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
