//! The referee of a room of Whist, as a Web Worker.

use veranda::{
    browser::worker_scope,
    games::{
        room::{RoomLimits, RoomReferee},
        whist::rooms::Table,
    },
};

fn main() {
    let mut referee = RoomReferee::<Table>::new(RoomLimits::PERSONAL);
    worker_scope::serve(move |input| {
        let output = referee.relay(&input, &(), worker_scope::referee_context());
        let refusal = |fault| vec![RoomReferee::<Table>::refusal(&input, fault)];
        output.unwrap_or_else(refusal).iter().for_each(worker_scope::reply);
    });
}
