//! Why a command stopped early.

use std::io;

/// The message is for the user.
pub(super) type Failure = Box<dyn std::error::Error>;

/// As in `veranda console words | head`.
pub(super) fn reader_went_away(failure: &Failure) -> bool {
    failure.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
