//! What one cell holds.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
    hash::Hasher,
    sync::{Mutex, PoisonError},
};

use fnv::FnvHasher;
use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};

/// A grapheme cluster in capitals, or [`Letter::HOLE`].
///
/// Up to three characters are packed into the number itself. A longer cluster, such as स्त्री, is
/// its hash, and its text is in [`LONG`]. Saves hold a fingerprint of these numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u64);

static LONG: Mutex<BTreeMap<u64, Box<str>>> = Mutex::new(BTreeMap::new());

/// A character that no cell can hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a letter")]
pub struct NotALetter(pub char);

impl Letter {
    /// A cell outside the puzzle's shape. No word passes through one.
    pub const HOLE: Self = Self::of(Self::HOLE_SIGN);
    pub(super) const HOLE_SIGN: char = '·';
    const CHAR_BITS: u32 = 21;
    const PACKED: usize = 3;
    const IS_LONG: u64 = 1 << 63;
    /// More than any script stacks in one syllable.
    const MOST_CHARS: usize = 16;

    pub(super) const fn of(letter: char) -> Self {
        Self(letter as u64)
    }

    /// A cell that holds exactly `cluster`.
    pub(super) fn new(cluster: &str) -> Result<Self, NotALetter> {
        let mut code = 0;
        for (at, c) in cluster.chars().enumerate() {
            let is_hole = c == Self::HOLE_SIGN && cluster.len() == c.len_utf8();
            let fits = c.is_alphabetic() || is_hole || (at > 0 && is_combining_mark(c));
            if !fits || at == Self::MOST_CHARS {
                return Err(NotALetter(c));
            }
            code |= match at {
                ..Self::PACKED => u64::from(c) << (at as u32 * Self::CHAR_BITS),
                _ => Self::IS_LONG,
            };
        }
        if code & Self::IS_LONG != 0 {
            let mut hasher = FnvHasher::default();
            hasher.write(cluster.as_bytes());
            code = hasher.finish() | Self::IS_LONG;
            let mut long = LONG.lock().unwrap_or_else(PoisonError::into_inner);
            long.entry(code).or_insert_with(|| cluster.into());
        }
        Ok(Self(code))
    }

    pub fn is_hole(self) -> bool {
        self == Self::HOLE
    }

    /// 0 for A to 25 for Z.
    pub(super) fn latin_index(self) -> Option<usize> {
        let index = self.0.wrapping_sub(u64::from(b'A'));
        (index < 26).then_some(index as usize)
    }

    /// The letter, if it is one character.
    pub(super) fn as_char(self) -> Option<char> {
        char::from_u32(self.0.try_into().ok()?)
    }

    /// How many of its characters take room of their own, and are not set over or under another.
    pub(super) fn breadth(self) -> usize {
        let category = |c| CodePointMapData::<GeneralCategory>::new().get(c);
        let takes_room = |c: &char| category(*c) != GeneralCategory::NonspacingMark;
        self.as_char().map_or_else(|| self.to_string().chars().filter(takes_room).count(), |_| 1)
    }

    /// Its first character.
    pub(super) fn base(self) -> char {
        self.as_char().or_else(|| self.to_string().chars().next()).unwrap_or(Self::HOLE_SIGN)
    }

    pub(super) fn code(self) -> u64 {
        self.0
    }
}

/// Whether `c` is written on or beside the character before it.
pub(super) fn is_combining_mark(c: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 & Self::IS_LONG != 0 {
            let long = LONG.lock().unwrap_or_else(PoisonError::into_inner);
            return f.write_str(long.get(&self.0).map_or("", |text| text));
        }
        (0..Self::PACKED as u32)
            .map(|slot| (self.0 >> (slot * Self::CHAR_BITS)) as u32 & 0x1F_FFFF)
            .take_while(|&code| code != 0)
            .filter_map(char::from_u32)
            .try_for_each(|c| f.write_char(c))
    }
}
