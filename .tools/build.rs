//! What Cargo.toml cannot say: one binary's link arguments, and which tests can run.

use std::{env, path::PathBuf};

fn main() {
    println!("cargo::rerun-if-changed=.tools/build.rs");
    println!("cargo::rustc-check-cfg=cfg(reference_data)");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // The double-dummy solver needs up to 900 KiB of stack, and the default is 1 MiB.
        println!("cargo::rustc-link-arg-bin=whist_engine=-zstack-size=4194304");
    } else {
        find_reference_data();
    }
}

/// Tests that read the public reference data are ignored unless this sets `cfg(reference_data)`.
fn find_reference_data() {
    println!("cargo::rerun-if-env-changed=VERANDA_DATA");
    let folder = PathBuf::from(env::var_os("VERANDA_DATA").unwrap_or("../shared/data".into()));
    // Cargo would run this at every build if it were told to watch a folder that is not there.
    if folder.is_dir() {
        println!("cargo::rerun-if-changed={}", folder.display());
        println!("cargo::rustc-cfg=reference_data");
    }
}
