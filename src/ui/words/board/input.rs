//! Turns the browser's events into what they ask of the board.

use gloo::events::{EventListener, EventListenerOptions};
use veranda::games::words::MAX_CELLS;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// A point of the browser's window.
pub type Point = (f64, f64);

/// How much one press of a button or a key zooms.
pub const ZOOM_STEP: f64 = 1.3;

pub enum Input {
    Press(Point),
    Point(Point),
    Release,
    /// The browser has taken the pointer, to scroll with.
    Abandon,
    /// Rows down and columns to the right.
    Step(isize, isize),
    Pick,
    Clear,
    Zoom(f64, Option<Point>),
    Scrolled,
    Resized,
}

pub fn point_of(event: &MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

pub fn press(event: PointerEvent) -> Option<Input> {
    if !event.is_primary() || event.button() != 0 {
        return Some(Input::Abandon);
    }
    // So that a drag goes on beyond the edge.
    let sheet = event.target_dyn_into::<Element>()?.closest(".words-sheet").ok()??;
    let _ = sheet.set_pointer_capture(event.pointer_id());
    Some(Input::Press(point_of(&event)))
}

pub fn key(event: KeyboardEvent) -> Option<Input> {
    const FAR: isize = MAX_CELLS as isize;
    let control = event.ctrl_key() || event.meta_key();
    let input = match event.key().as_str() {
        "Home" => Input::Step(if control { -FAR } else { 0 }, -FAR),
        "End" => Input::Step(if control { FAR } else { 0 }, FAR),
        _ if control || event.alt_key() => return None,
        "ArrowUp" => Input::Step(-1, 0),
        "ArrowDown" => Input::Step(1, 0),
        "ArrowLeft" => Input::Step(0, -1),
        "ArrowRight" => Input::Step(0, 1),
        "PageUp" => Input::Step(-10, 0),
        "PageDown" => Input::Step(10, 0),
        "Enter" | " " => Input::Pick,
        "Escape" => Input::Clear,
        "+" | "=" => Input::Zoom(ZOOM_STEP, None),
        "-" => Input::Zoom(1.0 / ZOOM_STEP, None),
        _ => return None,
    };
    event.prevent_default();
    Some(input)
}

type Reader = Box<dyn Fn(&Event) -> Option<Input>>;

/// Zooms on a pinch, and on the wheel with Ctrl, which is also how a trackpad reports a pinch.
/// Yew's own listeners for these are passive, and could not stop the whole page from zooming.
pub fn listen_for_zoom(board: &Element, send: &Callback<Input>) -> [EventListener; 3] {
    let listen = |kind, read: Reader| {
        let (options, send) = (EventListenerOptions::enable_prevent_default(), send.clone());
        EventListener::new_with_options(board, kind, options, move |event| {
            if let Some(input) = read(event) {
                event.prevent_default();
                send.emit(input);
            }
        })
    };
    let wheel = |event: &Event| {
        let wheel = event.dyn_ref::<WheelEvent>().filter(|wheel| wheel.ctrl_key())?;
        Some(Input::Zoom(1.0 - wheel.delta_y().clamp(-20.0, 20.0) / 100.0, Some(point_of(wheel))))
    };
    let spread = std::rc::Rc::new(std::cell::Cell::new(1.0));
    let pinch = |moved: bool| {
        let spread = spread.clone();
        move |event: &Event| {
            let (middle, now) = two_fingers(event.unchecked_ref())?;
            let before = spread.replace(now);
            Some(if moved { Input::Zoom(now / before, Some(middle)) } else { Input::Abandon })
        }
    };
    [
        listen("wheel", Box::new(wheel)),
        listen("touchstart", Box::new(pinch(false))),
        listen("touchmove", Box::new(pinch(true))),
    ]
}

/// The point between two fingers, and how far apart they are.
fn two_fingers(event: &TouchEvent) -> Option<(Point, f64)> {
    let finger = |index| {
        let touch = event.touches().get(index)?;
        Some((f64::from(touch.client_x()), f64::from(touch.client_y())))
    };
    let ((x1, y1), (x2, y2)) = (finger(0)?, finger(1)?);
    let spread = ((x2 - x1).powi(2) + (y2 - y1).powi(2)).sqrt().max(1.0);
    Some((((x1 + x2) / 2.0, (y1 + y2) / 2.0), spread))
}
