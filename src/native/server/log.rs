//! What the server reports, on standard error.

use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// Lines past this many are dropped while nobody reads the log, so that no game waits for it.
const WAITING_LINES: usize = 4096;

/// Logs until the guard is dropped. `RUST_LOG=debug` adds every request.
pub(super) fn start() -> WorkerGuard {
    let asked = std::env::var("RUST_LOG").ok().and_then(|filter| filter.parse().ok());
    let filter: Targets = asked.unwrap_or_else(|| Targets::new().with_default(Level::INFO));
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES).finish(std::io::stderr());
    let lines = fmt::layer().with_writer(writer).with_target(false);
    tracing_subscriber::registry().with(lines).with(filter).init();
    guard
}
