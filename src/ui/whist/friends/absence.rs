//! A room stays connected behind other pages, so the referee must be told when its player is not looking.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use veranda::{
    games::{
        room::Action,
        whist::rooms::{Move, RoomView, STAND_IN_SECONDS, Whist},
    },
    ui::room,
};
use yew::prelude::*;

thread_local! {
    /// It outlives the table, and is dropped when a table is drawn again.
    static LEAVING: Cell<Option<Timeout>> = const { Cell::new(None) };
}

fn say_away(is_away: bool) {
    let say = room::on::<Whist, _>(move |meeting, _, ()| {
        if meeting.seats().len() == 1 && meeting.view().is_some_and(RoomView::is_playing) {
            meeting.act(0, Action::Move(Move::Away(is_away)));
        }
    });
    say.emit(());
}

/// Hands the seat to a bot a while after the component has gone, and takes it back while it is there.
#[hook]
pub fn use_absence(has_stand_in: bool) {
    use_effect_with((), |()| {
        LEAVING.take();
        || LEAVING.set(Some(Timeout::new(STAND_IN_SECONDS as u32 * 1000, || say_away(true))))
    });
    use_effect_with(has_stand_in, |&has_stand_in| {
        if has_stand_in {
            say_away(false);
        }
    });
}
