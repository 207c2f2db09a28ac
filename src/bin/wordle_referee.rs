//! The referee of solo games of Five Letters, as a Web Worker.

use veranda::{
    browser::{word_lists, worker_scope},
    games::wordle::{
        Referee,
        protocol::{Envelope, Reply},
    },
};

fn main() {
    let mut referee = Referee::personal();
    worker_scope::serve_in_order(async move |text| {
        let (Envelope { id, body }, context) =
            (Envelope::decode(&text), worker_scope::referee_context());
        let reply = match body {
            Ok(request) => {
                word_lists::with(|library| referee.handle(&request, library, context)).await
            }
            Err(fault) => Err(fault),
        };
        worker_scope::reply_text(
            &Envelope { id, body: reply.unwrap_or_else(Reply::Error) }.encode(),
        );
    });
}
