//! The Mystery host's cheat: loaded dice.
//!
//! To a player, an honest host is one that draws each reply with a chance in proportion to the
//! candidates that give it. The cheat draws too, but leans a little towards the replies that
//! leave more work. Any reply of an honest game can come, nearly as often, so no single row gives
//! it away. `benches/wordle.rs` measures what it costs and how often it can be caught.

use rand::RngExt;

use super::{Marks, host::Group};
use crate::games::common::SeededRng;

/// The cheat's relative chance of giving a reply. An honest host's is the size of the group.
///
/// The guesses still needed grow with the logarithm of the size, so an extra factor of a small
/// power of the size favours each extra guess equally. Integers keep every platform in step.
pub fn weight((marks, size): Group) -> u64 {
    const SCALE: u64 = 1 << 8;
    const WIN: u64 = SCALE * 9 / 16;
    if marks.is_win() {
        return WIN;
    }
    // size^(3/16), as size^(1/8) times size^(1/16).
    let root = |scaled: u64| (scaled * SCALE).isqrt();
    let eighth = root(root(root(size as u64 * SCALE)));
    size as u64 * eighth * root(eighth) / SCALE
}

/// Draws the cheat's reply. `None` with no groups.
pub(super) fn draw(groups: &[Group], rng: &mut SeededRng) -> Option<Marks> {
    let total: u64 = groups.iter().copied().map(weight).sum();
    let mut ticket = rng.random_range(0..total.max(1));
    groups.iter().find_map(|&group| match ticket.checked_sub(weight(group)) {
        Some(rest) => {
            ticket = rest;
            None
        }
        None => Some(group.0),
    })
}
