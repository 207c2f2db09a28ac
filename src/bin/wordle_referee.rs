//! The Five Letters referee, as a Web Worker.

use std::{cell::RefCell, rc::Rc};

use veranda::{
    browser::{self, entropy, word_lists, worker_scope},
    games::wordle::{
        Context, Referee,
        protocol::{Envelope, Fault, Reply, Request},
    },
};

fn main() {
    let referee = Rc::new(RefCell::new(Referee::personal()));
    worker_scope::serve_text(move |text| {
        let referee = referee.clone();
        browser::spawn(async move {
            let Envelope { id, body } = Envelope::decode(&text);
            let body = answer(&referee, body).await.unwrap_or_else(Reply::Error);
            worker_scope::reply_text(&Envelope { id, body }.encode());
        });
    });
}

async fn answer(
    referee: &RefCell<Referee>,
    request: Result<Request, Fault>,
) -> Result<Reply, Fault> {
    let request = request?;
    let context = Context { now: 0, entropy: [(); 3].map(|()| entropy::seed()), client: None };
    word_lists::with(|library| referee.borrow_mut().handle(&request, library, context)).await
}
