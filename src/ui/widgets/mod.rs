//! The pieces that every puzzle builds its page from.

mod button;
mod choice;
mod dialog;
mod field;
mod file_loader;
mod folded;
mod gradual;
mod icon;
mod message;
pub mod notices;
mod output;
mod qr;
mod statistics;
mod tabs;

use std::cell::Cell;

use yew::prelude::*;

pub use button::{button, instant_button};
pub use choice::{Switch, choice, select};
pub use dialog::{ConfirmButton, Dialog, DialogButton};
pub use field::{Prompt, TextArea, TextField};
pub use file_loader::FileLoader;
pub use folded::Folded;
pub use gradual::Gradual;
pub use icon::{Icon, IconButton};
pub use message::{Busy, Message, Tone, failure};
pub use output::{ShareButton, download};
pub use qr::QrCode;
pub use statistics::{Bar, bar_chart, figures};
pub use tabs::tabs;

/// An element id that no other component has.
#[hook]
pub fn use_id() -> AttrValue {
    thread_local!(static LAST: Cell<u32> = const { Cell::new(0) });
    let id = use_memo((), |()| {
        LAST.set(LAST.get() + 1);
        AttrValue::from(format!("id{}", LAST.get()))
    });
    (*id).clone()
}
