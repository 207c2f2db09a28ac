//! Types that JSON holds as they are written.

/// Gives a type with `FromStr` and `Display` the two conversions that
/// `#[serde(try_from = "String", into = "String")]` needs. What is stored is then checked as
/// what is typed is.
macro_rules! stored_as_text {
    ($name:ty) => {
        impl TryFrom<String> for $name {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    };
}

pub(crate) use stored_as_text;
