//! The pieces that every puzzle builds its page from.

mod button;
mod choice;
mod dialog;
mod field;
mod file_loader;
mod folded;
mod icon;
mod message;
pub mod notices;
mod output;
mod print;
mod qr;
mod statistics;
mod tabs;

use std::cell::Cell;

pub use button::button;
pub use choice::{Switch, choice, select};
pub use dialog::{ConfirmButton, Dialog, DialogButton};
pub use field::{Prompt, TextArea, TextField};
pub use file_loader::FileLoader;
pub use folded::Folded;
pub use icon::{Icon, IconButton};
pub use message::{Busy, Message, Tone, failure, job_status};
pub use output::{ShareButton, download};
pub use print::use_print;
pub use qr::QrCode;
pub use statistics::{Bar, bar_chart, figures};
pub use tabs::tabs;
use yew::prelude::*;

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
