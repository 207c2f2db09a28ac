//! The Web Worker that lays, draws and improves patios.

use veranda::{
    browser::worker_scope::{reply, serve},
    games::patio::Planner,
};

fn main() {
    let mut planner = Planner::default();
    serve(move |request| planner.answer(&request, &mut |answer| reply(&answer)));
}
