//! Helpers for the integration tests and the benchmarks.

// Each test program uses only some of these.
#![allow(dead_code)]

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use proptest::test_runner::{Config, RngSeed};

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

/// What a run of `veranda` printed.
#[derive(Debug)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub success: bool,
}

/// Runs `veranda` in the project's folder, with `input` as its standard input.
#[cfg(feature = "native")]
pub fn veranda(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    use std::process::{Command, Stdio};

    let mut child = Command::new(env!("CARGO_BIN_EXE_veranda"))
        .args(args)
        .current_dir(project_file(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("veranda starts");
    let (mut stdin, input) = (child.stdin.take().expect("stdin is piped"), input.into());
    // A dialogue may end before it has read everything, so a failed write is no error.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().expect("veranda ends");
    let text = |bytes| String::from_utf8(bytes).expect("veranda prints UTF-8");
    Run { out: text(output.stdout), err: text(output.stderr), success: output.status.success() }
}
