//! The referee of a Five Letters room, as a Web Worker.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use veranda::{
    browser::{self, assets, clock, entropy, worker_scope},
    games::{
        rooms::{FromWorker, RoomLimits, RoomReferee, ToWorker},
        wordle::{Context, Library, protocol::Fault},
    },
};

type State = (RoomReferee, Library);

fn main() {
    // Messages queue while a word list downloads, so that they are handled in order.
    let inbox = Rc::new(RefCell::new(VecDeque::new()));
    let idle =
        Rc::new(RefCell::new(Some((RoomReferee::new(RoomLimits::PERSONAL), Library::default()))));
    worker_scope::serve(move |input: ToWorker| {
        inbox.borrow_mut().push_back(input);
        let Some(mut state) = idle.take() else { return };
        let (inbox, idle) = (inbox.clone(), idle.clone());
        browser::spawn(async move {
            let next = || inbox.borrow_mut().pop_front();
            while let Some(input) = next() {
                match relay(&mut state, &input).await {
                    Ok(output) => output.iter().for_each(worker_scope::reply),
                    Err(fault) => worker_scope::reply(&input.refused(fault)),
                }
            }
            idle.replace(Some(state));
        });
    });
}

async fn relay((referee, library): &mut State, input: &ToWorker) -> Result<Vec<FromWorker>, Fault> {
    loop {
        let (now, entropy) = (clock::unix_ms() / 1000, [0, 0, entropy::seed()]);
        let output = referee.relay(input, library, Context { now, entropy, client: None });
        let Err(Fault { missing: Some(file), .. }) = output else { return output };
        let Ok(text) = assets::text(&file.path()).await else { return output };
        library.add(file, &text)?;
    }
}
