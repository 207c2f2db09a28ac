//! The pieces that every puzzle builds its page from.

mod after_result;
mod button;
mod choice;
mod dialog;
mod field;
mod file_loader;
mod folded;
mod icon;
mod id;
mod message;
pub mod notices;
mod output;
mod print;
mod qr;
mod shelf;
mod statistics;
mod tabs;
mod unsaved;

pub use after_result::{AfterResult, RESULT_MS};
pub use button::{button, undo_button};
pub use choice::{Switch, choice, select};
pub use dialog::{ConfirmButton, Dialog, DialogButton};
pub use field::{Prompt, TextArea, TextField};
pub use file_loader::FileLoader;
pub use folded::Folded;
pub use icon::{Icon, IconButton};
pub use id::use_id;
pub use message::{Busy, Message, Tone, failure, job_status};
pub use output::{ShareButton, download};
pub use print::use_print;
pub use qr::QrCode;
pub use shelf::{ShelfButton, ShelfList, Unfinished};
pub use statistics::{Bar, bar_chart, figures};
pub use tabs::tabs;
pub use unsaved::{Unsaved, why_unsaved};
