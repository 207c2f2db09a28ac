//! Link arguments that Cargo.toml cannot give to a single binary.

fn main() {
    println!("cargo::rerun-if-changed=.tools/build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // The double-dummy solver needs up to 900 KiB of stack, and the default is 1 MiB.
        println!("cargo::rustc-link-arg-bin=whist_engine=-zstack-size=4194304");
    }
}
