//! Five Letters' built-in word lists, which a worker fetches when it first needs each.

use std::cell::RefCell;

use super::assets;
use crate::games::wordle::{Library, ListFile, WordSet, protocol::Fault};

thread_local!(static LIBRARY: RefCell<Library> = RefCell::default());

/// Runs `work`, and again after fetching each list that it finds missing.
pub async fn with<T>(mut work: impl FnMut(&Library) -> Result<T, Fault>) -> Result<T, Fault> {
    loop {
        let result = LIBRARY.with_borrow(&mut work);
        let missing = result.as_ref().err().and_then(|fault| fault.missing.as_deref());
        let Some(file) = missing.and_then(ListFile::at) else { return result };
        let Ok(text) = assets::text(&file.path()).await else { return result };
        LIBRARY.with_borrow_mut(|library| library.add(file, &text))?;
    }
}

/// A built-in list, which is fetched once; an empty one when it is not `needed`.
pub async fn list(file: ListFile, needed: bool) -> Result<WordSet, String> {
    if !needed {
        return Ok(Vec::new().into());
    }
    with(|library| library.list(file)).await.map_err(|fault| fault.message)
}
