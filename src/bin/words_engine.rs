//! The Web Worker that reads, makes, solves and typesets word searches.

use veranda::{
    browser::worker_scope::{reply, serve},
    games::word_search::engine,
};

fn main() {
    serve(|request| engine::answer(request, &mut |answer| reply(&answer)));
}
