//! The referee of a room, as a Web Worker. The worker's name says for which game.

use veranda::{
    browser::{
        word_lists,
        worker_scope::{self, referee_context, reply, request_in},
    },
    games::{
        room::{Fault, FromWorker, RoomGame, RoomLimits, RoomReferee, Table, ToWorker},
        whist, wordle,
    },
};

fn main() {
    if worker_scope::name() == whist::rooms::Whist::WORKER {
        serve::<whist::rooms::Table>(async |referee, input| {
            referee.relay(input, &(), referee_context())
        });
    } else {
        serve::<wordle::rooms::Table>(async |referee, input| {
            word_lists::with(|library| referee.relay(input, library, referee_context())).await
        });
    }
}

fn serve<T: Table + 'static>(
    relay: impl AsyncFn(&mut RoomReferee<T>, &ToWorker) -> Result<Vec<FromWorker>, Fault> + 'static,
) {
    let mut referee = RoomReferee::<T>::new(RoomLimits::PERSONAL);
    worker_scope::serve_in_order(async move |text| {
        let input = request_in(&text);
        let refusal = |fault| vec![RoomReferee::<T>::refusal(&input, fault)];
        relay(&mut referee, &input).await.unwrap_or_else(refusal).iter().for_each(reply);
    });
}
