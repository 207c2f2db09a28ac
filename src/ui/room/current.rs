//! The meeting on show. It outlives the components that show it, so a look at another page ends no game.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    rc::Rc,
};

use yew::prelude::*;

use crate::{
    browser::{
        entropy,
        meeting::{Running, Screen},
    },
    games::{
        common::{Id, SeededRng, shelf::Shelf},
        room::{Meeting, Place, RoomGame},
    },
    ui::{hooks::ShelfHandle, widgets::notices},
};

thread_local! {
    /// A page has the rooms of one game, but a static cannot be generic.
    static CURRENT: RefCell<Option<Rc<dyn Any>>> = RefCell::default();
    static REDRAW: RefCell<Option<UseForceUpdateHandle>> = RefCell::default();
    static HAS_ENQUIRED: Cell<bool> = const { Cell::new(false) };
}

const SCREEN: Screen = Screen { say: notices::say, announce: notices::announce, redraw };

fn redraw() {
    REDRAW.with_borrow(Option::clone).inspect(|handle| handle.force_update());
}

/// The one component that calls this is drawn again when the meeting changes.
#[hook]
pub fn use_meeting<G: RoomGame>() -> Option<Rc<Running<G>>> {
    REDRAW.set(Some(use_force_update()));
    current::<G>()
}

fn current<G: RoomGame>() -> Option<Rc<Running<G>>> {
    let running = CURRENT.with_borrow(Option::clone)?.downcast::<Running<G>>().ok()?;
    let is_deleted = ShelfHandle::read(|shelf| running.meeting().is_deleted(shelf));
    (!is_deleted).then_some(running)
}

/// Whether this page is in a room that others are in too, on show or not.
pub fn is_in_a_room<G: RoomGame>() -> bool {
    let is_shared =
        |meeting: &Meeting<G>| meeting.saved().place != Place::OneDevice && !meeting.is_over();
    current::<G>().is_some_and(|running| is_shared(&running.meeting()))
}

/// Changes the meeting, if there is one.
pub fn update<G: RoomGame, R>(change: impl FnOnce(&mut Meeting<G>, &Shelf) -> R) -> Option<R> {
    Some(current()?.change(change))
}

/// A callback that changes the meeting.
pub fn on<G: RoomGame, In>(change: impl Fn(&mut Meeting<G>, &Shelf, In) + 'static) -> Callback<In> {
    Callback::from(move |input| {
        update(|meeting, shelf| change(meeting, shelf, input)).unwrap_or(())
    })
}

/// Shows a new meeting, in place of any other.
pub fn begin<G: RoomGame>(new: impl FnOnce(&Shelf, SeededRng) -> Meeting<G>) {
    dismiss::<G>(Meeting::step_out);
    let meeting = ShelfHandle::read(|shelf| new(shelf, entropy::generator()));
    CURRENT.set(Some(Running::start(meeting, SCREEN)));
    redraw();
}

/// The same for a seat on the shelf. Says whether there is such a seat.
pub fn resume<G: RoomGame>(id: &Id) -> bool {
    let meeting = ShelfHandle::read(|shelf| Meeting::<G>::resume(id, shelf, entropy::generator()));
    meeting.map(|meeting| begin(|_, _| meeting)).is_some()
}

/// Takes the meeting off the screen, after a last command.
pub fn dismiss<G: RoomGame>(last: fn(&mut Meeting<G>)) {
    update(|meeting, _| last(meeting));
    CURRENT.take();
    redraw();
}

/// Asks, once in the life of the page, after the games of seats other than this one.
pub fn enquire<G: RoomGame>(except: Option<&Id>) {
    if !HAS_ENQUIRED.replace(true) {
        let enquiries = ShelfHandle::read(|shelf| Meeting::<G>::enquiries(shelf, except));
        enquiries.into_iter().for_each(|meeting| drop(Running::start(meeting, SCREEN)));
    }
}
