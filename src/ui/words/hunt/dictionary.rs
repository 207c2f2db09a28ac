//! The dictionary, downloaded when it is first wanted.

use std::rc::Rc;

use veranda::{
    browser::{self, assets, clock},
    games::words::Dictionary,
    ui::hooks::{Mutable, use_mutable},
};
use yew::prelude::*;

/// How long a move may wait unseen.
const PATIENCE_MS: u32 = 1500;

#[derive(Clone, Default)]
pub enum Download {
    #[default]
    NotStarted,
    Started,
    /// It is still on its way, but has taken too long to wait for in silence.
    Overdue,
    Ended(Result<Rc<Dictionary>, String>),
}

pub struct LazyDictionary(Mutable<Download>);

#[hook]
pub fn use_dictionary() -> LazyDictionary {
    LazyDictionary(use_mutable())
}

impl LazyDictionary {
    /// The component is drawn again when this changes. After a failure, the next call tries again.
    pub fn get(&self) -> Download {
        let now = self.0.get().clone();
        match now {
            Download::NotStarted => self.start(),
            Download::Ended(Err(_)) => self.0.change(|download| *download = Download::NotStarted),
            _ => {}
        }
        now
    }

    pub fn is_overdue(&self) -> bool {
        matches!(*self.0.get(), Download::Overdue)
    }

    fn start(&self) {
        let (download, late) = (self.0.clone(), self.0.clone());
        download.change(|download| *download = Download::Started);
        browser::spawn(async move {
            let text = assets::text(Dictionary::FILE).await.map_err(|why| why.to_string());
            let ended = Download::Ended(text.map(|text| Dictionary::new(&text).into()));
            download.change(|download| *download = ended);
        });
        browser::spawn(async move {
            clock::sleep(PATIENCE_MS).await;
            if matches!(*late.get(), Download::Started) {
                late.change(|download| *download = Download::Overdue);
            }
        });
    }
}
