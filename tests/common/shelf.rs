//! Shelves in memory.

use std::{
    rc::Rc,
    sync::atomic::{AtomicU64, Ordering},
};

use veranda::games::{
    common::{
        Game,
        shelf::{Kind, Moment, Shelf},
        storage::{Contents, keys},
        stored,
    },
    saves,
};

pub fn empty() -> Shelf {
    Shelf::in_memory(Contents::new())
}

/// Each is later than the last, and has a seed of its own.
pub fn now() -> Moment {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let seed = COUNT.fetch_add(1, Ordering::Relaxed);
    Moment { time: 1_798_000_000_000 + seed, seed }
}

/// Storage in which version 1 has saved these texts.
pub fn version_1(texts: &[String]) -> Contents {
    let key = |text: &str| keys::value(&stored::format_of(text).expect("an envelope"));
    texts.iter().map(|text| (key(text), text.trim().to_owned())).collect()
}

/// What a browser makes of that, read back from its storage.
pub fn migrated(texts: &[String]) -> Shelf {
    Shelf::in_memory(saves::migrated(version_1(texts)).storage().contents())
}

/// The latest first.
pub fn games<G: Game>(shelf: &Shelf) -> Vec<Rc<G>> {
    shelf.items(&[Kind::of::<G>()]).iter().filter_map(|item| item.game()).collect()
}

/// The latest first.
pub fn titles<G: Game>(shelf: &Shelf) -> Vec<String> {
    shelf.items(&[Kind::of::<G>()]).iter().map(|item| item.summary().title).collect()
}
