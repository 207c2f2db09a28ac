//! The values that a browser keeps beside the shelf, each under the name of its format.

use super::stored::{self, ReadError, Stored};

/// A format named in a `settings!` list. Storage takes no other, so a backup can check all that it
/// holds.
pub trait Setting: Stored + Default + Clone + PartialEq + 'static {}

/// A [`Stored`] type, as a value.
pub struct Format {
    pub name: &'static str,
    /// Says whether a text reads as this format.
    pub check: fn(&str) -> Result<(), ReadError>,
}

impl Format {
    pub const fn of<T: Stored>() -> Self {
        Self { name: T::FORMAT, check: |text| stored::read::<T>(text).map(drop) }
    }
}

/// Marks each type as a [`Setting`], and lists them all in a constant, `SETTINGS`.
macro_rules! settings {
    ($($kind:ty),+ $(,)?) => {
        $(impl $crate::games::common::Setting for $kind {})+

        pub const SETTINGS: &[$crate::games::common::Format] =
            &[$($crate::games::common::Format::of::<$kind>()),+];
    };
}

pub(crate) use settings;
