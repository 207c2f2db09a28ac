//! The address bar. Routes live in the hash, so any static server and any sub-path will do.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::bridge::bridge;

/// `#/puzzle/view?name=value&name=value`, where everything after `#/` is optional.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Route {
    pub puzzle: String,
    pub view: String,
    query: String,
}

impl Route {
    /// It changes together with the page on show, so a view never sees the route of its successor.
    pub fn current() -> Self {
        let hash = bridge().hash();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let path = path.trim_matches(['#', '/']);
        let (puzzle, view) = path.split_once('/').unwrap_or((path, ""));
        Self { puzzle: puzzle.to_owned(), view: view.to_owned(), query: query.to_owned() }
    }

    /// A value of the query, as written: for a URL-safe token.
    pub fn param(&self, name: &str) -> Option<&str> {
        self.query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// A value that may have letters beyond A to Z, which the browser has escaped.
    pub fn text(&self, name: &str) -> Option<String> {
        js_sys::decode_uri_component(self.param(name)?).ok().map(String::from)
    }
}

pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| changed())
}

/// Goes to a route such as `#/words/make`, as following a link would.
pub fn go(hash: &str) {
    // Only a sandboxed frame refuses, and then the page stays as it is.
    let _ = window().location().set_hash(hash).and_then(|()| show_at_once());
}

/// Goes to a route, or to another site.
pub fn open(address: &str) {
    let _ = window().location().assign(address);
}

/// Goes to a route without a new history entry: for a link that has been opened, so that a
/// reload does not open it again. It does nothing if the user is already on the way elsewhere.
pub fn replace(hash: &str) {
    if window().location().hash() == Ok(bridge().hash()) {
        let _ = try_replace(hash);
    }
}

fn try_replace(hash: &str) -> Result<bool, JsValue> {
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(hash))?;
    show_at_once()
}

/// The new route is then drawn together with whatever else the caller has changed.
fn show_at_once() -> Result<bool, JsValue> {
    window().dispatch_event(&Event::new("hashchange")?)
}

/// The full address of a route, for sharing.
pub fn link_to(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{hash}", here.split(['#', '?']).next().unwrap_or_default())
}
