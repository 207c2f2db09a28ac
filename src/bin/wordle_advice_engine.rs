//! The Web Worker of the weighted coach. It has no prover, so the solver's first visit stays small.

use veranda::{
    browser::{
        spawn, word_lists,
        worker_scope::{reply, serve},
    },
    games::wordle::coach::{Update, WeightedRequest, run_weighted},
};

fn main() {
    serve(|request: WeightedRequest| {
        spawn(async move {
            match word_lists::with(|library| library.weights(request.language)).await {
                Ok(weights) => run_weighted(&request, &weights, &mut |update| reply(&update)),
                Err(fault) => reply(&Update::Failed(fault.message)),
            }
        });
    });
}
