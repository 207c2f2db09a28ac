//! People and their entries, as a link that is short enough for a chat.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{Contest, Entry, Person};
use crate::games::common::{Date, fingerprint};

/// A token follows `?r=`.
pub const ROUTE: &str = "#/circle";

/// In characters as a chat counts them, which is UTF-16.
const LONGEST_SHARE_TEXT: usize = 300;

/// A token starts with it.
const VERSION: char = '1';

/// Days count from here.
const FIRST_DAY: Date = Date::new(2026, 1, 1).expect("it is a date");

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bundle(pub Vec<(Person, Vec<Entry>)>);

/// `postcard` writes this. Its numbers take a byte for each seven bits.
type Wire = Vec<(Person, Vec<(Contest, u16, Vec<u32>)>)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BundleError {
    #[error("It is incomplete or was changed. Ask for it to be sent again.")]
    Damaged,
    #[error("It is longer than the limit of 16,000 characters.")]
    TooLong,
    #[error("It was made by a newer version of Veranda. Update the page to open it.")]
    Newer,
}

impl Bundle {
    pub const LONGEST_TOKEN: usize = 16_000;

    /// Its last six characters are a checksum. They are hexadecimal, since a chat may take a final
    /// `-` or `_` for punctuation.
    pub fn token(&self) -> String {
        let day = |it: &Entry| it.date.days_since(FIRST_DAY).try_into().ok();
        let entry = |it: &Entry| Some((it.contest, day(it)?, it.moves.clone()));
        let own = |(person, all): &(Person, Vec<Entry>)| {
            (person.clone(), all.iter().filter_map(entry).collect())
        };
        let bytes = postcard::to_allocvec::<Wire>(&self.0.iter().map(own).collect());
        sealed(&format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(bytes.unwrap_or_default())))
    }

    pub fn route(&self) -> String {
        format!("{ROUTE}?r={}", self.token())
    }

    pub fn open(token: &str) -> Result<Self, BundleError> {
        if token.len() > Self::LONGEST_TOKEN {
            return Err(BundleError::TooLong);
        }
        let body = token.get(..token.len().saturating_sub(6)).filter(|body| sealed(body) == token);
        let body =
            body.ok_or(BundleError::Damaged)?.strip_prefix(VERSION).ok_or(BundleError::Newer)?;
        let bytes = URL_SAFE_NO_PAD.decode(body).or(Err(BundleError::Damaged))?;
        // The checksum was right, so what does not read has a puzzle or a language that came later.
        let wire: Wire = postcard::from_bytes(&bytes).or(Err(BundleError::Newer))?;
        let entry = |(contest, day, moves): (_, u16, _)| Entry {
            contest,
            date: FIRST_DAY.plus_days(day.into()),
            moves,
        };
        Ok(Self(
            wire.into_iter().map(|(it, all)| (it, all.into_iter().map(entry).collect())).collect(),
        ))
    }

    /// The token of each link in any stretch of text.
    pub fn tokens_in(text: &str) -> impl Iterator<Item = &str> {
        let is_outside = |c: char| !(c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
        let tokens =
            text.split("/circle?r=").skip(1).filter_map(move |it| it.split(is_outside).next());
        tokens.map(|token| token.trim_end_matches(['-', '_']))
    }
}

/// Public for tests and the fuzzer, which must get past the checksum.
pub fn sealed(body: &str) -> String {
    format!("{body}{:06x}", fingerprint(body) & 0xFF_FFFF)
}

/// A result with its link. If that would be too long, only the result's first line stays.
pub fn share_text(result: &str, link: &str) -> String {
    let whole = format!("{result}\n{link}");
    match whole.encode_utf16().count() {
        ..=LONGEST_SHARE_TEXT => whole,
        _ => format!("{}\n{link}", result.lines().next().unwrap_or_default()),
    }
}
