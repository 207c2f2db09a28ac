//! The Web Worker that makes the daily word search, and other themed ones.

use veranda::{browser::worker_scope, games::words::ThemeJob};

fn main() {
    worker_scope::serve(|job: ThemeJob| worker_scope::reply(&job.answer()));
}
