//! Input that is meant for the page as a whole.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, File};
use yew::prelude::*;

use super::{use_latest, use_task};
use crate::{
    browser::{
        files::{self, FileError},
        page,
    },
    games::read::Source,
};

const FIELDS: &str = "input:not([type=file], [type=radio], [type=checkbox]), textarea, select";
const CONTROLS: &str = "a, button, summary, input";

#[hook]
fn use_document_event(kind: &'static str, handle: Callback<Event>) {
    let handle = use_latest(handle);
    use_memo(kind, |&kind| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), kind, options, move |e| handle.emit(e.clone()))
    });
}

/// Key presses for a board. Shortcuts such as Ctrl+R, typing in a field or a dialog, and Enter
/// or Space on a focused control are left out.
#[hook]
pub fn use_board_keys(on_key: Callback<KeyboardEvent>) {
    let filter = move |event: Event| {
        // Autofill raises `keydown` events that are not keyboard events.
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        let activates =
            matches!(event.key().as_str(), "Enter" | " ") && page::happened_in(&event, CONTROLS);
        let elsewhere = page::top_dialog().is_some() || page::happened_in(&event, FIELDS);
        // AltGr, which is Option on a Mac, types letters such as ą and ß.
        let types_with_alt = event.alt_key() && (event.key() == "Dead" || !event.key().is_ascii());
        let shortcut = event.meta_key() || (event.ctrl_key() || event.alt_key()) && !types_with_alt;
        if !(activates || elsewhere || shortcut || event.is_composing()) {
            on_key.emit(event);
        }
    };
    use_document_event("keydown", filter.into());
}

/// Takes a file that is dropped or pasted, and text that is pasted outside a field. Either goes
/// where it was put: inside an element marked `data-drop-zone`, only to a component whose `anchor`
/// is in there too, and elsewhere only to one that takes it from `anywhere`.
///
/// While a dialog is open, only a component whose `anchor` is inside that dialog hears of them.
#[hook]
pub fn use_drop_and_paste(
    anchor: NodeRef,
    anywhere: bool,
    limit: usize,
    onload: Callback<Result<Source, FileError>>,
) {
    let is_for_us = move |event: &Event| {
        let has_anchor = |element: Element| element.contains(anchor.get().as_ref());
        page::top_dialog().is_none_or(has_anchor)
            && page::around(event, "[data-drop-zone]").map_or(anywhere, has_anchor)
    };
    let read = use_file(limit, onload.clone());
    let take = Callback::from(move |event: Event| {
        let Some(data) = transferred(&event).filter(|_| is_for_us(&event)) else { return };
        if let Some(file) = data.files().and_then(|files| files.get(0)) {
            event.prevent_default();
            read.emit(file);
        } else if let Some(text) = text_for_the_page(&event, &data) {
            event.prevent_default();
            onload.emit(files::pasted(text, limit));
        }
    });
    use_document_event("drop", take.clone());
    use_document_event("paste", take);
    // A page that does not claim the drag gets no drop.
    use_document_event("dragover", (|event: Event| event.prevent_default()).into());
}

/// A callback that reads a file of at most `limit` bytes. A later file takes its place.
#[hook]
pub fn use_file(limit: usize, onload: Callback<Result<Source, FileError>>) -> Callback<File> {
    use_task(|(file, limit)| files::read(file, limit), onload).reform(move |file| (file, limit))
}

fn transferred(event: &Event) -> Option<DataTransfer> {
    match event.dyn_ref::<ClipboardEvent>() {
        Some(paste) => paste.clipboard_data(),
        None => event.dyn_ref::<DragEvent>()?.data_transfer(),
    }
}

fn text_for_the_page(event: &Event, data: &DataTransfer) -> Option<String> {
    let text = data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty())?;
    (!page::happened_in(event, FIELDS)).then_some(text)
}
