//! Changes to all saved data at once. Each is made whole or, without room, not at all.

use super::tab::{DONE, FAILED, SOON, announce_replacement, read};
use crate::{
    browser::bridge::bridge,
    games::common::storage::{Change, Contents, Problem, changes},
};

pub enum MergeError {
    NoRoom,
    /// Something that it changes has been played on since the merge was worked out.
    Outdated,
}

/// Makes the changes that merge a backup, and starts this tab's pages again.
pub fn merge(changes: &[Change]) -> Result<(), MergeError> {
    read(|shelf| {
        if changes.iter().any(|change| shelf.storage().get(&change.key) != change.before) {
            return Err(MergeError::Outdated);
        }
        shelf.storage().import(changes).or(Err(MergeError::NoRoom))?;
        shelf.stop_looking();
        Ok(())
    })?;
    bridge().replaced();
    Ok(())
}

/// Puts `contents` in the place of all our data, and starts every tab's pages again.
pub fn replace_all(contents: &Contents) -> Result<(), Problem> {
    announce_replacement(SOON);
    read(|shelf| {
        let storage = shelf.storage();
        storage.change_all(&changes(&storage.contents(), contents)).map(|()| shelf.stop_looking())
    })
    .inspect_err(|_| announce_replacement(FAILED))?;
    announce_replacement(DONE);
    bridge().replaced();
    Ok(())
}
