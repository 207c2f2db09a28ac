//! The native command-line tool.

fn main() -> std::process::ExitCode {
    veranda::native::main()
}
