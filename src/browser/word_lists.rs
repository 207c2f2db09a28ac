//! Five Letters' built-in word lists, which a worker or a page fetches when it first needs each.

use std::cell::RefCell;

use super::assets;
use crate::games::wordle::{Language, Library, ListFile, WordSet, protocol::Fault};

thread_local!(static LIBRARY: RefCell<Library> = RefCell::default());

/// Runs `work` on the lists that have come so far.
pub fn at_hand<T>(work: impl FnOnce(&Library) -> T) -> T {
    LIBRARY.with_borrow(work)
}

/// Runs `work`, and again after fetching each list that it finds missing.
pub async fn with<T>(mut work: impl FnMut(&Library) -> Result<T, Fault>) -> Result<T, Fault> {
    loop {
        let result = at_hand(&mut work);
        let missing = result.as_ref().err().and_then(|fault| fault.missing.as_deref());
        let Some(file) = missing.and_then(ListFile::at) else { return result };
        let Ok(text) = assets::text(&file.path()).await else { return result };
        LIBRARY.with_borrow_mut(|library| library.add(file, &text))?;
    }
}

/// A language's answers and its dictionary, both as they are typed. One that is not `needed` is empty.
pub async fn five_letter_lists(
    language: Language,
    needed: [bool; 2],
) -> Result<[WordSet; 2], String> {
    let both = |library: &Library| {
        let list = |file, needed| if needed { library.list(file) } else { Ok(Vec::new().into()) };
        let answers = list(ListFile::Answers(language, 5), needed[0])?;
        Ok([
            answers.typed_in(&language.alphabet()),
            list(ListFile::Guesses(language, 5), needed[1])?,
        ])
    };
    with(both).await.map_err(|fault| fault.message)
}
