//! The dictionary, downloaded when it is first wanted.

use std::{cell::RefCell, rc::Rc};

use veranda::{
    browser::{self, assets},
    games::words::Dictionary,
};
use yew::prelude::*;

#[derive(Default)]
enum Download {
    #[default]
    NotStarted,
    Started,
    Ended(Result<Rc<Dictionary>, String>),
}

pub struct LazyDictionary {
    download: Rc<RefCell<Download>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_dictionary() -> LazyDictionary {
    LazyDictionary { download: use_mut_ref(Download::default), redraw: use_force_update() }
}

impl LazyDictionary {
    /// `None` while it is on its way, and the component is drawn again when it arrives. After a
    /// failure, the next call tries again.
    pub fn get(&self) -> Option<Result<Rc<Dictionary>, String>> {
        match self.download.replace(Download::Started) {
            Download::Started => None,
            Download::NotStarted => {
                let (download, redraw) = (self.download.clone(), self.redraw.clone());
                browser::spawn(async move {
                    let text = assets::text(Dictionary::FILE).await.map_err(|why| why.to_string());
                    download
                        .replace(Download::Ended(text.map(|text| Dictionary::new(&text).into())));
                    redraw.force_update();
                });
                None
            }
            Download::Ended(result) => {
                let is_kept = result.is_ok();
                let next =
                    if is_kept { Download::Ended(result.clone()) } else { Download::NotStarted };
                self.download.replace(next);
                Some(result)
            }
        }
    }
}
