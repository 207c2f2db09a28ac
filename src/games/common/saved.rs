//! What is saved in a browser's storage.

use serde::{Deserialize, Serialize};

use super::stored::{self, ReadError, Stored};

/// A format named in a `saved_in_browser!` list. Storage takes no other, so a backup can check all
/// that it holds.
pub trait SavedInBrowser: Stored + Default + Clone + 'static {}

/// A [`SavedInBrowser`] type, as a value.
pub struct Format {
    pub name: &'static str,
    /// Says whether a text reads as this format.
    pub check: fn(&str) -> Result<(), ReadError>,
}

/// Marks each type as [`SavedInBrowser`], and lists them all in a constant, `FORMATS`.
macro_rules! saved_in_browser {
    ($($kind:ty),+ $(,)?) => {
        $(impl $crate::games::common::SavedInBrowser for $kind {})+

        pub const FORMATS: &[$crate::games::common::Format] = &[$($crate::games::common::Format {
            name: <$kind as $crate::games::common::stored::Stored>::FORMAT,
            check: |text| $crate::games::common::stored::read::<$kind>(text).map(drop),
        }),+];
    };
}

pub(crate) use saved_in_browser;

/// The texts in a browser's storage.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// Each under the name of its format.
    pub items: Vec<(String, String)>,
    /// What could not be read and was set aside, each under a name of its own.
    pub unreadable: Vec<(String, String)>,
}

impl Contents {
    /// The default, when nothing readable is saved.
    pub fn get<T: SavedInBrowser>(&self) -> T {
        let text = self.items.iter().find(|(format, _)| format == T::FORMAT);
        text.and_then(|(_, text)| stored::read(text).ok()).unwrap_or_default()
    }
}
