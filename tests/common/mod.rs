//! Helpers for the integration tests and the benchmarks.

// Each test program uses only some of these.
#![allow(dead_code, unused_imports)]

pub mod released;
#[cfg(feature = "native")]
mod tool;
pub mod transcript;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use proptest::test_runner::{Config, RngSeed};
#[cfg(feature = "native")]
pub use tool::*;

/// A file of this repository.
pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file of the public reference data, which is not part of the repository. Without that data
/// this says that the check is skipped and gives `None`.
pub fn reference_data(path: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("VERANDA_DATA")
        .map_or_else(|| project_file("../shared/data"), PathBuf::from);
    if folder.is_dir() {
        return Some(folder.join(path));
    }
    // The test harness hides `eprintln!` when a test passes.
    writeln!(std::io::stderr(), "skipped: no reference data for {path} (set VERANDA_DATA)")
        .expect("standard error is open");
    None
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
