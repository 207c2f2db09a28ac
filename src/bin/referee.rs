//! The Five Letters referee, as a Web Worker.

use std::{cell::RefCell, rc::Rc};

use veranda::{
    browser::{self, assets, entropy, worker_scope},
    games::wordle::{
        Context, Library, Referee,
        protocol::{Envelope, Fault, Reply, Request},
    },
};

type State = RefCell<(Referee, Library)>;

fn main() {
    let state = Rc::new(RefCell::new((Referee::personal(), Library::default())));
    worker_scope::serve_text(move |text| {
        let state = state.clone();
        browser::spawn(async move {
            let Envelope { id, body } = Envelope::decode(&text);
            let body = answer(&state, body).await.unwrap_or_else(Reply::Error);
            worker_scope::reply_text(&Envelope { id, body }.encode());
        });
    });
}

/// Fetches each word list when a request first needs it.
async fn answer(state: &State, request: Result<Request, Fault>) -> Result<Reply, Fault> {
    let request = request?;
    let context = Context { now: 0, entropy: [(); 3].map(|()| entropy::seed()), client: None };
    loop {
        let reply = {
            let (referee, library) = &mut *state.borrow_mut();
            referee.handle(&request, library, context)
        };
        let Err(Fault { missing: Some(file), .. }) = reply else { return reply };
        let Ok(text) = assets::text(&file.path()).await else { return reply };
        state.borrow_mut().1.add(file, &text)?;
    }
}
