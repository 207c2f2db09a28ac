//! The referee of a Five Letters room, as a Web Worker.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use veranda::{
    browser::{self, clock, entropy, word_lists, worker_scope},
    games::wordle::{
        Context,
        protocol::Fault,
        rooms::{FromWorker, RoomLimits, RoomReferee, ToWorker},
    },
};

fn main() {
    // Messages queue while a word list downloads, so that they are handled in order.
    let inbox = Rc::new(RefCell::new(VecDeque::new()));
    let idle = Rc::new(RefCell::new(Some(RoomReferee::new(RoomLimits::PERSONAL))));
    worker_scope::serve(move |input: ToWorker| {
        inbox.borrow_mut().push_back(input);
        let Some(mut referee) = idle.take() else { return };
        let (inbox, idle) = (inbox.clone(), idle.clone());
        browser::spawn(async move {
            let next = || inbox.borrow_mut().pop_front();
            while let Some(input) = next() {
                match relay(&mut referee, &input).await {
                    Ok(output) => output.iter().for_each(worker_scope::reply),
                    Err(fault) => worker_scope::reply(&input.refused(fault)),
                }
            }
            idle.replace(Some(referee));
        });
    });
}

async fn relay(referee: &mut RoomReferee, input: &ToWorker) -> Result<Vec<FromWorker>, Fault> {
    let (now, entropy) = (clock::unix_ms() / 1000, [0, 0, entropy::seed()]);
    let context = Context { now, entropy, client: None };
    word_lists::with(|library| referee.relay(input, library, context)).await
}
